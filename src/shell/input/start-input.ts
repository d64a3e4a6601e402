import { wakeAudio } from '../audio/output';
import { t } from '../language/language';
import { notify } from '../ui/messages';
import { offerToCapture } from './capture';
import type { Controls } from './controls';
import { watchDevice } from './device';
import { guardDoubleClicks } from './double-click';
import { focusPanels, leavePanels, topDialog, usePanelFocus } from './focus';
import { watchGamepads, type PadInput } from './gamepad';
import { watchKeyboard } from './keyboard';
import { isNavigation, navigate, navigateFrame } from './navigation';
import { onPointerEscape } from './pointer-lock';
import { watchTabKeys } from './widget-keys';

interface InputHost {
  /** Opens the pause menu. False when there is nothing to pause. */
  pause(): boolean;
}

/** Connects the page's keys, pointer and gamepads to a game's actions and to its panels. */
export function startInput(controls: Controls, host: InputHost): void {
  const { dispatcher } = controls;
  const inWorld = (): boolean =>
    !topDialog() && !usePanelFocus.getState() && dispatcher.isSteering();
  const interrupt = (): boolean => !topDialog()?.keepsKeys && host.pause();
  watchDevice();
  guardDoubleClicks();
  watchTabKeys();
  watchKeyboard(controls);
  onPointerEscape(() => !topDialog() && host.pause());
  window.addEventListener('pointerdown', () => usePanelFocus.setState(false), true);
  controls.listen('shell', {
    pause: host.pause,
    panels: () => (inWorld() ? focusPanels() : leavePanels()),
  });
  watchGamepads({
    press(input, repeats) {
      wakeAudio();
      if (offerToCapture(input, repeats)) {
        return;
      }
      const taken = dispatcher.press(`pad:${input}`, listCandidates(controls, input), repeats > 0);
      const steers = controls.bindings
        .actionsOnPad(input)
        .some((id) => controls.actions[id]!.kind === 'steer' && controls.isHeld(id));
      if (!taken && !steers && !inWorld()) {
        navigate(input, repeats);
      }
    },
    release: (input) => dispatcher.release(`pad:${input}`),
    frame: (seconds) => inWorld() || navigateFrame(seconds),
    unplug: () => interrupt() && notify(t('shell.controls.unplugged')),
  });
}

function listCandidates({ bindings, actions, dispatcher }: Controls, input: PadInput): string[] {
  const inPanel = topDialog() !== undefined || usePanelFocus.getState();
  return bindings.actionsOnPad(input).filter(
    (id) =>
      // Steering reads the pad itself, to know how far it is pushed.
      actions[id]!.kind !== 'steer' &&
      !(inPanel && isNavigation(input) && dispatcher.contextOf(id).live !== 'panel'),
  );
}

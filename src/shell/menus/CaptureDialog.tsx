import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { readWording } from '../input/actions';
import { captureKey, capturePad } from '../input/capture';
import { bindingFor } from '../input/chords';
import type { Controls } from '../input/controls';
import type { Slot } from '../input/rebinding';
import { t } from '../language/language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

// Any button may be the new one, so none is left to cancel with.
const PAD_WAIT_MILLISECONDS = 6000;

interface Props {
  controls: Controls;
  slot: Slot;
  /** Null removes the binding. */
  onBinding(binding: string | null): void;
  onClose(): void;
}

/** Waits for the key or the button that an action is to have. */
export function CaptureDialog({ controls, slot, onBinding, onClose }: Props): ReactNode {
  const { id, kind, index } = slot;
  const action = controls.actions[id]!;
  const binding = controls.nameBindings(id, kind)[index];
  const choose = (chosen: string | null): void => {
    onClose();
    onBinding(chosen);
  };
  const onCaptured = useEffectEvent(choose);
  const onTimeout = useEffectEvent(onClose);

  useEffect(() => {
    if (kind === 'keys') {
      return captureKey(controls.layout, (stroke) =>
        onCaptured(bindingFor(stroke, action.kind === 'steer')),
      );
    }
    const stop = capturePad((input) => onCaptured(input));
    const timer = setTimeout(() => onTimeout(), PAD_WAIT_MILLISECONDS);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [controls, action, kind]);

  return (
    <Dialog title={readWording(action.label)} onClose={onClose} keepsKeys>
      <p role="status">
        {t(kind === 'keys' ? 'shell.controls.pressKey' : 'shell.controls.pressButton')}
      </p>
      <div className="shell-row">
        <Button onClick={onClose}>{t('shell.cancel')}</Button>
        {binding && (
          <Button destructive onClick={() => choose(null)}>
            {t('shell.controls.remove', { binding })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

import { trackKeys } from '../../../../shell/input/keys';
import { hasLuxury } from '../../sim/career/perks';
import type { Command } from '../../sim/state/commands';
import type { ReadonlyState } from '../../sim/state/state';
import { unitsIn } from '../../sim/stock/batches';
import { whyNot } from '../../text/rejections';
import { isUnlocked, PAGES, togglePage } from '../panels/pages';
import { interact } from '../player/prompts';
import { closePanel, sendCommand, useView, type GameSession } from '../store';

export interface SideAction {
  name: string;
  letter: string;
  command: Command;
}

/** What can be done at this moment besides the prompt. */
export function sideActions(state: ReadonlyState): SideAction[] {
  const { riding } = state.player;
  const actions: (SideAction | false)[] = [
    state.police.wanted > 0 &&
      unitsIn(state, 'bag') > 0 && {
        name: 'Ditch the bag',
        letter: 'X',
        command: { type: 'ditchBag' },
      },
    { name: 'Do the rounds', letter: 'F', command: { type: 'doRounds' } },
    hasLuxury(state, 'bicycle') && {
      name: riding ? 'Walk' : 'Ride',
      letter: 'B',
      command: { type: 'ride', riding: !riding },
    },
  ];
  return actions.filter((action): action is SideAction => action && !whyNot(state, action.command));
}

export function watchShortcuts(session: GameSession): () => void {
  const keys = trackKeys((event) => {
    const { state } = session;
    const { panel } = useView.getState();
    if (session.paused || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const pressed = ({ letter }: { letter: string }): boolean => event.code === `Key${letter}`;
    const entry = PAGES.all.find((each) => pressed(each) && isUnlocked(state, each));
    const action = sideActions(state).find(pressed);
    if (event.code === 'KeyE') {
      // Or the letter would be typed into a field of the panel that opens.
      event.preventDefault();
      // Somebody who is caught while hammering at a hiding place must still get to read why.
      if (panel?.kind !== 'report') {
        (panel ? closePanel : interact)();
      }
    } else if (entry) {
      event.preventDefault();
      togglePage(entry.id);
    } else if (action && !panel) {
      sendCommand(action.command);
    }
  });
  return keys.stop;
}

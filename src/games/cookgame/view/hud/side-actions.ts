import { hasLuxury } from '../../sim/career/perks';
import { isCarrying } from '../../sim/effects/traits';
import { valueOf } from '../../sim/mixing/products';
import type { Command } from '../../sim/state/commands';
import type { ReadonlyState } from '../../sim/state/state';
import { batchesOf } from '../../sim/stock/batches';
import { witnessOf } from '../../sim/trouble/sight';
import { canDitch } from '../../text/police';
import { whyNot } from '../../text/rejections';
import { controls, type ActionId } from '../controls';
import { isUnlocked, PAGES, togglePage } from '../panels/pages';
import { interact } from '../player/prompts';
import { closePanel, sendCommand, useView, type GameSession } from '../store';

export interface SideAction {
  name: string;
  id: ActionId;
  command: Command;
}

/** With the cheapest thing in the bag. It is offered only when an officer is a nuisance. */
function treatAction(state: ReadonlyState): SideAction | false {
  const [batch] = batchesOf(state, 'bag').sort((a, b) => valueOf(a) - valueOf(b));
  const nuisance = isCarrying(state) || witnessOf(state) !== undefined;
  return (
    batch !== undefined &&
    nuisance && {
      name: 'Treat the officer',
      id: 'treat',
      command: { type: 'treatOfficer', batchId: batch.id },
    }
  );
}

/** What can be done at this moment besides the prompt. */
export function sideActions(state: ReadonlyState): SideAction[] {
  const { riding } = state.player;
  const actions: (SideAction | false)[] = [
    canDitch(state) && {
      name: isCarrying(state) ? 'Ditch the lot' : 'Ditch the bag',
      id: 'ditch',
      command: { type: 'ditchBag' },
    },
    treatAction(state),
    { name: 'Do the rounds', id: 'rounds', command: { type: 'doRounds' } },
    hasLuxury(state, 'bicycle') && {
      name: riding ? 'Walk' : 'Ride',
      id: 'ride',
      command: { type: 'ride', riding: !riding },
    },
  ];
  return actions.filter((action): action is SideAction => action && !whyNot(state, action.command));
}

function interactOrClose(): void {
  const { panel } = useView.getState();
  // Somebody who is caught while hammering at a hiding place must still get to read why.
  if (panel?.kind !== 'report' && panel?.kind !== 'cutscene') {
    (panel ? closePanel : interact)();
  }
}

export function listenForActions({ state }: GameSession): () => void {
  const perform = (id: ActionId) => (): void => {
    const action = sideActions(state).find((each) => each.id === id);
    if (action) {
      sendCommand(action.command);
    }
  };
  const pages = PAGES.all.map((page) => [
    page.id,
    () => void (isUnlocked(state, page) && togglePage(page.id)),
  ]);
  const stops = [
    controls.listen('town', {
      ditch: perform('ditch'),
      treat: perform('treat'),
      rounds: perform('rounds'),
      ride: perform('ride'),
    }),
    controls.listen('anywhere', { use: interactOrClose, ...Object.fromEntries(pages) }),
  ];
  return () => stops.forEach((stop) => stop());
}

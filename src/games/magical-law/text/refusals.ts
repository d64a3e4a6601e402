import { BUILDINGS } from '../content/buildings';
import { ITEMS } from '../content/items';
import { LANDS } from '../content/lands';
import { RECIPES } from '../content/recipes';
import { NODES } from '../content/research/catalogue';
import { MANA } from '../content/tuning';
import { whyNotPlace } from '../sim/building/siting';
import type { Action, Placement } from '../sim/commands';
import type { Refusal } from '../sim/refusal';
import type { ReadonlyState } from '../sim/state';
import { itemName, lockedReason, placeName } from './names';

const NO_NEED: Record<Action, string> = {
  drain: 'No pipe here can be drained: it is clean, or two frequencies still feed it.',
  prune: 'Nothing here is overgrown.',
  remelt: 'No duct here has set.',
  empty: 'There is nothing here to empty.',
};

function nameOf({ building }: { building: string }): string {
  return BUILDINGS.get(building).name;
}

// prettier-ignore
export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case 'nothing-there': return 'Nothing stands there.';
    case 'nothing-to-build': return 'There is nothing to build.';
    case 'nothing-to-remove': return 'There is nothing there to remove.';
    case 'nothing-to-undo': return 'There is nothing to undo.';
    case 'nothing-to-redo': return 'There is nothing to redo.';
    case 'already-there': return 'It is already there.';
    case 'no-contracts': return 'The other side offers no contract until the gate has traded.';
    case 'no-seal': return 'Each study takes the seal of a contract that you have filled.';
    case 'already-set': return 'It is already set that way.';
    case 'off-the-map': return 'That is off the edge of the map.';
    case 'off-the-border': return 'A waystone must stand on a border.';
    case 'on-a-border': return 'Only a waystone can stand on a border.';
    case 'over-a-border': return 'It can’t reach over a border.';
    case 'not-an-outer-land': return 'An anchor must stand in one of the four outer lands.';
    case 'no-deposit': return 'An extractor needs a deposit beneath it.';
    case 'in-a-pool': return `${LANDS.get(refusal.land).pool}: nothing can stand in it. Go round, or bridge it where it is narrow.`;
    case 'on-the-causeway': return 'The walker’s road must stay clear. Bridge over it.';
    case 'on-a-spring': return 'Only a ley tap can stand on a spring.';
    case 'off-the-spring': return 'A ley tap must stand on a spring. There are three in the far north of the Kingdom, and three in the far south.';
    case 'wrong-spring': return `This spring gives only ${refusal.frequency} mana.`;
    case 'wells-too-close': return `Wells need ${MANA.clearTilesBetweenWells} clear tiles between them.`;
    case 'away-from-the-keep': return 'A hatch stands against the Keep. Choose a place there, or the machine that it should feed.';
    case 'unbuildable': return `${nameOf(refusal)} can’t be built.`;
    case 'irremovable': return `${nameOf(refusal)} can’t be removed.`;
    case 'wrong-land': return `${nameOf(refusal)}: it works only in ${placeName(BUILDINGS.get(refusal.building).land)}.`;
    case 'not-in-trial': return `${nameOf(refusal)}: not part of this trial.`;
    case 'in-the-way': return `${nameOf(refusal)} is in the way.`;
    case 'span-too-long': return `${nameOf(refusal)}: it reaches only ${BUILDINGS.get(refusal.building).reach} tiles.`;
    case 'no-such-setting': return `${nameOf(refusal)}: it has no “${refusal.key}” setting.`;
    case 'wrong-recipe': return `${nameOf(refusal)}: “${RECIPES.get(refusal.recipe).name}” is not one of its recipes.`;
    case 'not-solid': return `${ITEMS.get(refusal.item).name} is not solid, so no belt can carry it.`;
    case 'wilts': return `${ITEMS.get(refusal.item).name} wilts in the Keep, so no hatch can give it. It must cross the Kingdom by belt.`;
    case 'not-offered': return `The other side does not offer ${itemName(refusal.item)}.`;
    case 'locked': return lockedReason(refusal.kind, refusal.id);
    case 'unaffordable': return `It takes ${refusal.cost} ${itemName(refusal.item)}, and the Keep has ${refusal.stock}.`;
    case 'no-need': return NO_NEED[refusal.action];
    case 'proved': return `“${NODES.get(refusal.node).name}” is already proved.`;
    case 'not-open': return `“${NODES.get(refusal.node).name}” needs earlier proofs first.`;
  }
}

/** Null if it can be built. */
export function placementProblem(state: ReadonlyState, placement: Placement): string | null {
  const refusal = whyNotPlace(state, placement);
  return refusal && explain(refusal);
}

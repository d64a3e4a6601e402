import { BUILDINGS } from '../../../content/buildings';
import { ITEMS, withMarks } from '../../../content/items';
import { MACHINES } from '../../../content/tuning';
import { idle, isOff, jobProgress, stopped, wakeIdle, working } from '../../behaviour';
import type { Placement } from '../../commands';
import { addToTray, gain } from '../../goods/ledger';
import { opposite } from '../../map/geometry';
import { buildingAt } from '../../map/grid';
import { observe } from '../../research/proofs';
import { factorFor, isUnlocked } from '../../research/unlocks';
import type { ReadonlyState } from '../../state';
import { wake } from '../../time/schedule';
import { ticksIn } from '../../time/ticks';
import type { Law } from '../law';
import { drawSide, foldedY, type Side, sideOf } from './fold';

const ECHO = ITEMS.get('echo');
const SHARD = ITEMS.get('shard');
const NO_TWIN = stopped({ code: 'no-twin' });
const TWIN_UNSET = stopped({ code: 'twin-unset' });
export const TWIN_UNREADY = idle({ code: 'twin-unready' });
const TWIN_BLOCKED = idle({ code: 'twin-blocked' });

export function twinPlacement(placement: Placement): Placement {
  const { y, direction } = placement;
  return {
    ...placement,
    y: foldedY(y, BUILDINGS.get(placement.type).size),
    direction: direction % 2 === 1 ? opposite(direction) : direction,
  };
}

/** How many originals the bag still holds for each side, and their order once that is known. */
export function foldBag(state: ReadonlyState): Record<Side, number> & { order: Side[] | null } {
  const { draws } = state.laws.mirror;
  const north = draws.filter((side) => side === 'north').length;
  const order = isUnlocked(state, 'perks', 'clear-sight') ? [...draws] : null;
  return { north, south: draws.length - north, order };
}

export const mirrorLaw: Law = {
  carriesMana: true,

  neighboursOf(state, building) {
    const { type, x } = building;
    const y = foldedY(building.y, type.size);
    const twin = buildingAt(state, x, y);
    const paired = twin !== building && twin?.type === type && twin.x === x && twin.y === y;
    return paired && type.role === 'machine' ? [twin] : [];
  },

  block(state, { neighbours }, recipe) {
    const twin = neighbours[0];
    if (twin === undefined) {
      return { status: NO_TWIN };
    }
    if (recipe.parted && twin.recipe !== recipe) {
      return { status: TWIN_UNSET };
    }
    if (recipe.parted && isOff(twin)) {
      // A sensor wakes only the twin that it switches.
      return { status: TWIN_UNREADY, retryTick: state.tick + ticksIn(1) };
    }
    return !recipe.steady && twin.tray.length >= MACHINES.trayLimit
      ? { status: TWIN_BLOCKED }
      : null;
  },

  begin(state, { neighbours }, recipe) {
    if (recipe.parted) {
      wake(state.schedule, neighbours[0]!);
    }
    return 1;
  },

  finish(state, machine, recipe) {
    const twin = machine.neighbours[0];
    if (twin === undefined || recipe.steady) {
      return machine;
    }
    const keepsOriginal = drawSide(state.laws.mirror) === sideOf(machine.y);
    const echoing = keepsOriginal ? twin : machine;
    for (let cast = factorFor(state, 'echoes'); cast > 0; cast--) {
      addToTray(echoing, ECHO, state.tick);
      gain(state, ECHO);
    }
    observe(state, 'echoed', sideOf(echoing.y), echoing);
    wake(state.schedule, twin);
    return keepsOriginal ? machine : twin;
  },

  unloaded(state, machine) {
    wakeIdle(state, machine.neighbours);
  },

  excuse(state, { neighbours: [twin], inputs, recipe }) {
    if (!twin) {
      return NO_TWIN;
    }
    if (recipe?.parted || inputs.length > 0 || twin.inputs.length === 0) {
      return null;
    }

    return twin.job ? working(jobProgress(state, twin)) : idle({ code: 'mirroring' });
  },

  release: (item) => (item.id === ECHO.id ? withMarks(SHARD, item.marks) : item),

  view: (_state, { type, x, y, neighbours }) =>
    type.role === 'machine'
      ? { twin: { x, y: foldedY(y, type.size), present: neighbours.length > 0 } }
      : {},
};

import type { Item } from '../../../content/items';
import { SOIL } from '../../../content/tuning';
import { idle, stopped } from '../../behaviour';
import { spend } from '../../goods/ledger';
import type { Point } from '../../map/geometry';
import { buildingsNear } from '../../map/grid';
import { fail, observeItem } from '../../research/proofs';
import { factorFor, isUnlocked } from '../../research/unlocks';
import type { Building, ReadonlyState, State } from '../../state';
import type { Law } from '../law';
import { dueCrop, passTurn, whyOutOfTurn } from './rotation';
import { plotKey, soilLevel, ticksToRecover } from './soil';

const OVERGROWN = stopped({ code: 'overgrown' });
const RESTING = idle({ code: 'resting' });

export function restRate(state: ReadonlyState): number {
  return SOIL.restPerSecond * factorFor(state, 'soil-rest');
}

function levelAt(state: ReadonlyState, point: Point): number {
  return soilLevel(state.laws.forest.plots.get(plotKey(state, point)), state.tick, restRate(state));
}

export function soilAt(state: ReadonlyState, x: number, y: number): number {
  return levelAt(state, { x, y }) / SOIL.full;
}

function enrich(state: State, point: Point, amount: number): void {
  const level = Math.min(SOIL.full, levelAt(state, point) + amount);
  const { plots } = state.laws.forest;
  const key = plotKey(state, point);
  const plot = plots.get(key);
  if (plot) {
    plot.level = level;
    plot.tick = state.tick;
  } else {
    plots.set(key, { level, tick: state.tick });
  }
}

export function richnessOf(state: ReadonlyState, { id }: Item): number {
  const isKnown = id !== 'bone-meal' || isUnlocked(state, 'perks', 'bone-dressing');
  return isKnown ? (SOIL.fertilisers[id] ?? 0) * factorFor(state, 'fertiliser') : 0;
}

function isOvergrown(state: ReadonlyState, machine: Building): boolean {
  return machine.neighbours.length === 0 && state.laws.forest.overgrown.has(machine.cell);
}

export const forestLaw: Law = {
  carriesMana: true,

  neighboursOf(state, building) {
    if (building.type.role !== 'machine' && building.type.effect !== 'tends-soil') {
      return [];
    }
    return buildingsNear(state, building, SOIL.wardenTiles).filter(({ type }) =>
      building.type.effect === 'tends-soil'
        ? type.role === 'machine'
        : type.effect === 'tends-soil',
    );
  },

  block(state, machine, recipe) {
    const outOfTurn = recipe.crop && whyOutOfTurn(state, machine);
    if (outOfTurn) {
      return { status: outOfTurn };
    }
    const level = levelAt(state, machine);
    const wanted = recipe.soil;
    const tended = machine.neighbours.length > 0;
    if (isOvergrown(state, machine) || (level < wanted && !tended)) {
      return { status: OVERGROWN };
    }
    if (level >= wanted) {
      return null;
    }
    return {
      status: RESTING,
      retryTick: state.tick + ticksToRecover(level, wanted, restRate(state)),
    };
  },

  onBlocked(state, machine, { status }) {
    if (status === OVERGROWN && !isOvergrown(state, machine)) {
      state.laws.forest.overgrown.add(machine.cell);
      fail(state, 'overgrown', machine);
    }
  },

  begin(state, machine, recipe) {
    state.laws.forest.overgrown.delete(machine.cell);
    enrich(state, machine, -recipe.soil);
    if (recipe.crop) {
      passTurn(state, machine);
    }
    return 1;
  },

  appetite(state, machine, item) {
    const richness = richnessOf(state, item);
    if (richness === 0) {
      return 'none';
    }
    return levelAt(state, machine) + richness <= SOIL.full ? 'hungry' : 'full';
  },

  absorb(state, machine, item) {
    const richness = richnessOf(state, item);
    if (richness === 0) {
      return false;
    }
    enrich(state, machine, richness);
    spend(state, item);
    observeItem(state, 'composted', item, machine);
    return true;
  },

  forget(state, building) {
    state.laws.forest.overgrown.delete(building.cell);
  },

  view: (state, building) =>
    building.type.role === 'machine'
      ? {
          soil: soilAt(state, building.x, building.y),
          overgrown: isOvergrown(state, building),
          ...(building.recipe?.crop && { due: dueCrop(state, building) }),
        }
      : {},
};

import type { Item } from '../../../content/items';
import type { Recipe } from '../../../content/recipes';
import { SOIL } from '../../../content/tuning';
import { idle, stopped } from '../../behaviour';
import { spend } from '../../goods/ledger';
import type { Point } from '../../map/geometry';
import { buildingsNear, cellOf } from '../../map/grid';
import { fail, observeItem } from '../../research/proofs';
import { factorFor, isUnlocked } from '../../research/unlocks';
import type { Building, ReadonlyState, State } from '../../state';
import type { Law } from '../law';
import { plotOf, soilLevel, ticksToRecover } from './soil';

const OVERGROWN = stopped({ code: 'overgrown' });
const RESTING = idle({ code: 'resting' });

export function plotKey(state: ReadonlyState, point: Point): number {
  return cellOf(state, plotOf(point));
}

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
  state.laws.forest.plots.set(plotKey(state, point), { level, tick: state.tick });
}

function richnessOf(state: ReadonlyState, { id }: Item): number {
  const isKnown = id !== 'bone-meal' || isUnlocked(state, 'perks', 'bone-dressing');
  return isKnown ? (SOIL.fertilisers[id] ?? 0) * factorFor(state, 'fertiliser') : 0;
}

function drawOf(recipe: Recipe): number {
  return recipe.seconds * SOIL.drawPerWorkSecond;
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
    const level = levelAt(state, machine);
    const wanted = drawOf(recipe);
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
    enrich(state, machine, -drawOf(recipe));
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
      ? { soil: soilAt(state, building.x, building.y), overgrown: isOvergrown(state, building) }
      : {},
};

import { HEAT } from '../../../content/tuning';
import { stopped } from '../../behaviour';
import { touching } from '../../map/grid';
import { fail, observe } from '../../research/proofs';
import { factorFor } from '../../research/unlocks';
import type { Building, ReadonlyState } from '../../state';
import type { Law } from '../law';
import { heatLevel, ticksToCool } from './heat';

const OVERHEATED = stopped({ code: 'overheated' });

function isCooler({ type }: Building): boolean {
  return type.cooling > 0;
}

/** An exchanger works only between two machines. */
export function isCooling({ type, neighbours }: Building): boolean {
  return neighbours.length >= type.serves;
}

function isRecovering(cooler: Building): boolean {
  return cooler.type.effect === 'recovers-heat' && isCooling(cooler);
}

export function speedInEmber(machine: Building): number {
  return machine.neighbours.some(isRecovering) ? HEAT.recoveredSpeed : 1;
}

export function coolingOf(state: ReadonlyState, machine: Building): number {
  return machine.neighbours
    .filter(isCooling)
    .reduce(
      (rate, cooler) => rate + cooler.type.cooling * factorFor(state, cooler.type.id),
      HEAT.airPerSecond,
    );
}

function levelOf(state: ReadonlyState, machine: Building): number {
  return heatLevel(state.laws.ember.heat.get(machine.cell), state.tick, coolingOf(state, machine));
}

function waitOf(state: ReadonlyState, machine: Building): number {
  return ticksToCool(
    state.laws.ember.heat.get(machine.cell),
    state.tick,
    coolingOf(state, machine),
  );
}

export const emberLaw: Law = {
  carriesMana: true,

  neighboursOf(state, building) {
    if (building.type.role === 'machine') {
      return touching(state, building).filter(isCooler);
    }
    return isCooler(building)
      ? touching(state, building).filter(({ type }) => type.role === 'machine')
      : [];
  },

  block(state, machine) {
    const ticks = waitOf(state, machine);
    return ticks > 0 ? { status: OVERHEATED, retryTick: state.tick + ticks } : null;
  },

  onBlocked(state, machine) {
    const heat = state.laws.ember.heat.get(machine.cell);
    if (heat && !heat.overheated) {
      heat.overheated = true;
      fail(state, 'overheated', machine);
    }
  },

  begin(state, machine, recipe) {
    const level = levelOf(state, machine) + recipe.seconds * HEAT.perWorkSecond;
    state.laws.ember.heat.set(machine.cell, { level, tick: state.tick, overheated: false });
    return speedInEmber(machine);
  },

  finish(state, machine) {
    for (const cooler of machine.neighbours) {
      if (isCooling(cooler)) {
        observe(state, 'cooled', cooler.type.id, machine);
      }
    }
    return machine;
  },

  forget(state, building) {
    state.laws.ember.heat.delete(building.cell);
  },

  view: (state, building) =>
    building.type.role === 'machine'
      ? {
          heat: Math.min(1, levelOf(state, building) / HEAT.limit),
          overheated: waitOf(state, building) > 0,
        }
      : {},
};

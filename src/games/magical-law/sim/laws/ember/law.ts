import { HEAT } from '../../../content/tuning';
import { idle, stopped, wakeIdle } from '../../behaviour';
import { touching } from '../../map/grid';
import { fail, observe } from '../../research/proofs';
import { factorFor } from '../../research/unlocks';
import type { Building, ReadonlyState, State } from '../../state';
import type { Law } from '../law';
import { heatLevel, ticksToCool } from './heat';

const OVERHEATED = stopped({ code: 'overheated' });
const NO_FIRE = stopped({ code: 'no-fire' });
const TOO_COLD = idle({ code: 'too-cold' });

export function isOven({ type }: Building): boolean {
  return type.effect === 'takes-heat';
}

/** For an oven, the machines that warm it; for any other machine, the ovens that it warms. */
export function hearthMatesOf({ neighbours }: Building): Building[] {
  return neighbours.filter(({ type }) => type.role === 'machine');
}

function isCooler({ type }: Building): boolean {
  return type.cooling > 0;
}

/** An exchanger works only between two machines. */
export function isCooling({ type, neighbours }: Building): boolean {
  return type.cooling > 0 && neighbours.length >= type.serves;
}

function isRecovering(cooler: Building): boolean {
  return cooler.type.effect === 'recovers-heat' && isCooling(cooler);
}

export function speedInEmber(machine: Building): number {
  return machine.neighbours.some(isRecovering) ? HEAT.recoveredSpeed : 1;
}

export function coolingOf(state: ReadonlyState, machine: Building): number {
  let rate = HEAT.airPerSecond;
  for (const cooler of machine.neighbours) {
    if (isCooling(cooler)) {
      rate += cooler.type.cooling * factorFor(state, cooler.type.id);
    }
  }
  return rate;
}

function levelOf(state: ReadonlyState, machine: Building): number {
  return heatLevel(state.laws.ember.heat.get(machine.cell), state.tick, coolingOf(state, machine));
}

function waitOf(state: ReadonlyState, machine: Building): number {
  const heat = state.laws.ember.heat.get(machine.cell);
  const mayBeHot = heat !== undefined && (heat.overheated || heat.level >= HEAT.limit);
  return mayBeHot ? ticksToCool(heat, state.tick, coolingOf(state, machine)) : 0;
}

export function heatAround(state: ReadonlyState, oven: Building): number {
  return hearthMatesOf(oven).reduce((sum, host) => sum + levelOf(state, host), 0);
}

/** The hottest gives first, so an oven cools whichever machine needs it most. */
function drawHeat(state: State, oven: Building, wanted: number): void {
  const hosts = hearthMatesOf(oven).map((host) => ({ host, level: levelOf(state, host) }));
  let owed = wanted;
  for (const { host, level } of hosts.sort((first, second) => second.level - first.level)) {
    const taken = Math.min(owed, level);
    if (taken > 0) {
      const heat = state.laws.ember.heat.get(host.cell)!;
      Object.assign(heat, { level: level - taken, tick: state.tick });
      owed -= taken;
    }
  }
  wakeIdle(state, hearthMatesOf(oven));
}

export const emberLaw: Law = {
  carriesMana: true,

  neighboursOf(state, building) {
    if (building.type.role === 'machine') {
      return touching(state, building).filter(
        (each) =>
          isCooler(each) || (each.type.role === 'machine' && isOven(each) !== isOven(building)),
      );
    }
    return isCooler(building)
      ? touching(state, building).filter(({ type }) => type.role === 'machine')
      : [];
  },

  block(state, machine, recipe) {
    if (recipe.heat > 0) {
      const status = hearthMatesOf(machine).length > 0 ? TOO_COLD : NO_FIRE;
      return heatAround(state, machine) < recipe.heat ? { status } : null;
    }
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
    if (recipe.heat > 0) {
      drawHeat(state, machine, recipe.heat);
      return speedInEmber(machine);
    }
    const level = levelOf(state, machine) + recipe.seconds * HEAT.perWorkSecond;
    const heat = state.laws.ember.heat.get(machine.cell);
    if (heat) {
      heat.level = level;
      heat.tick = state.tick;
      heat.overheated = false;
    } else {
      state.laws.ember.heat.set(machine.cell, { level, tick: state.tick, overheated: false });
    }
    if (machine.neighbours.some(isOven)) {
      wakeIdle(state, hearthMatesOf(machine));
    }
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

  view(state, building) {
    if (isOven(building)) {
      return building.recipe
        ? { warmth: Math.min(1, heatAround(state, building) / building.recipe.heat) }
        : {};
    }
    return building.type.role === 'machine'
      ? {
          heat: Math.min(1, levelOf(state, building) / HEAT.limit),
          overheated: waitOf(state, building) > 0,
        }
      : {};
  },
};

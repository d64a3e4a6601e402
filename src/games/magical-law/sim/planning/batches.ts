import type { LandId } from '../../content/lands';
import { HEAT, MANA } from '../../content/tuning';
import { diggingSpeed } from '../machines/suppliers';
import { factorFor } from '../research/unlocks';
import type { ReadonlyState } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import { recipeOf, type Way } from './ways';

/** What one batch takes of a machine's time, and of its land. */
export interface Batch {
  seconds: number;
  /** Of each of its frequencies. */
  mana: number;
  /** A rotation gives back all that it takes, so its crops count none. */
  soil: number;
  souls: number;
  heat: number;
  /** The heat that it takes from its neighbours. */
  warmth: number;
}

export function batchOf(state: ReadonlyState, way: Way, land: LandId, speed = 1): Batch {
  const phases = Math.max(1, way.frequencies.length);
  const isMachine = way.kind === 'recipe';
  const recipe = recipeOf(way);
  const digging = way.kind === 'deposit' ? diggingSpeed(state, land, way.id) : 1;
  const pace =
    speed * (isMachine ? factorFor(state, way.building!) * factorFor(state, land) : digging);
  const isIn = (law: LandId): number => Number(isMachine && land === law);
  return {
    seconds: phases * secondsIn(ticksIn(way.seconds / phases / pace)),
    mana:
      way.frequencies.length > 0
        ? (MANA.perWorkSecond * factorFor(state, 'mana-draw') * way.seconds) / phases
        : 0,
    soil: isIn('forest') && !recipe!.crop ? recipe!.soil : 0,
    souls: isIn('barrows') && recipe!.souls,
    heat: recipe?.heat ? 0 : isIn('ember') * HEAT.perWorkSecond * way.seconds,
    warmth: recipe?.heat ?? 0,
  };
}

/** What a belt of this speed carries when it is full. */
export function beltPerMinute(speed: number): number {
  return 120 * speed;
}

import type { LandId } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { HEAT, MANA, SOIL } from '../../content/tuning';
import { factorFor } from '../research/unlocks';
import type { ReadonlyState } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import type { Way } from './ways';

/** What one batch takes of a machine's time, and of its land. */
export interface Batch {
  seconds: number;
  /** Of each of its frequencies. */
  mana: number;
  soil: number;
  souls: number;
  heat: number;
}

export function batchOf(state: ReadonlyState, way: Way, land: LandId, speed = 1): Batch {
  const phases = Math.max(1, way.frequencies.length);
  const isMachine = way.kind === 'recipe';
  const quarrying =
    way.kind === 'deposit' && land === 'kingdom' ? factorFor(state, 'quarrying') : 1;
  const pace =
    speed * (isMachine ? factorFor(state, way.building!) * factorFor(state, land) : quarrying);
  const isIn = (law: LandId): number => Number(isMachine && land === law);
  return {
    seconds: phases * secondsIn(ticksIn(way.seconds / phases / pace)),
    mana:
      way.frequencies.length > 0
        ? (MANA.perWorkSecond * factorFor(state, 'mana-draw') * way.seconds) / phases
        : 0,
    soil: isIn('forest') * SOIL.drawPerWorkSecond * way.seconds,
    souls: isIn('barrows') && RECIPES.get(way.id).souls,
    heat: isIn('ember') * HEAT.perWorkSecond * way.seconds,
  };
}

/** What a belt of this speed carries when it is full. */
export function beltPerMinute(speed: number): number {
  return 120 * speed;
}

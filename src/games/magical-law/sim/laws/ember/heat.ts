import { HEAT } from '../../../content/tuning';
import { secondsIn, ticksIn } from '../../time/ticks';

/** A machine's heat when it last worked. */
export interface Heat {
  level: number;
  tick: number;
  /** It reached the limit, and has not worked since. */
  overheated: boolean;
}

export function heatLevel(heat: Heat | undefined, tick: number, coolingPerSecond: number): number {
  return heat ? Math.max(0, heat.level - secondsIn(tick - heat.tick) * coolingPerSecond) : 0;
}

/** How long a machine must wait before it may work: 0 if it need not. */
export function ticksToCool(
  heat: Heat | undefined,
  tick: number,
  coolingPerSecond: number,
): number {
  const level = heatLevel(heat, tick, coolingPerSecond);
  const tooHot = heat?.overheated ? level > HEAT.resumeAt : level >= HEAT.limit;
  return tooHot ? ticksIn((level - HEAT.resumeAt) / coolingPerSecond) : 0;
}

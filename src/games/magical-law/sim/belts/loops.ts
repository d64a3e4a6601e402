import type { ReadonlyState, Track } from '../state';
import { isCarrier } from './track';

const known = new WeakMap<Track, { revision: number; isLooped: boolean }>();

/** Whether goods on a track can come round to it again through belts and fittings alone. */
export function isOnLoop({ revision }: ReadonlyState, track: Track): boolean {
  let answer = known.get(track);
  if (answer?.revision !== revision) {
    answer = { revision, isLooped: leadsBack(track) };
    known.set(track, answer);
  }
  return answer.isLooped;
}

function leadsBack(start: Track): boolean {
  const reached = new Set([start]);
  for (const { target } of reached) {
    for (const next of target && isCarrier(target) ? target.outputs : []) {
      if (next === start) {
        return true;
      }
      reached.add(next);
    }
  }
  return false;
}

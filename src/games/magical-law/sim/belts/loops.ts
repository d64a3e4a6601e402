import { NONE } from '../map/grid';
import type { Building, Track } from '../state';
import { isCarrier } from './track';

/** Whether goods on a track can come round to it again through belts and fittings alone. */
export function isOnLoop(track: Track): boolean {
  return (track.isLooped ??= reachedFrom(onwardOf(track)).has(track));
}

/** All of a loop lies beyond the place where an edit closed or broke it, so no other answer can have changed. */
export function forgetLoopsBeyond(changed: readonly Building[]): void {
  for (const track of reachedFrom(changed.flatMap(({ outputs }) => outputs))) {
    track.isLooped = null;
  }
}

function onwardOf({ target }: Track): readonly Track[] {
  return target && isCarrier(target) ? target.outputs : NONE;
}

function reachedFrom(starts: readonly Track[]): Set<Track> {
  const reached = new Set(starts);
  for (const track of reached) {
    onwardOf(track).forEach((next) => reached.add(next));
  }
  return reached;
}

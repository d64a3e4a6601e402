import { clamp } from '../../core/maths';

// By `deltaMode`: pixels, lines, pages.
const UNITS_PER_NOTCH = [100, 3, 1];
// Some mice report several hundred pixels for one click of the wheel.
const MAX_NOTCHES = 1.2;

/** About 1 for a click of a mouse wheel toward the player, and a fraction for a trackpad's nudge. */
export function wheelNotches({
  deltaY,
  deltaMode,
}: Pick<WheelEvent, 'deltaY' | 'deltaMode'>): number {
  return clamp(deltaY / (UNITS_PER_NOTCH[deltaMode] ?? 1), -MAX_NOTCHES, MAX_NOTCHES);
}

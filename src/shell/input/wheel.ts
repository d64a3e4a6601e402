import { clamp } from '../../core/maths';
import { topDialog } from './focus';

// By `deltaMode`: pixels, lines, pages.
const UNITS_PER_NOTCH = [100, 3, 1];
// A pinch comes as a wheel with Ctrl. At a quarter's zoom a notch, this follows the fingers.
const PINCH_PIXELS_PER_NOTCH = 100 * Math.log(1.25);
// Some mice report several hundred pixels for one click of the wheel.
const MAX_NOTCHES = 1.2;

/** About 1 for a click of a mouse wheel toward the player, and a fraction for a trackpad's nudge. */
export function wheelNotches({
  deltaY,
  deltaMode,
  ctrlKey,
}: Pick<WheelEvent, 'deltaY' | 'deltaMode' | 'ctrlKey'>): number {
  const unit = ctrlKey && deltaMode === 0 ? PINCH_PIXELS_PER_NOTCH : UNITS_PER_NOTCH[deltaMode];
  return clamp(deltaY / (unit ?? 1), -MAX_NOTCHES, MAX_NOTCHES);
}

/** Keeps a trackpad's pinch over a game's world, or the buttons on it, from zooming the page. */
export function preventPageZoom(isPlaying: () => boolean): void {
  window.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey && isPlaying() && !topDialog()) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}

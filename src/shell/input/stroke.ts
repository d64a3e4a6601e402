import { lerp } from '../../core/maths';
import type { Tick } from '../session/session';

export interface StrokePoint {
  x: number;
  y: number;
  pressed: boolean;
}

/**
 * Spreads the pointer's path since the last frame over that frame's ticks. Without it, a slow
 * display would turn a gentle stroke into one violent jump followed by stillness.
 */
export class Stroke {
  private current: StrokePoint | null = null;
  private pending: StrokePoint[] = [];

  add(point: StrokePoint): void {
    this.pending.push(point);
  }

  /** Where the pointer is at this tick, or null before it has been seen. */
  sample({ index, count }: Tick): StrokePoint | null {
    let share = this.pending.length / (count - index);
    for (let next = this.pending[0]; next; next = this.pending[0]) {
      const from = this.current;
      const toggles = from?.pressed !== next.pressed;
      if (!toggles && share < 1) {
        this.current = { ...next, x: lerp(from.x, next.x, share), y: lerp(from.y, next.y, share) };
        break;
      }
      this.current = next;
      this.pending.shift();
      share--;
      // A press or a release gets a tick to itself, so that a quick tap is never skipped.
      if (toggles || share <= 0) {
        break;
      }
    }
    return this.current;
  }

  /** Forgets the path, as when the scene under the pointer changes. */
  reset(): void {
    this.current = null;
    this.pending = [];
  }
}

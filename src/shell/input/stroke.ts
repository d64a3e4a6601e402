import { lerp } from '../../core/maths';
import type { Tick } from '../session/session';

export interface StrokePoint {
  x: number;
  y: number;
  pressed: boolean;
  /** The event's `timeStamp`. A point made during a tick, by keys or a stick, has none. */
  time?: number;
}

// The hand runs this far behind, so that there is a later point to head for, even from a 60 Hz screen.
const DELAY_MILLISECONDS = 20;

/**
 * Reads the pointer's path at the moment of each tick. Frames, ticks and pointer events all have
 * rates of their own, and without this a steady stroke would reach the rules in fits and starts.
 */
export class Stroke {
  private current: StrokePoint | null = null;
  private pending: StrokePoint[] = [];
  /** The rest of the tick in which a press landed. Catching it up would be a jerk. */
  private lagMilliseconds = 0;

  add(point: StrokePoint): void {
    this.pending.push(point);
  }

  /** Where the pointer is at this tick, or null before it has been seen. */
  sample({ index, count, time }: Tick): StrokePoint | null {
    if (time === undefined || this.pending.some((point) => point.time === undefined)) {
      this.advanceBy(this.pending.length / (count - index));
    } else {
      this.advanceTo(time - DELAY_MILLISECONDS - this.lagMilliseconds);
    }
    return this.current;
  }

  /** Forgets the path, as when the scene under the pointer changes. */
  reset(): void {
    this.current = null;
    this.pending = [];
    this.lagMilliseconds = 0;
  }

  private advanceTo(time: number): void {
    const due = this.pending.filter((point) => point.time! <= time).length;
    const next = this.pending[due];
    const last = this.pending[due - 1] ?? this.current;
    const since = last?.time ?? time;
    const isUnderWay = next && next.pressed === last?.pressed && time > since;
    const fraction = isUnderWay ? (time - since) / (next.time! - since) : 0;
    if (!this.advanceBy(due + fraction)) {
      const late = Math.min(DELAY_MILLISECONDS, time - this.current!.time!);
      this.lagMilliseconds = this.current!.pressed ? late : 0;
    } else if (this.current) {
      // A pointer that rests sends nothing, so its next move starts from here and now.
      this.current = { ...this.current, time: Math.max(time, since) };
    }
  }

  /** Goes this many points along the path. False if a press or a release stopped it short. */
  private advanceBy(points: number): boolean {
    for (let left = points, next = this.pending[0]; next && left > 0; next = this.pending[0]) {
      const from = this.current;
      const toggles = from?.pressed !== next.pressed;
      if (!toggles && left < 1) {
        this.current = { ...next, x: lerp(from.x, next.x, left), y: lerp(from.y, next.y, left) };
        break;
      }
      this.current = next;
      this.pending.shift();
      left--;
      // A press or a release gets a tick to itself, so that a quick tap is never skipped.
      if (toggles) {
        return false;
      }
    }
    return true;
  }
}

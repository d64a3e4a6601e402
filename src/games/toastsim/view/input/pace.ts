/** In screens a second. A held key starts slowly, so that a tap makes a fine adjustment. */
const KEY_SPEED = { first: 0.15, full: 0.75, rampSeconds: 0.35 };
const STICK_SPEED = 0.95;
/** Slow enough that a thumb which lets go a quarter of a second late is still over a pot. */
const AIMING_SHARE = 0.35;

interface Steering {
  /** How far the stick is pushed, or null for keys. */
  push: number | null;
  heldSeconds: number;
  /** The hand is open, and over something that it may want to take. */
  aiming: boolean;
}

/** How fast a steered hand goes, in screens a second. */
export function paceOf({ push, heldSeconds, aiming }: Steering): number {
  if (push === null) {
    const { first, full, rampSeconds } = KEY_SPEED;
    return Math.min(full, first + (full * heldSeconds) / rampSeconds);
  }
  // A stick's push counts twice over, which leaves most of its travel for fine work.
  return STICK_SPEED * push * (aiming ? AIMING_SHARE : 1);
}

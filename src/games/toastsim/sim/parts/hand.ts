import * as z from 'zod';
import { hypot } from '../../../../core/maths';
import { TICKS_PER_SECOND } from './clock';
import { shareSchema } from './field';

/** Commands give the hand's place in whole steps, this many to a unit of ten centimetres. */
export const HAND_STEPS = 500;
export const HAND_REACH = 6;
export const TILT_STEPS = 100;

export interface Point {
  x: number;
  y: number;
}

const coordinate = z.number().min(-HAND_REACH).max(HAND_REACH);

export const handSchema = z.object({
  x: coordinate,
  y: coordinate,
  down: z.boolean(),
  /** The one analog control beside position, from 0 to 1: the knife's angle, the spoon's tip. */
  tilt: shareSchema,
  /** Where the hand was one tick ago. */
  last: z.object({ x: coordinate, y: coordinate, down: z.boolean() }),
});

/** The cook's hand on the plane of the present station: x to the right, y up the screen. */
export type Hand = z.infer<typeof handSchema>;

export function createHand(tilt = 0): Hand {
  return { x: 0, y: 0, down: false, tilt, last: { x: 0, y: 0, down: false } };
}

export function justPressed(hand: Hand): boolean {
  return hand.down && !hand.last.down;
}

export function justReleased(hand: Hand): boolean {
  return !hand.down && hand.last.down;
}

/** True when the hand was down for the whole tick, so that its path left a mark. */
export function dragging(hand: Hand): boolean {
  return hand.down && hand.last.down;
}

export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}

/** In units a second. */
export function handSpeed(hand: Hand): number {
  return distance(hand.last, hand) * TICKS_PER_SECOND;
}

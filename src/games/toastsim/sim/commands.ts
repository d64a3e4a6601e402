import * as z from 'zod';
import { clamp } from '../../../core/maths';
import type { Grade } from '../content/judge';
import type { Cue } from './jobs/job';
import { HAND_REACH, HAND_STEPS, TILT_STEPS, type Point } from './parts/hand';
import { menuSchema, MODES } from './shift/menu';
import type { Ticket } from './shift/ticket';
import { placeSchema, toolSchema, wareSchema, type Place } from './state';

const REACH_STEPS = HAND_REACH * HAND_STEPS;
const coordinate = z.int().min(-REACH_STEPS).max(REACH_STEPS);

export const optionsSchema = z.object({ seed: z.string(), menu: menuSchema.optional() });
export type Options = z.infer<typeof optionsSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open'), menu: menuSchema }),
  z.object({ type: z.literal('resume'), mode: z.enum(MODES) }),
  z.object({ type: z.literal('help'), on: z.boolean() }),
  z.object({ type: z.literal('buy'), ware: wareSchema }),
  z.object({ type: z.literal('use'), tool: toolSchema, on: z.boolean() }),
  z.object({ type: z.literal('read') }),
  z.object({ type: z.literal('begin') }),
  z.object({ type: z.literal('go'), ...placeSchema.shape }),
  z.object({ type: z.literal('hand'), x: coordinate, y: coordinate, down: z.boolean() }),
  z.object({ type: z.literal('tilt'), steps: z.int().min(0).max(TILT_STEPS) }),
  z.object({ type: z.literal('act'), action: z.string().max(80) }),
  z.object({ type: z.literal('serve') }),
  z.object({ type: z.literal('retry') }),
  z.object({ type: z.literal('next') }),
]);

export type Command = z.infer<typeof commandSchema>;

/** Who ordered a ticket that may be off the rail by the time that the event is heard. */
type Customer = Pick<Ticket, 'dish' | 'note'>;

export type Event =
  | { type: 'opened' | 'began' | 'moved' | 'bought' | 'unscored' }
  | ({ type: 'arrived' | 'left' } & Customer)
  // It brings the plate along, since the next customer may have its peg already.
  | { type: 'served'; plate: Ticket; tip: number }
  | { type: 'judged'; grade: Grade; newBest: boolean }
  | ({ type: 'cue'; ticket: number; job: number } & Cue);

/** A step that is locked gives its own code. `unfinished` comes with the step that is. */
export type Refusal = { code: string; place?: Place; short?: number };

// Adding 0 turns -0 into the 0 that JSON would make of it.
function quantise(value: number, steps: number, low: number, high: number): number {
  return Math.round(clamp(value, low, high) * steps) + 0;
}

export function handCommand({ x, y }: Point, down: boolean): Extract<Command, { type: 'hand' }> {
  return {
    type: 'hand',
    x: quantise(x, HAND_STEPS, -HAND_REACH, HAND_REACH),
    y: quantise(y, HAND_STEPS, -HAND_REACH, HAND_REACH),
    down,
  };
}

export function tiltCommand(tilt: number): Command {
  return { type: 'tilt', steps: quantise(tilt, TILT_STEPS, 0, 1) };
}

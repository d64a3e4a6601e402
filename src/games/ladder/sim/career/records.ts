import * as z from 'zod';
import { MAX_NOTE_LENGTH, MAX_RATING } from '../../content/limits';
import { MOODS } from '../../content/vocabulary';
import { valueSchema } from '../../pack/schema';

/** What a career remembers. Records hold their own text, so they outlive changes to the pack. */

const turn = z.int().min(1);

const changeSchema = z.object({ path: z.string(), from: valueSchema, to: valueSchema });

export const entrySchema = z.object({
  turn,
  stage: z.string(),
  event: z.string(),
  option: z.string(),
  title: z.string(),
  character: z.string().nullable(),
  choice: z.string(),
  outcome: z.string(),
  mood: z.enum(MOODS).nullable(),
  luck: z.enum(['success', 'failure']).nullable(),
  changes: z.array(changeSchema),
  upkeep: z.array(z.object({ label: z.string(), changes: z.array(changeSchema) })),
  /** The stage that the answer led to, if it led to another. */
  nextStage: z.string().nullable(),
});

export const milestoneSchema = z.object({
  turn: z.int().min(0),
  text: z.string().nullable(),
  /** The stage that began after this turn, if one did. */
  nextStage: z.string().nullable(),
});

export const chartSchema = z.object({
  /** Sample `n` was taken after `n * turnsPerSample` turns. */
  turnsPerSample: z.int().min(1),
  series: z.record(z.string(), z.array(z.number())),
});

export const ratingSchema = z.int().min(1).max(MAX_RATING).nullable();
export const noteTextSchema = z.string().max(MAX_NOTE_LENGTH);

export const noteSchema = z.object({
  turn,
  stage: z.string(),
  event: z.string(),
  /** Null while the card has not been answered. */
  option: z.string().nullable(),
  rating: ratingSchema,
  text: noteTextSchema,
  /** Every stat, as it stood when the card was dealt. */
  state: z.record(z.string(), valueSchema),
});

export type Change = z.infer<typeof changeSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Milestone = z.infer<typeof milestoneSchema>;
export type Chart = z.infer<typeof chartSchema>;
export type Note = z.infer<typeof noteSchema>;

import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { MAX_NOTE_LENGTH, MAX_RATING } from '../../content/limits';
import { MOODS } from '../../content/vocabulary';
import { valueSchema } from '../../pack/schema';
import { countSchema } from '../play/position';

/** What a career remembers. Records hold their own text, so they outlive changes to the pack. */

const turn = countSchema;
/** Tells the cards of one turn apart. */
const step = countSchema;

/**
 * A pack's text as it stood at one moment. Values are kept as they were, for `text/` to put into
 * words: a null one is "never", `path` is the stat whose format it takes, and `forms` its plurals.
 */
export const phraseSchema = z.union([
  z.string(),
  z.array(
    z.union([
      z.string(),
      z.object({
        value: valueSchema.nullable(),
        path: z.string().optional(),
        forms: z.string().optional(),
      }),
    ]),
  ),
]);

export const changeSchema = z.object({ path: z.string(), from: valueSchema, to: valueSchema });

export const entrySchema = z.object({
  turn,
  step,
  stage: z.string(),
  event: z.string(),
  option: z.string(),
  title: phraseSchema,
  character: z.string().nullable(),
  choice: phraseSchema,
  outcome: phraseSchema,
  mood: z.enum(MOODS).nullable(),
  luck: z.enum(['success', 'failure']).nullable(),
  /** What the card itself did as it was dealt. */
  dealt: z.array(changeSchema),
  changes: z.array(changeSchema),
  achievements: z.array(z.string()),
  upkeep: z.array(z.object({ label: z.string(), changes: z.array(changeSchema) })),
  /** The stage that the answer led to, if it led to another. */
  nextStage: z.string().nullable(),
});

export const milestoneSchema = z.object({
  turn,
  text: phraseSchema.nullable(),
  /** The stage that began after this turn, if one did. */
  nextStage: z.string().nullable(),
});

export const chartSchema = z.object({
  /** Sample `n` was taken after `n * turnsPerSample` turns. */
  turnsPerSample: countSchema.min(1),
  series: z.record(z.string(), z.array(z.number())),
});

export const ratingSchema = z.int().min(1).max(MAX_RATING).nullable();
export const noteTextSchema = z.string().max(MAX_NOTE_LENGTH);

export const noteSchema = z.object({
  turn,
  /** Left out for the first card of a turn. */
  step: step.optional(),
  stage: z.string(),
  event: z.string(),
  /** Null while the card has not been answered. */
  option: z.string().nullable(),
  rating: ratingSchema,
  text: noteTextSchema,
  /** Every stat, as it stood when the card was dealt. */
  state: z.record(z.string(), valueSchema),
});

/** What a new version of the pack took away. `detail` is the option, the value or the new stage. */
export const packChangeSchema = z.object({
  code: z.enum([
    'character',
    'stat',
    'statType',
    'statRange',
    'chart',
    'event',
    'option',
    'stage',
    'card',
    'cardShut',
  ]),
  id: z.string(),
  detail: z.string().optional(),
});

type Read<Schema> = DeepReadonly<z.infer<Schema>>;

export type Phrase = Read<typeof phraseSchema>;
export type Change = Read<typeof changeSchema>;
export type Entry = Read<typeof entrySchema>;
export type Milestone = Read<typeof milestoneSchema>;
export type Chart = z.infer<typeof chartSchema>;
export type Note = Read<typeof noteSchema>;
export type PackChange = Read<typeof packChangeSchema>;

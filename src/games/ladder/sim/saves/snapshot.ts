import * as z from 'zod';
import { randomSchema } from '../../../../core/random';
import { packText } from '../../pack/cache';
import { STAGE_TURNS_SLOT } from '../../pack/rulebook';
import { valueSchema } from '../../pack/schema';
import { readStats, type Career } from '../career/career';
import { chartSchema, entrySchema, milestoneSchema, noteSchema } from '../career/records';
import { turnOf } from '../play/turn';

const answeredSchema = z.object({
  seen: z.int().min(1),
  lastSeen: z.int().min(1),
  chose: z.string(),
});

/** What a career and its save hold in the same form. */
export const keptSchema = z.object({
  seed: z.string(),
  player: z.string(),
  bundled: z.boolean(),
  practice: z.boolean(),
  firstStage: z.string(),
  diary: z.array(entrySchema),
  milestones: z.array(milestoneSchema),
  notes: z.array(noteSchema),
});

/** A career as it is saved: by id, never by slot, so that it fits any version of its pack. */
export const snapshotSchema = keptSchema.extend({
  turn: z.int().min(1),
  stage: z.string(),
  stageTurns: z.int().min(0),
  card: z.string(),
  random: randomSchema,
  stats: z.record(z.string(), valueSchema),
  answered: z.record(z.string(), answeredSchema),
  chart: chartSchema,
  packChanges: z.array(z.string()),
  packJson: z.string(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

export function takeSnapshot(career: Career): Snapshot {
  const { rulebook, values, stage, card, ...plain } = career;
  const answered = rulebook.cards
    .filter(({ seenSlot }) => values[seenSlot] !== 0)
    .map(({ id, seenSlot, lastSeenSlot, choseSlot }) => [
      id,
      { seen: values[seenSlot], lastSeen: values[lastSeenSlot], chose: values[choseSlot] },
    ]);
  return {
    ...plain,
    turn: turnOf(career),
    stage: stage.id,
    stageTurns: values[STAGE_TURNS_SLOT] as number,
    card: card.id,
    stats: readStats(career),
    answered: Object.fromEntries(answered),
    packJson: packText(rulebook),
  };
}

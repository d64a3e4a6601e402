import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { randomSchema } from '../../../../core/random';
import { packText } from '../../pack/cache';
import { ACHIEVEMENTS_SLOT, STAGE_TURNS_SLOT } from '../../pack/rulebook';
import { valueSchema } from '../../pack/schema';
import { readStats, type Career } from '../career/career';
import { legacySchema } from '../career/legacy';
import {
  changeSchema,
  chartSchema,
  entrySchema,
  milestoneSchema,
  noteSchema,
  packChangeSchema,
  phraseSchema,
} from '../career/records';
import { countSchema, flowSchema, turnOf } from '../play/position';

/** What a career and its save hold in the same form. */
export const keptSchema = flowSchema.extend({
  seed: z.string(),
  player: z.string(),
  bundled: z.boolean(),
  practice: z.boolean(),
  firstStage: z.string(),
  random: randomSchema,
  past: legacySchema,
  dealt: z.array(changeSchema),
  lastCard: z.object({ subtitle: phraseSchema, description: phraseSchema }).nullable(),
  diary: z.array(entrySchema),
  milestones: z.array(milestoneSchema),
  chart: chartSchema,
  notes: z.array(noteSchema),
  packChanges: z.array(packChangeSchema),
});

/** A career as it is saved: by id, never by slot, so that it fits any version of its pack. */
export const snapshotSchema = keptSchema.extend({
  turn: countSchema,
  stage: z.string(),
  stageTurns: countSchema,
  card: z.string(),
  stats: z.record(z.string(), valueSchema),
  answered: z.record(
    z.string(),
    z.object({ seen: countSchema.min(1), lastSeen: countSchema, chose: z.string() }),
  ),
  achievements: z.array(z.string()),
  packJson: z.string(),
});

export type Snapshot = DeepReadonly<z.infer<typeof snapshotSchema>>;

export function takeSnapshot(career: Career): Snapshot {
  const { rulebook, values, stage, card, ...plain } = career;
  const answered = rulebook.everyCard
    .filter(({ seenSlot }) => values[seenSlot] !== 0)
    .map(({ id, seenSlot, lastSeenSlot, choseSlot }) => [
      id,
      { seen: values[seenSlot], lastSeen: values[lastSeenSlot], chose: values[choseSlot] },
    ]);
  const snapshot: Snapshot = {
    ...plain,
    turn: turnOf(career),
    stage: stage.id,
    stageTurns: values[STAGE_TURNS_SLOT] as number,
    card: card.id,
    stats: readStats(career),
    answered: Object.fromEntries(answered),
    achievements: values[ACHIEVEMENTS_SLOT] as string[],
    packJson: packText(rulebook),
  };
  // In one order, whether the career was begun or loaded, so that equal careers give equal files.
  return Object.fromEntries(
    Object.keys(snapshotSchema.shape).map((key) => [key, snapshot[key as keyof Snapshot]]),
  ) as Snapshot;
}

import * as z from 'zod';
import { randomSchema } from '../../../../core/random';
import { readStats, type Career } from '../career/career';
import { packText } from '../career/pack-cache';
import { chartSchema, entrySchema, milestoneSchema, noteSchema } from '../career/records';
import { valueSchema } from '../pack/schema';
import { turnOf } from '../play/turn';
import { STAGE_TURNS_SLOT } from '../rules/rulebook';

const answeredSchema = z.object({
  seen: z.int().min(1),
  lastSeen: z.int().min(1),
  chose: z.string(),
});

/** A career as it is saved: by id, never by slot, so that it fits any version of its pack. */
export const snapshotSchema = z.object({
  seed: z.string(),
  player: z.string(),
  bundled: z.boolean(),
  practice: z.boolean(),
  turn: z.int().min(1),
  stage: z.string(),
  stageTurns: z.int().min(0),
  firstStage: z.string(),
  card: z.string(),
  random: randomSchema,
  stats: z.record(z.string(), valueSchema),
  answered: z.record(z.string(), answeredSchema),
  diary: z.array(entrySchema),
  milestones: z.array(milestoneSchema),
  chart: chartSchema,
  notes: z.array(noteSchema),
  packChanges: z.array(z.string()),
  packJson: z.string(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

export function takeSnapshot(career: Career): Snapshot {
  const { rulebook, values } = career;
  const answered = rulebook.cards
    .filter((card) => values[card.seenSlot] !== 0)
    .map((card) => [
      card.id,
      {
        seen: values[card.seenSlot],
        lastSeen: values[card.lastSeenSlot],
        chose: values[card.choseSlot],
      },
    ]);
  return {
    seed: career.seed,
    player: career.player,
    bundled: career.bundled,
    practice: career.practice,
    turn: turnOf(career),
    stage: career.stage.id,
    stageTurns: values[STAGE_TURNS_SLOT] as number,
    firstStage: career.firstStage,
    card: career.card.id,
    random: career.random,
    stats: readStats(career),
    answered: Object.fromEntries(answered),
    diary: career.diary,
    milestones: career.milestones,
    chart: career.chart,
    notes: career.notes,
    packChanges: career.packChanges,
    packJson: packText(rulebook),
  };
}

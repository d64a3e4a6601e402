import * as z from 'zod';
import { downloadFile, toFileName } from '../../../../shell/files/download';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Loss } from '../../../../shell/ui/questions';
import type { Career } from '../../sim/career/career';
import { writeFeedback } from '../../sim/career/feedback';
import type { Say } from '../language';

/** Practice has no save, so its notes wait in the browser until they are exported or discarded. */

const keptSchema = z.array(
  z.object({ seed: z.string(), count: z.number(), fileName: z.string(), text: z.string() }),
);

export type PracticeNotes = z.infer<typeof keptSchema>[number];

export function listPracticeNotes(packId: string): PracticeNotes[] {
  return keptSchema.safeParse(readLocal(`ladder:practice-notes:${packId}`)).data ?? [];
}

/** False if the browser would not store them. */
export function keepPracticeNotes(career: Career): boolean {
  const { rulebook, seed, notes } = career;
  const kept = {
    seed,
    count: notes.length,
    fileName: nameFile(career),
    text: writeFeedback(career),
  };
  return replacePracticeNotes(rulebook.pack.id, seed, notes.length > 0 ? [kept] : []);
}

export function replacePracticeNotes(packId: string, seed: string, kept: PracticeNotes[]): boolean {
  const others = listPracticeNotes(packId).filter((other) => other.seed !== seed);
  return writeLocal(`ladder:practice-notes:${packId}`, [...others, ...kept]);
}

export function exportNotes(career: Career): void {
  downloadFile(nameFile(career), writeFeedback(career));
  if (career.practice) {
    replacePracticeNotes(career.rulebook.pack.id, career.seed, []);
  }
}

function nameFile({ rulebook, player }: Career): string {
  return `${toFileName(rulebook.pack.id, 'feedback', player)}.json`;
}

export function warnOfDiscarding(say: Say): Loss {
  return {
    title: say('notes.discardTitle'),
    message: say('notes.discardWarning'),
    action: say('notes.discard'),
  };
}

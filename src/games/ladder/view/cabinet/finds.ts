import * as z from 'zod';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Career } from '../../sim/career/career';
import {
  carryOver,
  findEpitaph,
  legacySchema,
  NO_LEGACY,
  type Legacy,
} from '../../sim/career/legacy';
import { fillText } from '../../text/words';

/** What a player's careers in a pack leave behind. Finds are lists, which restoring a backup unites. */

const epitaphsSchema = z.array(
  z.object({
    seed: z.string(),
    id: z.string(),
    player: z.string(),
    title: z.string(),
    text: z.string(),
  }),
);

export type FoundEpitaph = z.infer<typeof epitaphsSchema>[number];

export function readEpitaphs(packId: string): FoundEpitaph[] {
  return epitaphsSchema.safeParse(readLocal(`ladder:epitaphs:${packId}`)).data ?? [];
}

function readAchievements(packId: string): string[] {
  return z.array(z.string()).safeParse(readLocal(`ladder:achievements:${packId}`)).data ?? [];
}

/** What the next career begins with. */
export function readLegacy(packId: string): Legacy {
  return {
    ...(legacySchema.safeParse(readLocal(`ladder:legacy:${packId}`)).data ?? NO_LEGACY),
    epitaphs: [...new Set(readEpitaphs(packId).map(({ id }) => id))],
    achievements: readAchievements(packId),
  };
}

export function keepAchievements(packId: string, ids: readonly string[]): void {
  writeLocal(`ladder:achievements:${packId}`, [...new Set([...readAchievements(packId), ...ids])]);
}

/** No other career has ended in this one's epitaph. */
export function isNewEpitaph(career: Career): boolean {
  const id = findEpitaph(career)?.id;
  return (
    id !== undefined &&
    !readEpitaphs(career.rulebook.pack.id).some(
      (found) => found.id === id && found.seed !== career.seed,
    )
  );
}

/** A career has one epitaph, its latest, so looking at the retrospective every day collects no more. */
export function keepEpitaph(career: Career): void {
  const { rulebook, seed, player } = career;
  const line = findEpitaph(career);
  if (line && isNewEpitaph(career)) {
    const others = readEpitaphs(rulebook.pack.id).filter((found) => found.seed !== seed);
    const [title, text] = [line.title, line.text].map((template) => fillText(career, template));
    writeLocal(`ladder:epitaphs:${rulebook.pack.id}`, [
      ...others,
      { seed, id: line.id, player, title, text },
    ]);
  }
}

/** Looking back on an older career must not undo what later ones have carried. */
export function keepCarriedStats(career: Career): void {
  const stored = readLegacy(career.rulebook.pack.id);
  if (career.past.careers + 1 >= stored.careers) {
    writeLocal(`ladder:legacy:${career.rulebook.pack.id}`, carryOver(career, stored));
  }
}

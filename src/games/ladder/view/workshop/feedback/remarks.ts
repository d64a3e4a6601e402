import { MAX_RATING } from '../../../content/limits';
import type { Card, Rulebook } from '../../../pack/rulebook';
import type { Note } from '../../../sim/career/records';
import type { Review } from '../draft/draft';

/** Where a card with notes but no stars is ranked. */
const MIDDLING = MAX_RATING / 2;

export type Remark = Note & Pick<Review, 'player' | 'seed'>;

export interface CardRemarks {
  eventId: string;
  /** Missing when the card has since been taken out of the pack. */
  card: Card | undefined;
  meanRating: number | null;
  remarks: Remark[];
}

/** Every playtester's notes by card, following renames, with the worst rated first. */
export function gatherRemarks(reviews: readonly Review[], { cards }: Rulebook): CardRemarks[] {
  const groups = new Map<string, CardRemarks>();
  for (const { player, seed, notes } of reviews) {
    for (const note of notes) {
      const card =
        cards.find(({ id }) => id === note.event) ??
        cards.find(({ definition }) => definition.formerly?.includes(note.event));
      const eventId = card?.id ?? note.event;
      const group = groups.get(eventId) ?? { eventId, card, meanRating: null, remarks: [] };
      group.remarks.push({ ...note, player, seed });
      groups.set(eventId, group);
    }
  }
  return [...groups.values()]
    .map((group) => ({ ...group, meanRating: findMeanRating(group.remarks) }))
    .sort((first, second) => (first.meanRating ?? MIDDLING) - (second.meanRating ?? MIDDLING));
}

function findMeanRating(remarks: Remark[]): number | null {
  const ratings = remarks.flatMap(({ rating }) => rating ?? []);
  return ratings.length > 0 ? ratings.reduce((sum, rating) => sum + rating) / ratings.length : null;
}

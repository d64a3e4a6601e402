import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { MAX_RATING } from '../../../content/limits';
import type { Card, Rulebook } from '../../../pack/rulebook';
import type { Note } from '../../../sim/career/records';
import type { Review } from '../draft/draft';

/** Where a card with notes but no stars is ranked. */
const MIDDLING = MAX_RATING / 2;

export type PlayerNote = Note & Pick<Review, 'player' | 'seed'>;

export interface CardNotes {
  eventId: string;
  /** Missing when the card has since been taken out of the pack. */
  card: Card | undefined;
  meanRating: number | null;
  notes: PlayerNote[];
}

/** Every playtester's notes by card, following renames, with the worst rated first. */
export function groupNotesByCard(
  reviews: DeepReadonly<Review[]>,
  { everyCard: cards }: Rulebook,
): CardNotes[] {
  const groups = new Map<string, CardNotes>();
  for (const { player, seed, notes } of reviews) {
    for (const note of notes) {
      const card =
        cards.find(({ id }) => id === note.event) ??
        cards.find(({ definition }) => definition.formerly?.includes(note.event));
      const eventId = card?.id ?? note.event;
      const group = groups.get(eventId) ?? { eventId, card, meanRating: null, notes: [] };
      group.notes.push({ ...note, player, seed });
      groups.set(eventId, group);
    }
  }
  return [...groups.values()]
    .map((group) => ({ ...group, meanRating: findMeanRating(group.notes) }))
    .sort((first, second) => (first.meanRating ?? MIDDLING) - (second.meanRating ?? MIDDLING));
}

function findMeanRating(notes: PlayerNote[]): number | null {
  const ratings = notes.flatMap(({ rating }) => rating ?? []);
  return ratings.length > 0 ? ratings.reduce((sum, rating) => sum + rating) / ratings.length : null;
}

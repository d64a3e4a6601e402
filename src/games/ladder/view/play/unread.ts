import * as z from 'zod';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Career } from '../../sim/career/career';
import { showCard } from '../../text/card';
import type { Phase } from './use-phase';

/** A save is already at the next card. This remembers that the last outcome has yet to be read. */

const KEY = 'ladder:unread';
const MAX_CAREERS = 12;

const unreadSchema = z.array(
  z.object({
    career: z.string(),
    answer: z.string(),
    kind: z.enum(['outcome', 'stageChange']),
    /** As it read before the answer changed the values in it. */
    text: z.string(),
  }),
);

function identify({ rulebook, seed, diary }: Career): { career: string; answer: string } {
  const last = diary.at(-1);
  return {
    career: `${rulebook.pack.id}/${seed}`,
    answer: `${last?.turn}/${last?.event}/${last?.option}`,
  };
}

function readAll(): z.infer<typeof unreadSchema> {
  return unreadSchema.safeParse(readLocal(KEY)).data ?? [];
}

export function rememberPhase(career: Career, phase: Phase): void {
  if (!career.practice) {
    const identity = identify(career);
    const others = readAll().filter((other) => other.career !== identity.career);
    const own =
      phase.kind === 'card' ? [] : [{ ...identity, kind: phase.kind, text: phase.card.text }];
    writeLocal(KEY, [...own, ...others].slice(0, MAX_CAREERS));
  }
}

export function recallPhase(career: Career): Phase {
  const identity = identify(career);
  const unread = readAll().find(
    (each) => each.career === identity.career && each.answer === identity.answer,
  );
  const entry = career.diary.at(-1);
  const card = career.rulebook.cards.find(({ id }) => id === entry?.event);
  if (!unread || !entry || !card) {
    return { kind: 'card' };
  }
  const shown = {
    ...showCard({ ...career, card }),
    turn: entry.turn,
    title: entry.title,
    text: unread.text,
  };
  return { kind: unread.kind, card: shown, entry };
}

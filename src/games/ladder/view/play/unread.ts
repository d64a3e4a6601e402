import * as z from 'zod';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Career } from '../../sim/career/career';
import { showAnswered } from '../../text/card';
import type { Phase } from './use-phase';

/** A save is already at the next card. This remembers that the last outcome has yet to be read. */

const KEY = 'ladder:unread';
const MAX_CAREERS = 12;

const unreadSchema = z.array(
  z.object({ career: z.string(), answer: z.string(), kind: z.enum(['outcome', 'stageChange']) }),
);

function identify({ rulebook, seed, diary }: Career): { career: string; answer: string } {
  const { turn, step, event, option } = diary.at(-1) ?? {};
  return { career: `${rulebook.pack.id}/${seed}`, answer: [turn, step, event, option].join('/') };
}

function readAll(): z.infer<typeof unreadSchema> {
  return unreadSchema.safeParse(readLocal(KEY)).data ?? [];
}

export function rememberPhase(career: Career, { kind }: Phase): void {
  if (!career.practice) {
    const identity = identify(career);
    const others = readAll().filter((other) => other.career !== identity.career);
    writeLocal(
      KEY,
      [...(kind === 'card' ? [] : [{ ...identity, kind }]), ...others].slice(0, MAX_CAREERS),
    );
  }
}

export function recallPhase(career: Career): Phase {
  const identity = identify(career);
  const unread = readAll().find(
    (each) => each.career === identity.career && each.answer === identity.answer,
  );
  const card = showAnswered(career);
  return unread && card
    ? { kind: unread.kind, card, entry: career.diary.at(-1)! }
    : { kind: 'card' };
}

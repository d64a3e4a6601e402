import type { Career } from '../../sim/career/career';
import type { Note } from '../../sim/career/records';
import { titleOf } from '../../text/words';

/** One card of one turn. */
export type Moment = Pick<Note, 'turn' | 'step' | 'event'>;

export function findNote({ notes }: Career, { turn, step = 0 }: Moment): Note | undefined {
  return notes.find((note) => note.turn === turn && (note.step ?? 0) === step);
}

export function titleOfMoment(career: Career, { event }: Moment): string {
  const card = career.rulebook.findCard(event);
  return card ? titleOf(career, card) : event;
}

/** An action's title is its one answer, which needs no repeating. */
export function isAction({ rulebook }: Career, { event }: Moment): boolean {
  return rulebook.actions.some(({ id }) => id === event);
}

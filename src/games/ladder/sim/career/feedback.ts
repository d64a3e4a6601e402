import * as z from 'zod';
import { InputError, parseInput } from '../../../../core/errors';
import { readJsonDocument } from '../../../../core/files/json-document';
import { reject, type Rejection } from '../../../../core/simulation';
import { turnOf } from '../play/turn';
import { readStats, type Career } from './career';
import { noteSchema, type Note } from './records';

const FEEDBACK_KIND = 'ladder-feedback';
const FEEDBACK_VERSION = 1;

const feedbackSchema = z.object({
  kind: z.literal(FEEDBACK_KIND),
  version: z.literal(FEEDBACK_VERSION),
  pack: z.string(),
  seed: z.string(),
  player: z.string(),
  notes: z.array(noteSchema),
});

export type Feedback = z.infer<typeof feedbackSchema>;

/** Rates or annotates the card of one turn. With neither, it takes the note away. */
export function writeNote(
  career: Career,
  { turn, rating, text }: Pick<Note, 'turn' | 'rating' | 'text'>,
): Rejection | null {
  const subject = career.notes.find((note) => note.turn === turn) ?? describeTurn(career, turn);
  if (!subject) {
    return reject('That turn is not in the diary.');
  }
  const others = career.notes.filter((note) => note.turn !== turn);
  const { stage, event, option, state } = subject;
  const isBlank = rating === null && text.trim() === '';
  const added = isBlank ? [] : [{ turn, stage, event, option, rating, text, state }];
  career.notes = [...others, ...added].sort((first, second) => first.turn - second.turn);
  return null;
}

function describeTurn(
  career: Career,
  turn: number,
): Pick<Note, 'stage' | 'event' | 'option' | 'state'> | null {
  const state = new Map(Object.entries(readStats(career)));
  // The diary holds every change, so undoing them gives the stats of an earlier turn.
  const later = career.diary.filter((entry) => entry.turn >= turn);
  for (const { path, from } of later
    .flatMap((entry) => [entry, ...entry.upkeep])
    .flatMap((part) => part.changes)
    .reverse()) {
    state.set(path, from);
  }
  const entry =
    turn === turnOf(career)
      ? { turn, stage: career.stage.id, event: career.card.id, option: null }
      : later[0];
  return entry?.turn === turn ? { ...entry, state: Object.fromEntries(state) } : null;
}

/** The file that a playtester sends to the author. */
export function writeFeedback({ rulebook, seed, player, notes }: Career): string {
  const feedback: Feedback = {
    kind: FEEDBACK_KIND,
    version: FEEDBACK_VERSION,
    pack: rulebook.pack.id,
    seed,
    player,
    notes,
  };
  return JSON.stringify(feedback, null, 2);
}

export function readFeedback(source: Uint8Array | string): Feedback {
  const document = readJsonDocument(source, 'This feedback file');
  if (document.kind !== FEEDBACK_KIND) {
    throw new InputError('This is not a feedback file. Players export one from the Notes tab.');
  }
  if (Number(document.version) > FEEDBACK_VERSION) {
    throw new InputError(
      'This feedback file is from a newer version of Odd Jobs. Update to open it.',
    );
  }
  return parseInput(feedbackSchema, document, 'This feedback file');
}

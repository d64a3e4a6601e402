import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { InputError, parseInput } from '../../../../core/errors';
import { readJsonDocument } from '../../../../core/files/json-document';
import { turnOf } from '../play/position';
import type { CareerRejection } from '../rejections';
import { readStats, type Career, type CareerState } from './career';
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

export type Feedback = DeepReadonly<z.infer<typeof feedbackSchema>>;

/** Rates or annotates one card. With neither, it takes the note away. */
export function writeNote(
  career: CareerState,
  given: Pick<Note, 'turn' | 'step' | 'rating' | 'text'>,
): CareerRejection | null {
  const { turn, step = 0, rating, text } = given;
  const isSame = (note: Note): boolean => note.turn === turn && (note.step ?? 0) === step;
  const subject = career.notes.find(isSame) ?? describeMoment(career, turn, step);
  if (!subject) {
    return { code: 'notInDiary' };
  }
  const { stage, event, option, state } = subject;
  const isBlank = rating === null && text.trim() === '';
  const added = isBlank
    ? []
    : [{ turn, ...(step > 0 && { step }), stage, event, option, rating, text, state }];
  career.notes = [...career.notes.filter((note) => !isSame(note)), ...added].sort(
    (first, second) => first.turn - second.turn || (first.step ?? 0) - (second.step ?? 0),
  );
  return null;
}

function describeMoment(
  career: Career,
  turn: number,
  step: number,
): Pick<Note, 'stage' | 'event' | 'option' | 'state'> | null {
  const { diary, stage, card } = career;
  const state = readStats(career);
  if (turn === turnOf(career) && step === career.step && !career.ended) {
    return { stage: stage.id, event: card.id, option: null, state };
  }
  const index = diary.findIndex((entry) => entry.turn === turn && entry.step === step);
  // The diary holds every change, so undoing them gives the stats of an earlier turn.
  const changes = diary
    .slice(index)
    .flatMap((entry, later) => [
      later > 0 ? entry.dealt : [],
      entry.changes,
      ...entry.upkeep.map((rule) => rule.changes),
    ]);
  const earlier = [...changes, career.dealt]
    .flat()
    .reverse()
    .map(({ path, from }) => [path, from]);
  return index < 0
    ? null
    : { ...diary[index]!, state: { ...state, ...Object.fromEntries(earlier) } };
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

import * as z from 'zod';
import { parseInput } from '../../../../../core/errors';
import { type Simulation } from '../../../../../core/simulation';
import { isPackFileName } from '../../../pack/read/names';
import { noteSchema } from '../../../sim/career/records';

/** A draft is a simulation so that the shell keeps it as it keeps a game: slots, backups and lock. */

const fileSchema = z.object({ name: z.string(), text: z.string() });
const reviewSchema = z.object({ player: z.string(), seed: z.string(), notes: z.array(noteSchema) });
const draftSchema = z.object({
  files: z.array(fileSchema).min(1),
  reviews: z.array(reviewSchema),
  /** Each picture's or sound's file name, to the hash that its content is stored under. */
  media: z.record(z.string(), z.string()).default({}),
});

const spliceSchema = z.object({ from: z.int().min(0), to: z.int().min(0), insert: z.string() });

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edit'), file: z.string(), splices: z.array(spliceSchema) }),
  z.object({ type: z.literal('addFile'), name: z.string() }),
  z.object({ type: z.literal('renameFile'), file: z.string(), name: z.string() }),
  z.object({ type: z.literal('removeFile'), file: z.string() }),
  z.object({ type: z.literal('setMedia'), name: z.string(), hash: z.string().nullable() }),
  z.object({ type: z.literal('addReview'), review: reviewSchema }),
  z.object({ type: z.literal('clearReviews') }),
]);

export type DraftFile = z.infer<typeof fileSchema>;
/** One playtester's notes on one career. */
export type Review = z.infer<typeof reviewSchema>;
export type Draft = z.infer<typeof draftSchema>;
/** Offsets count in the text as it was before the edit. An edit's splices are in order. */
export type Splice = z.infer<typeof spliceSchema>;
export type DraftCommand = z.infer<typeof commandSchema>;
export type DraftEvent = DraftCommand;
export type DraftRejection =
  | { code: 'no-file' | 'unread-name' | 'taken-name'; name: string }
  | { code: 'last-file' | 'odd-name' };

function change(draft: Draft, command: DraftCommand): DraftRejection | null {
  switch (command.type) {
    case 'addFile':
      return addFile(draft, command.name);
    case 'setMedia': {
      const { name, hash } = command;
      const others = Object.entries(draft.media).filter(([other]) => other !== name);
      draft.media = Object.fromEntries(hash === null ? others : [...others, [name, hash]]);
      return null;
    }
    case 'addReview':
      mergeReview(draft, command.review);
      return null;
    case 'clearReviews':
      draft.reviews = [];
      return null;
    default:
      return changeFile(draft, command);
  }
}

/** Files may be opened in any order and notes have no date, so a note that was reworded keeps both wordings. */
function mergeReview({ reviews }: Draft, { player, seed, notes }: Review): void {
  const known = reviews.find((old) => old.player === player && old.seed === seed);
  const merged = new Map<string, Review['notes'][number]>();
  for (const note of [...(known?.notes ?? []), ...notes]) {
    const key = JSON.stringify([note.turn, note.step, note.event, note.rating, note.text]);
    merged.set(key, { ...note, option: note.option ?? merged.get(key)?.option ?? null });
  }
  const sorted = [...merged.values()].sort((first, second) => first.turn - second.turn);
  if (known) {
    known.notes = sorted;
  } else {
    reviews.push({ player, seed, notes: sorted });
  }
}

function addFile(draft: Draft, name: string): DraftRejection | null {
  const rejection = checkNewName(draft, name);
  if (!rejection) {
    draft.files.push({ name, text: '' });
  }
  return rejection;
}

function changeFile(
  draft: Draft,
  command: Extract<DraftCommand, { file: string }>,
): DraftRejection | null {
  const file = draft.files.find(({ name }) => name === command.file);
  if (!file) {
    return { code: 'no-file', name: command.file };
  }
  switch (command.type) {
    case 'edit':
      file.text = applySplices(file.text, command.splices);
      return null;
    case 'renameFile': {
      const rejection = checkNewName(draft, command.name, file);
      file.name = rejection ? file.name : command.name;
      return rejection;
    }
    case 'removeFile':
      if (draft.files.length === 1) {
        return { code: 'last-file' };
      }
      draft.files = draft.files.filter((other) => other !== file);
      return null;
  }
}

/** The names end up on the author's disk, so they must suit every file system. */
function checkNewName({ files }: Draft, name: string, renamed?: DraftFile): DraftRejection | null {
  const isPlain = name.split('/').every((part) => /^[\p{L}\p{N}][\p{L}\p{N} ._-]*$/u.test(part));
  if (!isPlain) {
    return { code: 'odd-name' };
  }
  if (!isPackFileName(name) || /\.(xlsx?|ods|numbers)$/i.test(name)) {
    return { code: 'unread-name', name };
  }
  if (files.some((file) => file !== renamed && file.name.toLowerCase() === name.toLowerCase())) {
    return { code: 'taken-name', name };
  }
  return null;
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  const pieces = splices.map(
    ({ from, insert }, index) => text.slice(splices[index - 1]?.to ?? 0, from) + insert,
  );
  return pieces.join('') + text.slice(splices.at(-1)?.to ?? 0);
}

export const draftSimulation: Simulation<Draft, Draft, DraftCommand, DraftEvent> = {
  id: 'ladder-workshop',
  rulesVersion: 1,
  ticksPerSecond: null,
  migrations: [],
  optionsSchema: draftSchema,
  commandSchema,
  create: (draft) => structuredClone(draft),
  apply(draft, command, emit) {
    const rejection = change(draft, command);
    if (!rejection) {
      emit(command);
    }
    return rejection;
  },
  step() {},
  save: (draft) => draft,
  load: (data) => parseInput(draftSchema, data, 'This draft'),
};

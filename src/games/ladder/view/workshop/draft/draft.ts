import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { parseInput } from '../../../../../core/errors';
import type { ExplainedRejection, GameText, Summary } from '../../../../../core/game-text';
import { reject, type Rejection, type Simulation } from '../../../../../core/simulation';
import { isPackFileName } from '../../../pack/read/names';
import { noteSchema } from '../../../sim/career/records';

/** A draft is a simulation so that the shell keeps it as it keeps a game: slots, backups and lock. */

const fileSchema = z.object({ name: z.string(), text: z.string() });
const reviewSchema = z.object({ player: z.string(), seed: z.string(), notes: z.array(noteSchema) });
const draftSchema = z.object({ files: z.array(fileSchema).min(1), reviews: z.array(reviewSchema) });

const spliceSchema = z.object({ from: z.int().min(0), to: z.int().min(0), insert: z.string() });

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edit'), file: z.string(), splices: z.array(spliceSchema) }),
  z.object({ type: z.literal('addFile'), name: z.string() }),
  z.object({ type: z.literal('renameFile'), file: z.string(), name: z.string() }),
  z.object({ type: z.literal('removeFile'), file: z.string() }),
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
export type DraftEvent = { type: DraftCommand['type'] };

function change(draft: Draft, command: DraftCommand): Rejection | null {
  switch (command.type) {
    case 'addFile':
      return addFile(draft, command.name);
    case 'addReview': {
      const { player, seed } = command.review;
      const others = draft.reviews.filter((old) => old.player !== player || old.seed !== seed);
      draft.reviews = [...others, command.review];
      return null;
    }
    case 'clearReviews':
      draft.reviews = [];
      return null;
    default:
      return changeFile(draft, command);
  }
}

function addFile(draft: Draft, name: string): Rejection | null {
  const rejection = checkNewName(draft, name);
  if (!rejection) {
    draft.files.push({ name, text: '' });
  }
  return rejection;
}

function changeFile(
  draft: Draft,
  command: Extract<DraftCommand, { file: string }>,
): Rejection | null {
  const file = draft.files.find(({ name }) => name === command.file);
  if (!file) {
    return reject(`There is no file called ${command.file}.`);
  }
  switch (command.type) {
    case 'edit':
      file.text = command.splices.reduceRight(
        (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
        file.text,
      );
      return null;
    case 'renameFile': {
      const rejection = checkNewName(draft, command.name, file);
      file.name = rejection ? file.name : command.name;
      return rejection;
    }
    case 'removeFile':
      if (draft.files.length === 1) {
        return reject('A pack needs at least one file.');
      }
      draft.files = draft.files.filter((other) => other !== file);
      return null;
  }
}

/** The names end up on the author's disk, so they must suit every file system. */
function checkNewName({ files }: Draft, name: string, renamed?: DraftFile): Rejection | null {
  const isPlain = name.split('/').every((part) => /^[\p{L}\p{N}][\p{L}\p{N} ._-]*$/u.test(part));
  if (!isPlain) {
    return reject('Begin with a letter or digit, and use only those, spaces and - _ . /');
  }
  if (!isPackFileName(name)) {
    return reject(`A file called ${name} would not be read as part of a pack.`);
  }
  if (files.some((file) => file !== renamed && file.name.toLowerCase() === name.toLowerCase())) {
    return reject(`There is already a file called ${name}.`);
  }
  return null;
}

function summarize({ files }: DeepReadonly<Draft>): Summary {
  const text = files.map((file) => file.text).join('\n');
  // A draft need not parse, so its title is found by eye.
  const title = /^title: *['"]?(.+?)['"]? *$/m.exec(text)?.[1] ?? 'Untitled';
  const words = text.match(/\S*\p{L}\S*/gu)?.length ?? 0;
  return { headline: `${title}, ${words.toLocaleString('en')} words` };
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
      emit({ type: command.type });
    }
    return rejection;
  },
  step() {},
  save: (draft) => draft,
  load: (data) => parseInput(draftSchema, data, 'This draft'),
};

export const draftText: GameText<Draft, ExplainedRejection> = {
  explain: ({ reason }) => reason,
  summarize,
};

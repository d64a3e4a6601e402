import type { Position, Problem } from '../../../pack/problems';
import { isSheetFileName } from '../../../pack/read/names';
import { readPackFiles, type ReadPack } from '../../../pack/read/read';
import type { PackFile } from '../../../pack/read/unwrap';
import type { DraftFile } from '../draft/draft';
import { countWords } from './word-count';

/** The line on which a field of the pack begins, or one of that field's items. */
export interface Landmark {
  file: string;
  line: number;
  section: string;
  index: number | null;
}

/** What reading a draft found, as plain data that can leave a worker. */
export interface CheckResult {
  problems: Problem[];
  /** Null while there are errors. */
  packJson: string | null;
  /** In the order of their lines. */
  landmarks: Landmark[];
  wordCount: number;
}

/** A file that has not changed is handed over as the same object, and is not parsed again. */
let packFiles: PackFile[] = [];
let mediaFiles: PackFile[] = [];

export function setMedia(files: PackFile[]): void {
  mediaFiles = files;
}

export function readDraft(files: readonly DraftFile[]): ReadPack {
  packFiles = files.map(({ name, text }) => {
    const known = packFiles.find((file) => file.name === name && file.content === text);
    return known ?? { name, content: text };
  });
  return readPackFiles([...packFiles, ...mediaFiles]);
}

export function checkDraft(files: readonly DraftFile[]): CheckResult {
  const read = readDraft(files);
  const pack = read.rulebook?.pack;
  return {
    problems: read.problems,
    packJson: pack ? JSON.stringify(pack) : null,
    landmarks: [
      ...files.filter(({ name }) => !isSheetFileName(name)).flatMap(findSections),
      ...findItems(read),
    ].sort((first, second) => first.line - second.line),
    wordCount: countWords(pack),
  };
}

function findSections({ name, text }: DraftFile): Landmark[] {
  return text.split('\n').flatMap((line, index) => {
    const section = /^(\w+):/.exec(line)?.[1];
    return section ? { file: name, line: index + 1, section, index: null } : [];
  });
}

function findItems({ rulebook, locate }: ReadPack): Landmark[] {
  return (['events', 'actions', 'characters', 'stages'] as const).flatMap((section) =>
    (rulebook?.pack[section] ?? []).map((_, index) => {
      const { file = '', line = 1 }: Position = locate([section, index]);
      return { file, line, section, index };
    }),
  );
}

import * as z from 'zod';
import { create } from 'zustand';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Blueprint } from '../../sim/blueprints/blueprint';
import { writeShareString } from '../../sim/blueprints/share-string';

const STRINGS_KEY = 'magical-law:blueprints';
/** Folder names, by the checksum that ends a share string. */
const FOLDERS_KEY = 'magical-law:blueprint-folders';

export const LONGEST_FOLDER_NAME = 30;

interface Library {
  /** Share strings, newest first. */
  strings: string[];
  folders: Record<string, string>;
}

function readStored(): Library {
  return {
    strings: z.array(z.string()).safeParse(readLocal(STRINGS_KEY)).data ?? [],
    folders: z.record(z.string(), z.string()).safeParse(readLocal(FOLDERS_KEY)).data ?? {},
  };
}

/** The blueprints that this browser keeps for all its games. `stored` is false if it would not. */
export const useLibrary = create<Library & { stored: boolean }>(() => ({
  ...readStored(),
  stored: true,
}));

/** Another tab, or a restored backup, may have added some since they were read. */
export function refreshLibrary(): void {
  if (useLibrary.getState().stored) {
    useLibrary.setState(readStored());
  }
}

function keyOf(text: string): string {
  return text.slice(text.lastIndexOf(':'));
}

/** Empty for one that is in no folder. */
export function folderOf({ folders }: Library, text: string): string {
  return folders[keyOf(text)] ?? '';
}

function change(edit: (strings: string[]) => string[], filed: Record<string, string> = {}): void {
  refreshLibrary();
  const before = useLibrary.getState();
  const strings = [...new Set(edit(before.strings))];
  const named = strings.map(
    (text) => [keyOf(text), filed[text] ?? folderOf(before, text)] as const,
  );
  const folders = Object.fromEntries(named.filter(([, folder]) => folder !== ''));
  const stored = writeLocal(STRINGS_KEY, strings) && writeLocal(FOLDERS_KEY, folders);
  useLibrary.setState({ strings, folders, stored });
}

/** With `replaced`, it takes that one's place in the list. */
export function keepBlueprint(blueprint: Blueprint, folder: string, replaced?: string): void {
  const text = writeShareString(blueprint);
  change(
    (strings) =>
      replaced && strings.includes(replaced)
        ? strings.with(strings.indexOf(replaced), text)
        : [text, ...strings],
    folder || replaced ? { [text]: folder } : {},
  );
}

export function discardBlueprint(text: string): void {
  change((strings) => strings.filter((other) => other !== text));
}

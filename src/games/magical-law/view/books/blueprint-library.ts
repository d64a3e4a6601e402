import * as z from 'zod';
import { create } from 'zustand';
import { readLocal, writeLocal } from '../../../../shell/storage/local';
import type { Blueprint } from '../../sim/blueprints/blueprint';
import { writeShareString } from '../../sim/blueprints/share-string';

const KEY = 'magical-law:blueprints';

function readStored(): string[] | null {
  return z.array(z.string()).safeParse(readLocal(KEY)).data ?? null;
}

/** The share strings of the blueprints that this browser keeps for all its games, newest first. */
export const useLibrary = create<{ strings: string[]; stored: boolean }>(() => ({
  strings: readStored() ?? [],
  stored: true,
}));

function change(edit: (strings: string[]) => string[]): void {
  const shown = useLibrary.getState();
  // Another tab may have added some since they were read.
  const strings = edit((shown.stored ? readStored() : null) ?? shown.strings);
  useLibrary.setState({ strings, stored: writeLocal(KEY, strings) });
}

export function keepBlueprint(blueprint: Blueprint): void {
  const text = writeShareString(blueprint);
  change((strings) => [text, ...strings.filter((other) => other !== text)]);
}

export function discardBlueprint(text: string): void {
  change((strings) => strings.filter((other) => other !== text));
}

import { describeError, InputError } from '../errors';
import { finishDraft, type Simulation } from '../simulation';
import { checkEnvelope, writeSealed, type Header } from './envelope';
import { readJsonDocument, type JsonDocument } from './json-document';
import { checkWritable } from './limits';

type Saveable<State> = Pick<
  Simulation<unknown, State, unknown, unknown>,
  'id' | 'migrations' | 'save' | 'draft' | 'load'
>;

function currentHeader<State>({ id, migrations }: Saveable<State>): Header {
  return { game: id, version: migrations.length + 1, kind: 'save' };
}

/** A state, set down as cheaply as can be. Its checksum can wait, or be made in a worker. */
export interface Capture {
  header: Header;
  json: string;
  /** The lists of a draft, by key, which are left out of the JSON. */
  lists: [string, Int32Array][];
}

/** The text of a save file. */
export function writeSave<State>(simulation: Saveable<State>, state: State): string {
  return writeSealed(currentHeader(simulation), { data: simulation.save(state) });
}

export function captureSave<State>(simulation: Saveable<State>, state: State): Capture {
  const draft = simulation.draft?.(state);
  const lists = Object.entries(draft ?? {}).filter(([, value]) => value instanceof Int32Array);
  // A null keeps each list's place among the keys.
  const data = draft
    ? { ...draft, ...Object.fromEntries(lists.map(([key]) => [key, null])) }
    : simulation.save(state);
  checkWritable(data);
  return { header: currentHeader(simulation), json: JSON.stringify(data), lists };
}

/** What `save` would have given at the moment of the capture. */
export function capturedData({ json, lists }: Capture): unknown {
  const data: unknown = JSON.parse(json);
  return lists.length > 0
    ? finishDraft({ ...(data as object), ...Object.fromEntries(lists) })
    : data;
}

/** About the size of its text, and of the memory that it takes. */
export function captureSize({ json, lists }: Capture): number {
  return lists.reduce((sum, [, { byteLength }]) => sum + byteLength, json.length);
}

/** The text that `writeSave` would have given at that moment. */
export function sealCapture(capture: Capture): string {
  return writeSealed(capture.header, { data: capturedData(capture) });
}

/** Reads a save file of any released version, or throws an `InputError` that names the cause. */
export function readSave<State>(simulation: Saveable<State>, source: Uint8Array | string): State {
  return openSave(simulation, readJsonDocument(source, 'This save'));
}

export function openSave<State>(simulation: Saveable<State>, document: JsonDocument): State {
  const version = checkEnvelope(document, currentHeader(simulation));
  try {
    const pending = simulation.migrations.slice(version - 1);
    return simulation.load(pending.reduce((data, migrate) => migrate(data), document.data));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`This save is damaged: ${describeError(error)}`, { cause: error });
  }
}

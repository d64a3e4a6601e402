import { describeError, InputError } from '../errors';
import type { Simulation } from '../simulation';
import { checkEnvelope, writeSealed, type Header } from './envelope';
import { readJsonDocument, type JsonDocument } from './json-document';
import { checkWritable } from './limits';

type Saveable<State> = Pick<
  Simulation<unknown, State, unknown, unknown>,
  'id' | 'migrations' | 'save' | 'load'
>;

function currentHeader<State>({ id, migrations }: Saveable<State>): Header {
  return { game: id, version: migrations.length + 1, kind: 'save' };
}

/** A state, set down as cheaply as can be. Its checksum can wait, or be made in a worker. */
export interface Capture {
  header: Header;
  json: string;
}

/** The text of a save file. */
export function writeSave<State>(simulation: Saveable<State>, state: State): string {
  return writeSealed(currentHeader(simulation), { data: simulation.save(state) });
}

export function captureSave<State>(simulation: Saveable<State>, state: State): Capture {
  const data = simulation.save(state);
  checkWritable(data);
  return { header: currentHeader(simulation), json: JSON.stringify(data) };
}

/** The text that `writeSave` would have given at the moment of the capture. */
export function sealCapture({ header, json }: Capture): string {
  return writeSealed(header, { data: JSON.parse(json) });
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

import { describeError, InputError } from '../errors';
import type { Simulation } from '../simulation';
import { checkEnvelope, seal, type Header } from './envelope';
import { readJsonDocument, type JsonDocument } from './json-document';
import { checkTextSize } from './limits';

type Saveable<State> = Pick<
  Simulation<unknown, State, unknown, unknown>,
  'id' | 'migrations' | 'save' | 'load'
>;

function currentHeader<State>({ id, migrations }: Saveable<State>): Header {
  return { game: id, version: migrations.length + 1, kind: 'save' };
}

/** The text of a save file. */
export function writeSave<State>(simulation: Saveable<State>, state: State): string {
  const sealed = seal(currentHeader(simulation), { data: simulation.save(state) });
  return checkTextSize(JSON.stringify(sealed), 'This save');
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

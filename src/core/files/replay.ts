import * as z from 'zod';
import { InputError, parseInput } from '../errors';
import type { Recording } from '../recording';
import type { Simulation } from '../simulation';
import { checkEnvelope, seal } from './envelope';
import { readJsonDocument, type JsonDocument } from './json-document';

const REPLAY_VERSION = 1;

/** The text of a replay file. */
export function writeReplay<Options, State, Command, Event>(
  { id, rulesVersion }: Simulation<Options, State, Command, Event>,
  recording: Recording<Options, Command>,
): string {
  const header = { game: id, version: REPLAY_VERSION, kind: 'replay' } as const;
  return JSON.stringify(seal(header, { rulesVersion, ...recording }));
}

/** Reads a replay file, or throws an `InputError` that names the cause. */
export function readReplay<Options, State, Command, Event>(
  simulation: Simulation<Options, State, Command, Event>,
  source: Uint8Array | string,
): Recording<Options, Command> {
  return openReplay(simulation, readJsonDocument(source, 'This replay'));
}

export function openReplay<Options, State, Command, Event>(
  simulation: Simulation<Options, State, Command, Event>,
  document: JsonDocument,
): Recording<Options, Command> {
  checkEnvelope(document, { game: simulation.id, version: REPLAY_VERSION, kind: 'replay' });
  if (document.rulesVersion !== simulation.rulesVersion) {
    throw new InputError(
      `This replay has rulesVersion ${JSON.stringify(document.rulesVersion)}, and ` +
        `"${simulation.id}" now has ${simulation.rulesVersion}. ` +
        'It plays only in the release that recorded it.',
    );
  }
  const step = z.int().nonnegative();
  const schema = z.object({
    start: z.union([
      z.object({ save: z.string() }),
      z.object({ options: simulation.optionsSchema }),
    ]),
    steps: step,
    commands: z.array(z.tuple([step, simulation.commandSchema])),
    hashes: z.array(z.tuple([step, z.string()])),
    hash: z.string(),
  });
  return parseInput(schema, document, 'This replay') as Recording<Options, Command>;
}

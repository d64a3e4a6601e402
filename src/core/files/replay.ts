import * as z from 'zod';
import { parseInput } from '../errors';
import { MAX_KEYFRAMES } from '../recorder';
import type { Recording } from '../recording';
import type { Simulation } from '../simulation';
import { checkEnvelope, writeSealed, type Header } from './envelope';
import { readJsonDocument, type JsonDocument } from './json-document';

const REPLAY_VERSION = 2;

function currentHeader({ id }: { id: string }): Header {
  return { game: id, version: REPLAY_VERSION, kind: 'replay' };
}

/** The text of a replay file. */
export function writeReplay<Options, State, Command, Event>(
  simulation: Simulation<Options, State, Command, Event>,
  recording: Recording<Options, Command>,
): string {
  return writeSealed(currentHeader(simulation), recording);
}

/** Reads a replay file of any released version, or throws an `InputError` that names the cause. */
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
  const version = checkEnvelope(document, currentHeader(simulation));
  const sameRules = document.rulesVersion === simulation.rulesVersion;
  const lastStep = typeof document.steps === 'number' ? document.steps : Infinity;
  const timeline = <Value>(value: z.ZodType<Value>): z.ZodArray<z.ZodType<[number, Value]>> =>
    z
      .array(z.tuple([z.int().min(0).max(lastStep), value]) as z.ZodType<[number, Value]>)
      .refine(isInOrder, 'its steps are out of order');
  const schema = z.object({
    rulesVersion: z.int().positive(),
    start: z.union([
      z.object({ save: z.string() }),
      z.object({ options: simulation.optionsSchema }),
    ]),
    steps: z.int().nonnegative(),
    // Playback skips a command that only other rules knew.
    commands: timeline<unknown>(sameRules ? simulation.commandSchema : z.unknown()),
    keyframes: timeline(z.string()).max(MAX_KEYFRAMES),
    hashes: timeline(z.string()),
    hash: z.string(),
  });
  const content = version === 1 ? { ...document, keyframes: [] } : document;
  return parseInput(schema, content, 'This replay') as Recording<Options, Command>;
}

function isInOrder(entries: readonly [number, unknown][]): boolean {
  return entries.every(([step], index) => step >= (entries[index - 1]?.[0] ?? 0));
}

import { playBot } from '../../src/core/bots';
import { describeError, InputError } from '../../src/core/errors';
import { writeSealed } from '../../src/core/files/envelope';
import { readSave } from '../../src/core/files/save';
import type { AnyHarness } from '../../src/core/harness';
import { createRandom, nextInteger } from '../../src/core/random';
import { Runner } from '../../src/core/runner';

type Path = string[];
type Edit = [Path, unknown][];

const SEED = 'edits';
const PLAYED_SECONDS = 3;
const PLAYED_TURNS = 8;
const ODD_VALUES = {
  number: [0, 1, -1, 1e9],
  string: ['', 'constructor'],
  list: [[]],
  other: [null],
};
const PROGRAM_FAULT =
  /Cannot (read|set|destructure) prop|is not a function|is not iterable|Invalid (typed )?array length/;

/**
 * Edits a save as a player might, and mends its checksum. Each result must be refused by name, or
 * else play on and save again. Gives those that do neither, trying about `count` edits.
 */
export function findBadEdits(harness: AnyHarness, save: string, count: number): string[] {
  const { game, version, kind, data } = JSON.parse(save);
  return sample(listEdits(data), count).flatMap((edit) => {
    const edited = structuredClone(data);
    for (const [path, value] of edit) {
      follow(edited, path.slice(0, -1))[path.at(-1)] = value;
    }
    const fault = findFault(harness, writeSealed({ game, version, kind }, { data: edited }));
    const names = edit.map(([path, value]) => `${path.join('.')} = ${JSON.stringify(value)}`);
    return fault ? `${names.join(', ')}: ${fault}` : [];
  });
}

function findFault({ simulation, text, bots }: AnyHarness, save: string): string | null {
  let stage = 'loading';
  try {
    const runner = new Runner(simulation, { save });
    stage = 'playing';
    text.summarize(runner.state);
    const steps = simulation.ticksPerSecond
      ? simulation.ticksPerSecond * PLAYED_SECONDS
      : PLAYED_TURNS;
    playBot(runner, bots.random(SEED), steps);
    text.summarize(runner.state);
    stage = 'saving again';
    readSave(simulation, runner.save());
    return null;
  } catch (error) {
    const message = describeError(error);
    const isRefusal =
      stage === 'loading' && error instanceof InputError && !PROGRAM_FAULT.test(message);
    return isRefusal ? null : `${stage}: ${message}`;
  }
}

/** The shallow fields first, since those are the ones that a player finds. */
function listEdits(data: object): Edit[] {
  const paths = listPaths(data, []).sort((a, b) => a.length - b.length);
  const single = paths.flatMap((path) => {
    const value = follow(data, path);
    const values = ODD_VALUES[Array.isArray(value) ? 'list' : typeof value] ?? ODD_VALUES.other;
    const changes = typeof value === 'boolean' ? [!value] : values;
    return changes.filter((odd) => odd !== value).map((odd) => [[path, odd]]);
  });
  // Two numbers that are checked against each other can be wrong together.
  const numbers = paths.filter(
    (path) => path.length === 1 && typeof data[path[0]] === 'number' && data[path[0]] !== 0,
  );
  const pairs = numbers.flatMap((first, index) =>
    numbers.slice(index + 1).map((second) => [
      [first, 0],
      [second, 0],
    ]),
  );
  return [...single, ...pairs].sort((a, b) => a[0][0].length - b[0][0].length);
}

/** Every field, though of a long list or table only the first and last entries. */
function listPaths(value: unknown, path: Path): Path[] {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const isLong = keys.length > (Array.isArray(value) ? 6 : path.length === 0 ? Infinity : 24);
  return (isLong ? [keys[0], keys.at(-1)] : keys).flatMap((key) => [
    [...path, key],
    ...listPaths(value[key], [...path, key]),
  ]);
}

function follow(data, path: Path) {
  return path.reduce((holder, key) => holder[key], data);
}

/** The first of them, and as many again drawn from the rest. */
function sample(edits: Edit[], count: number): Edit[] {
  const random = createRandom(SEED);
  const chosen = edits.splice(0, count / 2);
  while (chosen.length < count && edits.length > 0) {
    chosen.push(...edits.splice(nextInteger(random, 0, edits.length - 1), 1));
  }
  return chosen;
}

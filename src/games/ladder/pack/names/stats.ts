import { describeValue, type Place, type Problems } from '../problems';
import { FIRST_STAT_SLOT, humanize, type StatField } from '../rulebook';
import type { Character, Pack, Stat, Value } from '../schema';
import { TYPE_NAMES, typeOfValue } from '../values';
import { checkId, findIdFault } from './ids';

const ENGINE_ROOTS = ['turn', 'stage', 'stageTurns', 'seen', 'lastSeen', 'since', 'chose'];

function isEnginePath(path: string): boolean {
  const [root = '', ...rest] = path.split('.');
  const isWhole = root === 'turn' || root.startsWith('stage');
  return ENGINE_ROOTS.includes(root) && isWhole === (rest.length === 0);
}

/** The pack's stats, then each character's copy of the relationship stats, in slot order. */
export function compileStats(pack: Pack, problems: Problems): StatField[] {
  const own = Object.entries(pack.state ?? {}).map(([path, stat]) => {
    checkStatPath(path, problems);
    return describeStat(path, stat, ['state', path], problems);
  });
  const shared = Object.entries(pack.relationshipStats ?? {}).map(([name, stat]) => {
    checkId(name, ['relationshipStats', name], problems);
    return describeStat(name, stat, ['relationshipStats', name], problems);
  });
  const related = (pack.characters ?? []).flatMap((character, index) =>
    relate(character, shared, ['characters', index, 'initial'], problems),
  );
  const relatedPaths = new Set(related.map((stat) => stat.path));
  for (const { path, place } of own.filter((stat) => relatedPaths.has(stat.path))) {
    problems.error('duplicate-id', place, `"${path}" is already made by relationshipStats.`);
  }
  return [...own, ...related].map((stat, index) => ({ ...stat, slot: FIRST_STAT_SLOT + index }));
}

function checkStatPath(path: string, problems: Problems): void {
  const fault = path.split('.').map(findIdFault).find(Boolean);
  if (fault) {
    problems.error(
      'bad-id',
      ['state', path],
      `"${path}" can't be a path, because of one of its parts: ${fault}`,
    );
  } else if (isEnginePath(path)) {
    problems.error(
      'read-only-path',
      ['state', path],
      `The engine keeps "${path}" itself. Give this stat another path.`,
    );
  }
}

function describeStat(path: string, definition: Stat, place: Place, problems: Problems): StatField {
  const { initial, min, max } = definition;
  const bound = (['min', 'max'] as const).find((key) => definition[key] !== undefined);
  // Only a number has a range, so beside one, text is an expression.
  const type = bound && typeof initial === 'string' ? 'number' : typeOfValue(initial);
  const stat: StatField = {
    path,
    slot: 0,
    type,
    source: 'stat',
    definition,
    place,
    label: definition.label ?? humanize(path.split('.').at(-1) ?? path),
    initial,
    start: null,
    limits: null,
    // Even an open range has ends, or a sum could reach Infinity, which no save can hold.
    min: typeof min === 'number' ? min : Number.MIN_SAFE_INTEGER,
    max: typeof max === 'number' ? max : Number.MAX_SAFE_INTEGER,
    hidden: definition.hidden ?? (type === 'boolean' || type === 'text'),
    character: null,
    formerPaths: definition.formerly ?? [],
  };
  if (type !== 'number' && bound) {
    const message = `Only a number has a range, and "${path}" starts as ${describeValue(stat.initial)}.`;
    problems.error('wrong-type', [...place, bound], message);
  } else if (stat.min > stat.max) {
    problems.error(
      'bad-value',
      [...place, 'min'],
      `"min" is ${stat.min}, which is above "max", ${stat.max}.`,
    );
  } else {
    checkInitial(stat, stat.initial, [...place, 'initial'], problems);
  }
  return stat;
}

function checkInitial(stat: StatField, value: Value, place: Place, problems: Problems): void {
  const isExpression = stat.type === 'number' && typeof value === 'string';
  if (typeOfValue(value) !== stat.type && !isExpression) {
    problems.error(
      'wrong-type',
      place,
      `"${stat.path}" is ${TYPE_NAMES[stat.type]}, but this is ${describeValue(value)}.`,
    );
  } else if (typeof value === 'number' && (value < stat.min || value > stat.max)) {
    const limit =
      value < stat.min ? `below its "min", ${stat.min}` : `above its "max", ${stat.max}`;
    problems.error('bad-value', place, `"${stat.path}" would start at ${value}, ${limit}.`);
  }
}

function relate(
  character: Character,
  shared: StatField[],
  place: Place,
  problems: Problems,
): StatField[] {
  const initials = new Map(Object.entries(character.initial ?? {}));
  const names = shared.map((stat) => stat.path);
  for (const [name, value] of initials) {
    const stat = shared[names.indexOf(name)];
    if (stat) {
      checkInitial(stat, value, [...place, name], problems);
    } else {
      problems.error(
        'undeclared-path',
        [...place, name],
        `There is no relationship stat "${name}".${problems.suggest(name, names)}`,
      );
    }
  }
  const ids = [character.id, ...(character.formerly ?? [])];
  return shared.map((stat) => {
    const [path = '', ...formerPaths] = ids.flatMap((id) =>
      [stat.path, ...stat.formerPaths].map((name) => `relationships.${id}.${name}`),
    );
    return {
      ...stat,
      path,
      formerPaths,
      character,
      initial: initials.get(stat.path) ?? stat.initial,
    };
  });
}

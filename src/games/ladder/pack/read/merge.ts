import { isMap, type Place } from '../problems';

/** What one file gives to a place in the pack. */
export interface Contribution<Source> {
  source: Source;
  value: unknown;
  /** The place inside that file. */
  place: Place;
}

/** Below these, a second definition is a mistake and not an addition. */
const WHOLE_ENTRIES = new Set<unknown>(['state', 'relationshipStats']);
const MAX_MERGE_DEPTH = 3;

function descend<Source>(parts: Contribution<Source>[], key: string): Contribution<Source>[] {
  return parts.flatMap(({ source, value, place }) =>
    isMap(value) && Object.hasOwn(value, key)
      ? [{ source, value: value[key], place: [...place, key] }]
      : [],
  );
}

/** Joins lists and merges maps. `onRepeat` hears of each value that an earlier file already gave. */
export function merge<Source>(
  parts: Contribution<Source>[],
  onRepeat: (repeat: Contribution<Source>, first: Source) => void,
): unknown {
  const [first, ...others] = parts.filter(({ value }) => value !== null);
  if (!first || others.length === 0) {
    return first?.value ?? null;
  }
  const values = [first, ...others].map(({ value }) => value);
  const isWhole =
    first.place.length >= MAX_MERGE_DEPTH ||
    (first.place.length > 1 && WHOLE_ENTRIES.has(first.place[0]));
  if (!isWhole && values.every(Array.isArray)) {
    return values.flat();
  }
  if (!isWhole && values.every(isMap)) {
    const keys = new Set(values.flatMap(Object.keys));
    return Object.fromEntries([...keys].map((key) => [key, merge(descend(parts, key), onRepeat)]));
  }
  others
    .filter(({ place }) => place[0] !== '$schema')
    .forEach((repeat) => onRepeat(repeat, first.source));
  return first.value;
}

/** The reverse: the file that a place in the merged pack came from, and the place inside it. */
export function trace<Source>(
  parts: Contribution<Source>[],
  [key, ...rest]: Place,
): Contribution<Source> | undefined {
  if (typeof key === 'string') {
    return trace(descend(parts, key), rest) ?? parts[0];
  }
  let index = key ?? 0;
  for (const part of key === undefined ? [] : parts) {
    const length = Array.isArray(part.value) ? part.value.length : 0;
    if (index < length) {
      return { ...part, place: [...part.place, index, ...rest] };
    }
    index -= length;
  }
  return parts[0];
}

import { MAX_CONDITION_DEPTH, MAX_PACK_BYTES, MAX_PACK_MEBIBYTES } from '../../content/limits';
import type { Place, Problems } from '../problems';

// Each level of `all` or `any` is a map and a list, and a few levels lead down to a condition.
const MAX_DEPTH = 2 * MAX_CONDITION_DEPTH + 16;
const LEAST_BYTES_PER_VALUE = 4;
const SHOWN_DEPTH = 6;

export const TOO_LARGE = `This pack is too large: the limit is ${MAX_PACK_MEBIBYTES} MiB.`;
export const TOO_DEEP = `This is nested too deeply: conditions may go ${MAX_CONDITION_DEPTH} levels deep.`;

/** Refuses what no recursive reader should be given: endless nesting, cycles and exploding aliases. */
export function checkSize(data: unknown, problems: Problems): boolean {
  const place: Place[number][] = [];
  let bytes = 0;

  function fits(value: unknown): boolean {
    bytes += typeof value === 'string' ? value.length + 1 : LEAST_BYTES_PER_VALUE;
    if (bytes > MAX_PACK_BYTES) {
      problems.error('too-large', [], `${TOO_LARGE} Each YAML alias counts as a full copy.`);
      return false;
    }
    if (place.length > MAX_DEPTH) {
      problems.error('too-deep', place.slice(0, SHOWN_DEPTH), TOO_DEEP);
      return false;
    }
    if (Array.isArray(value)) {
      return value.every((item, index) => partFits(index, item));
    }
    const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    return entries.every(([key, item]) => partFits(key, item));
  }

  function partFits(key: string | number, value: unknown): boolean {
    place.push(key);
    const result = fits(value);
    place.pop();
    return result;
  }

  return fits(data);
}

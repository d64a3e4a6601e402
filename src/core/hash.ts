import { checkWritable } from './files/limits';

/** Two independent 32-bit digests of a text. Guards against accidents, not against forgery. */
export function hashWords(text: string): [number, number] {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [avalanche(first ^ text.length), avalanche(second + first)];
}

/** MurmurHash3's finaliser: every input bit reaches every output bit. */
export function avalanche(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Sixteen hex digits for JSON data, whatever the order of its keys. */
export function hashData(data: unknown): string {
  checkWritable(data);
  return hashWords(JSON.stringify(sortKeys(data)))
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** A copy for `JSON.stringify`, which is several times slower when it is given a replacer. */
function sortKeys(value: unknown): unknown {
  if (!isNested(value)) {
    return value;
  }
  if (Array.isArray(value)) {
    return value.some(isNested) ? value.map(sortKeys) : value;
  }
  const sorted: Record<string, unknown> = Object.hasOwn(value, '__proto__')
    ? Object.create(null)
    : {};
  for (const key of Object.keys(value).sort()) {
    sorted[key] = sortKeys((value as Record<string, unknown>)[key]);
  }
  return sorted;
}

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
  return hashWords(JSON.stringify(data, sortKeys))
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}

function sortKeys(key: string, value: unknown): unknown {
  // JSON would write these as null, and the save would fail only when someone came to load it.
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new Error(`"${key}" is ${value}, which can't be saved.`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return value;
  }
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

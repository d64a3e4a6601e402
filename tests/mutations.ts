import { seal } from '../src/core/files/envelope';
import { nextInteger, pick, type Random } from '../src/core/random';

const ODD_VALUES = [null, -1, 0, 0.5, 1e9, '', 'unknown', '__proto__', true, [], {}];

/** Damages a file as disks and clipboards do: a byte changed, a run lost or repeated, an end cut. */
export function mutateBytes(text: string, random: Random): Uint8Array {
  const bytes = Buffer.from(text);
  const start = nextInteger(random, 0, bytes.length - 1);
  const end = Math.min(bytes.length, start + nextInteger(random, 1, 40));
  return pick(random, [
    () => bytes.fill(nextInteger(random, 0, 255), start, start + 1),
    () => bytes.fill(0, start, end),
    () => bytes.subarray(0, start),
    () => Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]),
    () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(start)]),
  ])();
}

/** Replaces or removes one value somewhere inside the data, in place. */
export function mutateValue(data: object, random: Random): void {
  let holder = data;
  let key = pick(random, Object.keys(holder));
  while (Object.keys(Object(holder[key])).length > 0 && typeof holder[key] === 'object') {
    if (nextInteger(random, 0, 5) === 0) {
      break;
    }
    holder = holder[key];
    key = pick(random, Object.keys(holder));
  }
  if (nextInteger(random, 0, 5) === 0) {
    delete holder[key];
  } else {
    holder[key] = structuredClone(pick(random, ODD_VALUES));
  }
}

/** Changes one value of a save or replay and mends the checksum, to reach the checks behind it. */
export function mutateSealed(text: string, random: Random): string {
  const { game, version, kind, checksum: _, ...body } = JSON.parse(text);
  mutateValue(body, random);
  return JSON.stringify(seal({ game, version, kind }, body));
}

/** The same JSON as a tool that sorts keys would write it, or one that sorts them backward. */
export function reorderKeys(text: string, direction: 1 | -1): string {
  return JSON.stringify(JSON.parse(text), (_, value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value).sort(([a], [b]) => (a < b ? -direction : direction)),
        )
      : value,
  );
}

import { isMap } from '../problems';

const MAX_JOINED_ITEMS = 100;
export const LINE_LISTS = new Set<unknown>(['effects', 'requires', 'visible', 'all', 'any']);

export function mayBeCut(item: unknown): boolean {
  return typeof item === 'string' ? item.includes('(') : !isMap(item) || !('path' in item);
}

/** In a list, YAML cuts `min(a, b)` at its comma and reads `a ? b : c` as a map. This undoes both. */
export function rejoinLines(items: unknown[]): unknown[] {
  const lines = Array.from(items, (item) => {
    const [pair, other] = isMap(item) ? Object.entries(item) : [];
    return pair && !other && pair[0].includes('?') && !isMap(pair[1])
      ? `${pair[0]} : ${pair[1]}`
      : item;
  });
  const depthOf = (line: unknown): number =>
    String(line).split('(').length - String(line).split(')').length;
  const joined: unknown[] = [];
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    let last = first;
    let depth = typeof line === 'string' && /\w\(/.test(line) ? depthOf(line) : 0;
    while (
      depth > 0 &&
      last < Math.min(lines.length - 1, first + MAX_JOINED_ITEMS) &&
      !isMap(lines[last + 1])
    ) {
      depth += depthOf(lines[++last]);
    }
    const isCut = last > first && depth === 0;
    joined.push(isCut ? lines.slice(first, last + 1).join(', ') : line);
    first = isCut ? last : first;
  }
  return joined;
}

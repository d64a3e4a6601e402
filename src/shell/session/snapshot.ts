/**
 * Copies `live`, reusing each part of `previous` that is still equal. A simulation mutates in place,
 * and React sees a change only as a new object; this turns the one into the other.
 */
export function snapshot<Value>(live: Value, previous: unknown): Value {
  if (Array.isArray(live)) {
    return snapshotList(live, previous) as Value;
  }
  if (isRecord(live)) {
    return snapshotRecord(live, previous) as Value;
  }
  if (live instanceof Map || live instanceof Set || ArrayBuffer.isView(live)) {
    const items = (collection: unknown): unknown[] => [...(collection as Iterable<unknown>)];
    const before = previous?.constructor === live.constructor ? items(previous) : null;
    return snapshotList(items(live), before) === before
      ? (previous as Value)
      : structuredClone(live);
  }
  return live;
}

function snapshotList(live: readonly unknown[], previous: unknown): unknown[] {
  const before: unknown[] | null = Array.isArray(previous) ? previous : null;
  const copy = live.map((item, index) => snapshot(item, before?.[index]));
  const same =
    before?.length === copy.length && copy.every((item, index) => Object.is(item, before[index]));
  return same ? before : copy;
}

function snapshotRecord(live: Record<string, unknown>, previous: unknown): object {
  const before = isRecord(previous) ? previous : null;
  const entries = Object.entries(live).map(
    ([key, value]) => [key, snapshot(value, before?.[key])] as const,
  );
  const same =
    before !== null &&
    Object.keys(before).length === entries.length &&
    entries.every(([key, value]) => key in before && Object.is(value, before[key]));
  return same ? before : Object.fromEntries(entries);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) {
    return false;
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

import { describe, expect, it } from 'vitest';
import { snapshot } from './snapshot';

const createState = () => ({
  cash: NaN,
  people: [{ name: 'Ada' }, { name: 'Bo' }],
  seen: new Map([['a', { count: 1 }]]),
  field: new Float32Array(2),
});

describe('snapshot', () => {
  it('is the very same object while nothing changes', () => {
    const live = createState();
    const first = snapshot(live, undefined);
    expect(first).toEqual(live);
    expect(snapshot(live, first)).toBe(first);
  });

  it('sees changes made in place, and keeps the parts that stayed', () => {
    const live = createState();
    const first = snapshot(live, undefined);
    live.people[1].name = 'Bob';
    live.seen.get('a').count++;
    live.field[1] = 3;
    const second = snapshot(live, first);
    expect(first).toEqual(createState());
    expect(second).toEqual(live);
    expect(second.people[0]).toBe(first.people[0]);
  });

  it('sees an entry or a key go', () => {
    expect(snapshot([1], [1, 2])).toEqual([1]);
    expect(snapshot({ a: undefined }, { b: 1 })).toStrictEqual({ a: undefined });
  });
});

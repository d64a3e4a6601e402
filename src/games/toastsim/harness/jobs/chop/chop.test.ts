import { describe, expect, it } from 'vitest';
import { BOARD } from '../../../content/jobs/chop/cutting';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { openKitchen, openMenu, perform, stats, visit, type Kitchen } from '../../cook/kitchen';
import { verbsOf } from '../../verbs';

const ONION = { kind: 'chop', item: 'onion' } as const;
const TOMATO = { kind: 'chop', item: 'tomato' } as const;

function row(kitchen: Kitchen, label: string) {
  return stats(kitchen).find((found) => found.label === label)!;
}

function strokes(kitchen: Kitchen, xs: number[], speed = 5, fromY = 1.1) {
  const work = visit(kitchen, 'chop', 'board');
  for (const x of xs) {
    perform(kitchen, (cook) =>
      cook.drag(
        [
          { x, y: fromY },
          { x, y: -1.1 },
        ],
        speed,
      ),
    );
  }
  return work;
}

describe('the prep bench', () => {
  it('makes even dice of even cuts, and uneven dice of crowded ones', () => {
    const even = verbsOf(openKitchen('a', [ONION])).chop();
    expect(even.pieces).toBe(25);
    expect(even.cv).toBeLessThan(0.15);
    const kitchen = openKitchen('a', [ONION]);
    strokes(kitchen, [-0.7, -0.55, -0.4, -0.25]);
    expect(row(kitchen, 'Regularity').score).toBeLessThan(0.2);
  });

  it('leaves whole what a stroke does not go through', () => {
    expect(strokes(openKitchen('a', [ONION]), [0], 5, 0).cutting.pieces).toHaveLength(1);
  });

  it('tears under a wobbling blade', () => {
    const kitchen = openKitchen('a', [ONION]);
    verbsOf(kitchen).chop({ wobble: 0.12 });
    expect(row(kitchen, 'Wobble')).toMatchObject({ reading: '8 of 8 torn' });
    expect(row(kitchen, 'Wobble').score).toBeLessThan(0.5);
  });

  it('flings bits off the board only when the strokes are hasty', () => {
    const flung = (speed: number) =>
      strokes(openKitchen('a', [ONION]), [-0.3, 0.3], speed).cutting.flung;
    expect(flung(6)).toBe(0);
    expect(flung(25)).toBeGreaterThan(0.1);
  });

  it('brings tears to a cook who dawdles over an onion, until the towel is held', () => {
    const kitchen = openKitchen('a', [ONION]);
    const work = strokes(kitchen, [-0.54, -0.18, 0.18, 0.54]);
    perform(kitchen, (cook) => cook.wait(10));
    expect(work.sting).toBeGreaterThan(BOARD.blinded);
    perform(kitchen, function* (cook) {
      yield* cook.put(BOARD.towel, true);
      yield* cook.wait(BOARD.towel.seconds + 0.1);
    });
    expect(work.sting).toBeLessThan(0.05);
  });

  it('merges several steps as the worst variation and the summed mess', () => {
    const kitchen = openKitchen('a', [ONION, TOMATO]);
    const verbs = verbsOf(kitchen);
    const [first, second] = [verbs.chop(), verbs.chop({ count: 5 })];
    expect(Math.min(first.mess, second.mess)).toBeGreaterThan(0);
    expect(first.cv).not.toBeCloseTo(second.cv, 2);
    expect(row(kitchen, 'Regularity').meter?.value).toBe(Math.max(first.cv, second.cv));
    expect(row(kitchen, 'Mess').meter?.value).toBeCloseTo(first.mess + second.mess, 9);
  });
});

describe('bruschetta', () => {
  it('roasts evenly only if the dish is turned', () => {
    const [turned, left] = [true, false].map((turn) =>
      verbsOf(openKitchen('a', [{ kind: 'roast' }])).roast({ turn }),
    );
    expect(turned!.stdev).toBeLessThan(0.05);
    expect(left!.stdev).toBeGreaterThan(0.14);
  });

  it('keeps the board shut until the tomatoes are roasted', () => {
    const verbs = verbsOf(openKitchen('a', [{ kind: 'roast' }, TOMATO]));
    expect(() => verbs.chop()).toThrow('Roast the tomatoes first');
  });

  it('marks down a topping that is tipped in one heap', () => {
    const kitchen = openKitchen('a', [{ kind: 'topping', bread: 'sourdough' }]);
    perform(kitchen, function* (cook) {
      for (let piece = 0; piece < ASSEMBLY.pieces; piece++) {
        yield* cook.tap(ASSEMBLY.bowl);
        yield* cook.tap(ASSEMBLY.toast);
      }
    });
    expect(kitchen.state.shift.tickets[0].works[0].placed).toHaveLength(ASSEMBLY.pieces);
    expect(row(kitchen, 'Topping').score).toBeLessThan(0.1);
  });

  it('keeps its load on a spoon that is held still', () => {
    const kitchen = openKitchen('a', [{ kind: 'topping', bread: 'sourdough' }]);
    perform(kitchen, function* (cook) {
      yield* cook.put(ASSEMBLY.bowl, true);
      yield* cook.put(ASSEMBLY.toast);
      yield* cook.wait(5);
    });
    expect(kitchen.state.shift.tickets[0].works[0].spoon).toBe(ASSEMBLY.spoonful);
  });

  it('is made from start to finish by its verb', () => {
    expect(verbsOf(openMenu('a', { mode: 'day', id: '14' })).bruschetta().grade).toBe('S');
  });
});

import { describe, expect, it } from 'vitest';
import { ASSEMBLY } from '../content/jobs/topping/assembly';
import { DISHES } from '../content/menu/dishes';
import { JUICE } from '../content/menu/orders';
import { gradeOf, markOf } from '../sim/judge/verdict';
import { routeOf } from '../sim/shift/route';
import { openKitchen, perform, stats, verdictOf, visit } from './cook/kitchen';
import { measure } from './experiments';
import { loadKnife } from './jobs/toast/spreading';
import { toast } from './jobs/toast/toast';
import { verbsOf } from './verbs';

const rowOf = (kitchen, id) => stats(kitchen).find((row) => row.id === id);
const wait = (kitchen, seconds) => perform(kitchen, (cook) => cook.wait(seconds));

describe('a dish that is not what was ordered fails', () => {
  it.each(['1', '8'])('bread, on day %s', (day) => {
    expect(measure('day', { day, toastSeconds: 0.1 }).grade).toBe('F');
  });

  it('toast with a dab of its spread', () => {
    const kitchen = openKitchen('a', DISHES['first-toast']);
    toast(kitchen);
    const work = visit(kitchen, 'toast', 'bench');
    perform(kitchen, function* (cook) {
      yield* loadKnife(cook, work, 0.01);
      yield* cook.drag([
        { x: 0, y: 0 },
        { x: 0.1, y: 0 },
      ]);
    });
    expect(verdictOf(kitchen).grade).toBe('F');
  });

  it('an empty glass, which is not ticked for pips', () => {
    const kitchen = openKitchen('a', [JUICE]);
    kitchen.send({ type: 'act', action: 'discard' });
    kitchen.send({ type: 'act', action: 'discard' });
    expect(verdictOf(kitchen)).toMatchObject({
      grade: 'F',
      rows: [{ score: 0 }, { score: 0 }, {}],
    });
  });

  it('a raw steak that is barely carved, which is not ticked as hot or as even', () => {
    const kitchen = openKitchen('a', [{ kind: 'steak', doneness: 'medium' }]);
    const verbs = verbsOf(kitchen);
    verbs.foodIn();
    verbs.plate();
    visit(kitchen, 'steak', 'carving');
    for (const x of [-0.78, -0.68, -0.58]) {
      perform(kitchen, (cook) =>
        cook.drag([
          { x, y: 0.8 },
          { x, y: -0.8 },
        ]),
      );
    }
    expect(rowOf(kitchen, 'heat')).toMatchObject({ score: 0, reading: 'never hot' });
    expect(rowOf(kitchen, 'sides').score).toBe(0);
    expect(gradeOf(markOf([rowOf(kitchen, 'slices')]))).toBe('F');
  });

  it('cinders, which are not ticked for turning', () => {
    const kitchen = openKitchen('a', [{ kind: 'roast' }]);
    verbsOf(kitchen).roast({ turn: false, until: 1.14 });
    expect(rowOf(kitchen, 'turning').score).toBe(0);
    expect(verdictOf(kitchen).grade).toBe('F');
  });
});

it.each([
  [{ day: '5', dawdle: 30 }, /[CDF]/],
  [{ day: '14', late: 600 }, /[CDF]/],
  [{ day: 'mushrooms', late: 600 }, /[CDF]/],
  [{ day: '13', late: 600 }, /[CDF]/],
  [{ day: '15', plan: 'serial' }, /[AB]/],
])('%o is marked down', (parameters, grades) => {
  expect(measure('day', parameters).grade).toMatch(grades);
});

it('shuts a station once its food has gone on', () => {
  const kitchen = openKitchen('a', DISHES.bruschetta);
  const verbs = verbsOf(kitchen);
  verbs.roast();
  verbs.chop();
  expect(() => verbs.roast()).toThrow('gone on to its next step');
  verbs.chop();
  toast(kitchen);
  visit(kitchen, 'topping', 'assembly');
  perform(kitchen, (cook) => cook.tap(ASSEMBLY.bowl));
  wait(kitchen, 0.1);
  const open = routeOf(kitchen.state.shift, 0).filter(({ locked }) => !locked);
  expect(open.map(({ station }) => station)).toEqual(['assembly']);
});

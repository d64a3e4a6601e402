import { describe, expect, it } from 'vitest';
import { packOf, send, start, statsOf } from '../../../../../tests/ladder/fixture';
import { readSave, writeSave } from '../../../../core/files/save';
import { playtest } from '../../harness/playtest/playtest';
import { NO_LEGACY } from '../../sim/career/legacy';
import { simulation } from '../../sim/simulation';
import { listMet } from '../../text/people';
import { readPackFiles } from '../read/read';
import { compilePack } from '../validate/compile-pack';
import { validatePack } from '../validate/validate';

const gameOf = (state, effects: string[] = [], rest = {}) =>
  packOf([{ options: [{ id: 'ok', label: 'OK', effects }] }], { state, ...rest });
const problemsOf = (pack) =>
  validatePack(pack).problems.filter(({ code }) => code !== 'unread-stat');

function statsAfter(pack, turns = 1) {
  let career = start(pack);
  for (let turn = 0; turn < turns; turn++) {
    send(career, { type: 'choose', option: 'ok' });
    career = readSave(simulation, writeSave(simulation, career));
  }
  return statsOf(career);
}

describe('an initial that is an expression', () => {
  const state = {
    might: { initial: '3d6', min: 0, carry: true },
    hp: { initial: 'might * 2 + past.careers', min: 0 },
  };

  it('is rolled from the seed, in order, in a career and in a playtest', () => {
    const roll = (seed) => statsOf(start(gameOf(state), { seed }));
    const rolls = [...'abcdefghij'].map(roll);
    expect(rolls.every(({ might, hp }) => might >= 3 && might <= 18 && hp === might * 2)).toBe(
      true,
    );
    expect(new Set(rolls.map(({ might }) => might)).size).toBeGreaterThan(3);
    expect(roll('a')).toEqual(rolls[0]);
    const [might] = playtest(compilePack(gameOf(state)), { runs: 30, turns: 1 }).stats;
    expect(might.max - might.min).toBeGreaterThan(3);
  });

  it('gives way to what is carried, and reads it', () => {
    const carried = { ...NO_LEGACY, careers: 1, stats: { might: 40 } };
    expect(statsOf(start(gameOf(state), { carried }))).toEqual({ might: 40, hp: 81 });
  });

  it('may be a character’s own, who is not met for that', () => {
    const career = start(
      gameOf({}, [], {
        relationshipStats: { trust: { initial: '1d6', min: 0 }, awe: { initial: 0 } },
        characters: [{ id: 'ada', name: 'Ada', initial: { awe: 'relationships.@.trust + 100' } }],
      }),
    );
    const stats = statsOf(career);
    expect(stats['relationships.ada.awe']).toBe(stats['relationships.ada.trust'] + 100);
    expect(listMet(career)).toEqual([]);
  });

  it('is text without a range, and is named as a doubt', () => {
    const pack = gameOf({ damage: { initial: '1d6' }, job: { initial: 'part-time' } });
    expect(statsOf(start(pack))).toEqual({ damage: '1d6', job: 'part-time' });
    expect(problemsOf(pack)).toMatchObject([{ code: 'ambiguous', path: 'state.damage.initial' }]);
  });

  it('may hold a function between braces, in YAML', () => {
    const content = `{ id: t, startingStage: s, state: { a: { initial: max(2, min(7, 9)), min: 0 } },
      events: [{ id: e, stage: s, weight: clamp(a, 1, 5), description: D, options: [{ id: o, label: O }] }] }`;
    expect(statsOf(start(readPackFiles([{ name: 'a.yaml', content }]).rulebook.pack))).toEqual({
      a: 7,
    });
  });

  it('counts in what can be reached', () => {
    const codes = (least) =>
      problemsOf(packOf([{}, { requires: [`might >= ${least}`] }], { state })).map(
        ({ code }) => code,
      );
    expect(codes(18)).toEqual([]);
    expect(codes(19)).toContain('unreachable-event');
  });
});

describe('a limit that is an expression', () => {
  const state = {
    hp: { initial: 'most', min: 0, max: 'most' },
    most: { initial: 20, max: 'level * 10' },
    level: { initial: 2 },
  };

  it.each([
    [['hp add 5'], 20],
    [['level add 1', 'most add 99', 'hp add 5'], 25],
    [['level add -1'], 10],
    [['level add -1', 'level add 1'], 10],
    [['level set -3'], 0],
  ])('holds through %j', (effects, hp) => {
    expect(statsAfter(gameOf(state, effects)).hp).toBe(hp);
  });

  it('follows the turn', () => {
    expect(statsAfter(gameOf({ age: { initial: 0, min: 'turn / 2' } }), 4).age).toBe(2.5);
  });

  it('stops the stat that is changed, where two share a pool', () => {
    const pool = { a: { initial: 4, max: '10 - b' }, b: { initial: 4, max: '10 - a' } };
    expect(statsAfter(gameOf(pool, ['b add 5']))).toEqual({ a: 4, b: 6 });
  });
});

it.each([
  [{ a: { initial: 0, max: 'a + 1' } }, 'from itself'],
  [{ a: { initial: 'a + 1', min: 0 } }, 'from itself'],
  [{ a: { initial: 'b', min: 0 }, b: { initial: '1d6', min: 0 } }, 'put it above "a"'],
  [{ a: { initial: 0, max: '1d6' } }, 'only in effects'],
  [{ a: { initial: 0, max: 'levl * 2' }, level: { initial: 1 } }, 'Did you mean "level"?'],
  [{ a: { initial: 5, min: 5, max: '2 * 2' } }, 'at most 4'],
  [{ a: { initial: 'chef', min: 0 } }, 'needs a number'],
  [{ a: { initial: true, min: 'turn' } }, 'Only a number'],
])('refuses %j', (state, words) => {
  expect(problemsOf(gameOf(state))).toMatchObject([
    { severity: 'error', message: expect.stringContaining(words) },
  ]);
});

import { describe, expect, it } from 'vitest';
import {
  answer,
  createFixture,
  packOf,
  send,
  start,
  statsOf,
} from '../../../../../tests/ladder/fixture';
import { compilePack } from '../../pack/validate/compile-pack';
import { showCard } from '../../text/card';
import { playAnswer, startPosition } from './turn';

function deal(pack, turns: number) {
  const position = startPosition(compilePack(pack), 'deal');
  return Array.from({ length: turns }, () => {
    const { id, choices } = position.card;
    playAnswer(position, choices[0]);
    return id;
  });
}

const shareOf = (ids, id) => ids.filter((each) => each === id).length / ids.length;
const practise = (pack = createFixture()) => start(pack, { practice: true });

describe('selection', () => {
  it('draws weights of 100 and 300 a quarter and three quarters of the time', () => {
    const ids = deal(packOf([{ weight: 100 }, { weight: 300 }]), 100_000);
    expect(shareOf(ids, 'e0')).toBeCloseTo(0.25, 2);
    expect(shareOf(ids, 'e1')).toBeCloseTo(0.75, 2);
  });

  it.each([1, 1e9])('keeps those odds beside a shut event of weight %d', (weight) => {
    const ids = deal(
      packOf([{ weight: 0.1 }, { weight, requires: ['turn < 0'] }, { weight: 0.3 }]),
      60_000,
    );
    expect(shareOf(ids, 'e0')).toBeCloseTo(0.25, 2);
    expect(ids).not.toContain('e1');
  });

  it('deals a once event once, and a weight of 0 never', () => {
    const ids = deal(packOf([{}, { once: true, weight: 99 }, { weight: 0 }]), 200);
    expect(ids.filter((id) => id !== 'e0')).toEqual(['e1']);
  });

  it('rests an event for exactly its cooldown', () => {
    expect(deal(packOf([{}, { cooldown: 2, weight: 1e9 }]), 7).join(' ')).toBe(
      'e1 e0 e0 e1 e0 e0 e1',
    );
  });

  it('passes over an event with no open option', () => {
    const gated = {
      weight: 1e9,
      options: [{ id: 'late', label: 'Late', requires: ['turn >= 3'] }],
    };
    expect(deal(packOf([{}, gated]), 4)).toEqual(['e0', 'e0', 'e1', 'e1']);
  });

  it('counts "since" only from an event that has happened', () => {
    const events = [
      {},
      { once: true, weight: 1e9, requires: ['turn == 3'] },
      { weight: 1e9, requires: ['since.e1 >= 2'] },
    ];
    expect(deal(packOf(events), 5)).toEqual(['e0', 'e0', 'e1', 'e0', 'e2']);
  });
});

describe('conditions', () => {
  const state = {
    n: { initial: 5 },
    on: { initial: true },
    word: { initial: '42' },
    bag: { initial: ['a b', 7] },
  };

  it.each([
    ['n == 5', true],
    ['n != 5', false],
    ['n < 5', false],
    ['n<=5', true],
    ['n > 4.5', true],
    ['n >= 6', false],
    ['n in 4 | 5', true],
    ['n in [1, 2]', false],
    ['on == true', true],
    ['word == 42', true],
    ['bag includes a b', true],
    ['bag includes 7', true],
    ['bag includes "7"', false],
    ['stage in only', true],
    ['turn == 1', true],
    ['seen.e0 == 0', true],
    ['lastSeen.e0 == 0', true],
    [{ path: 'bag', op: '==', value: ['a b', 7] }, true],
    [{ not: 'n == 5' }, false],
    [{ all: [] }, true],
    [{ any: [] }, false],
    [{ any: ['n == 1', { all: ['on == true', { not: 'n > 9' }] }] }, true],
  ])('%j is %s', (condition, expected) => {
    const options = [
      { id: 'a', label: 'A' },
      { id: 'b', label: 'B', requires: [condition] },
    ];
    const career = start(packOf([{ options }], { state }));
    expect(send(career, { type: 'choose', option: 'b' }) === null).toBe(expected);
  });
});

describe('a turn', () => {
  it('clamps each effect to its range, and records what really changed', () => {
    const entry = answer(practise(), 'oath', 'refuse');
    expect(entry.changes).toEqual([{ path: 'relationships.ada.trust', from: 0, to: -50 }]);
  });

  it('sets, pushes without doubling, and removes', () => {
    const career = practise();
    send(career, { type: 'set', path: 'money', value: 100 });
    answer(career, 'oath', 'swear');
    answer(career, 'work', 'buy');
    answer(career, 'work', 'buy');
    expect(statsOf(career)).toMatchObject({
      'flags.sworn': true,
      title: 'the sworn',
      items: ['brass key'],
    });
    answer(career, 'dice', 'stake');
    expect(statsOf(career).items).toEqual([]);
    expect(statsOf(start()).items).toEqual([]);
  });

  it('makes a dollar of ten dimes', () => {
    const options = [{ id: 'ok', label: 'OK', effects: ['cash add 0.1'] }];
    const career = start(packOf([{ options }], { state: { cash: { initial: 0 } } }));
    Array.from({ length: 10 }, () => send(career, { type: 'choose', option: 'ok' }));
    expect(statsOf(career).cash).toBe(1);
  });

  it('runs upkeep when it is due and only in its stage', () => {
    const career = practise();
    const labels = () => [1, 2, 3].map(() => answer(career, 'work', 'learn').upkeep[0]?.label);
    expect(labels()).toEqual([undefined, undefined, 'Rent']);
    expect(answer(career, 'promotion', 'enter').nextStage).toBe('high');
    expect(labels()).toEqual([undefined, undefined, undefined]);
  });

  it('rolls the odds that it shows', () => {
    const career = practise();
    send(career, { type: 'set', path: 'skills.craft', value: 90 });
    send(career, { type: 'deal', event: 'dice' });
    expect(showCard(career).options[0].oddsPercent).toBe(70);
    const luck = Array.from({ length: 3000 }, () => answer(career, 'dice', 'roll').luck);
    expect(shareOf(luck, 'success')).toBeCloseTo(0.7, 1);
  });

  it('refuses a locked option with its reason, and practice commands in a real career', () => {
    const career = practise();
    send(career, { type: 'deal', event: 'work' });
    expect(send(career, { type: 'choose', option: 'buy' }).reason).toBe(
      'Needs Money $30 (now $10)',
    );
    expect(send(start(), { type: 'set', path: 'money', value: 1e6 }).reason).toMatch(
      /only in practice/,
    );
  });
});

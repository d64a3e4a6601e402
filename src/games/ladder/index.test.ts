import { describe, expect, it } from 'vitest';
import { createFixture, packOf } from '../../../tests/ladder/fixture';
import * as ladder from './index';

const { loadCareer, startCareer } = ladder;

function createShop() {
  const options = [
    { id: 'sell', label: 'Sell', effects: ['money add 5'], outcome: 'You have {{money}}.' },
    { id: 'buy', label: 'Buy', requires: ['money >= 30'] },
  ];
  return packOf([{ options }], { state: { money: { initial: 0 }, items: { initial: [] } } });
}

describe('oddjobs/ladder', () => {
  it('promises three functions', () => {
    expect(Object.keys(ladder).sort()).toEqual(['loadCareer', 'startCareer', 'validatePack']);
  });

  it('plays a turn, and refuses a locked option with its reason', () => {
    const career = startCareer(createShop(), 'a');
    expect(career.choose('sell')).toEqual({ outcome: 'You have 5.' });
    expect(() => career.choose('buy')).toThrow('Needs Money 30');
    expect(career.card()).toMatchObject({ turn: 2, stage: 'only', event: 'e0', character: null });
    career.stats().items.push('nothing');
    expect(career.stats()).toEqual({ money: 5, items: [] });
  });

  it('opens a save alone, under a later pack, and never under another', () => {
    const career = startCareer(createShop(), 'a');
    career.choose('sell');
    expect(loadCareer(career.save()).career.save()).toBe(career.save());

    const later = { ...createShop(), state: { money: { initial: 0 }, luck: { initial: 3 } } };
    const loaded = loadCareer(Buffer.from(career.save()), later);
    expect(loaded.career.stats()).toEqual({ money: 5, luck: 3 });
    expect(loaded.changes).toEqual(['The stat "items" was removed.']);
    expect(() => loadCareer(career.save(), createFixture())).toThrow('not "fixture"');
  });

  it('refuses to start a pack with errors, and lists them', () => {
    const pack = { ...createFixture(), startingStage: 'lo' };
    expect(() => startCareer(pack, 'a')).toThrow('Did you mean "low"?');
  });
});

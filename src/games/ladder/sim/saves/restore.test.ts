import { describe, expect, it } from 'vitest';
import { answer, createFixture, send, start, statsOf } from '../../../../../tests/ladder/fixture';
import { readSave, writeSave } from '../../../../core/files/save';
import { compilePack } from '../../pack/validate/compile-pack';
import { describePackChanges } from '../../text/text';
import { simulation } from '../simulation';
import { upgradeCareer } from './restore';

const reload = (career) => readSave(simulation, writeSave(simulation, career));

/** Swears the oath, learns, and saves with "work" on the desk; then opens that under a new pack. */
function upgradeTo(pack) {
  const career = start(createFixture(), { practice: true });
  answer(career, 'oath', 'swear');
  answer(career, 'work', 'learn');
  send(career, { type: 'deal', event: 'work' });
  return reload(upgradeCareer(reload(career), compilePack(pack)));
}

const renamed = (pairs) =>
  JSON.parse(
    pairs.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(createFixture())),
  );

describe('a save under a later pack', () => {
  it('keeps its card and runs the right option when others are inserted', () => {
    const pack = createFixture();
    pack.state = { luck: { initial: 7 }, ...pack.state };
    pack.events[0].options.unshift({ id: 'quit', label: 'Quit', effects: ['money set 0'] });
    pack.events.unshift({ ...pack.events[2], id: 'cards' });
    const career = upgradeTo(pack);
    expect(career.card.id).toBe('work');
    expect(career.packChanges).toEqual([]);
    send(career, { type: 'choose', option: 'earn' });
    expect(statsOf(career)).toMatchObject({ luck: 7, money: 14, 'skills.craft': 10 });
  });

  it('reports what was removed or renamed without notice, and deals afresh', () => {
    const career = upgradeTo(
      renamed([
        ['"work"', '"toil"'],
        ['"swear"', '"vow"'],
        ['skills.craft', 'craft'],
      ]),
    );
    expect(describePackChanges(career)).toEqual([
      'The stat "skills.craft" was removed.',
      'The option "swear", which you chose in "oath", was removed.',
      'The event "work" was removed.',
      'The event on your desk, "work", was removed, so another was dealt.',
    ]);
    expect(career.diary.map(({ choice }) => choice)).toEqual(['Swear', 'Learn']);
    expect(send(career, { type: 'choose', option: career.card.choices[0].id })).toBeNull();
    expect(career.packChanges).toEqual([]);
  });

  it('follows "formerly" and loses nothing', () => {
    const pack = renamed([
      ['"work"', '"toil"'],
      ['"swear"', '"vow"'],
      ['skills.craft', 'craft'],
      ['"low"', '"base"'],
      ['ada', 'eve'],
    ]);
    pack.events[0].formerly = ['work'];
    pack.events[1].options[0].formerly = ['swear'];
    pack.state.craft.formerly = ['skills.craft'];
    pack.stages[0].formerly = ['low'];
    pack.characters[0].formerly = ['ada'];
    const saved = simulation.save(upgradeTo(pack));
    expect(saved).toMatchObject({
      packChanges: [],
      card: 'toil',
      stage: 'base',
      stats: { craft: 10, 'relationships.eve.trust': 40 },
      answered: { oath: { chose: 'vow' }, toil: { seen: 1 } },
    });
  });

  it('clamps to a new range, and leaves a stage that is gone', () => {
    const pack = renamed([['"low"', '"base"']]);
    pack.state['skills.craft'].max = 5;
    const career = upgradeTo(pack);
    expect(statsOf(career)['skills.craft']).toBe(5);
    expect(career.stage.id).toBe('base');
    expect(career.packChanges).toEqual([
      { code: 'statRange', id: 'skills.craft', detail: '10' },
      { code: 'stage', id: 'low', detail: 'Base' },
    ]);
  });
});

describe('a save on its own', () => {
  it('is refused when it names what its own pack lacks', () => {
    const data = { ...simulation.save(start()), card: 'nothing' };
    expect(() => simulation.load(data)).toThrow(/does not fit its own pack/);
  });

  it.each([
    [{ turn: 1, stageTurns: 0 }, '"turn" is 1, but the event'],
    [{ turn: 0 }, '"turn" is 0'],
    [{ turn: 9e11 }, '"turn" is more than'],
    [{ stageTurns: 50 }, '"stageTurns" goes on past'],
    [{ stats: {} }, 'the stat "money" is missing'],
    [{ stats: { ...statsOf(start()), 'skills.craft': 101 } }, '"skills.craft" does not fit'],
    [{ chart: { turnsPerSample: 1, series: { money: [] } } }, '"chart"'],
  ])('is refused by name when edited to %j', (edit, words) => {
    const career = start(createFixture(), { practice: true });
    answer(career, 'work', 'earn');
    expect(() => simulation.load({ ...simulation.save(career), ...edit })).toThrow(words);
  });

  it('reads what the first version said of a changed pack as it did', () => {
    const packChanges = [
      'The character Ada was removed.',
      'The stat "a" was removed.',
      'The stat "b" has another type now, and starts afresh.',
      'The event "c" was removed.',
      'The option "d", which you chose in "e", was removed.',
      'The stage "f" was removed, so you are back in "Low".',
      'The event on your desk, "g", was removed, so another was dealt.',
    ];
    const data = simulation.migrations[0]({ ...simulation.save(start()), packChanges });
    expect(describePackChanges(simulation.load(data))).toEqual(packChanges);
  });

  it('stays small however long the career', () => {
    const career = start(createFixture(), { practice: true });
    const sizeAfter = (turns) => {
      Array.from({ length: turns }, () => answer(career, 'work', 'earn'));
      return writeSave(simulation, career).length;
    };
    const early = sizeAfter(500);
    expect(sizeAfter(3000)).toBeLessThan(early * 1.1);
    const { turnsPerSample, series } = career.chart;
    expect(series.money.length).toBe(Math.floor(3500 / turnsPerSample) + 1);
  });
});

import { describe, expect, it } from 'vitest';
import { packOf, send, start, statsOf } from '../../../../../tests/ladder/fixture';
import { readSave, writeSave } from '../../../../core/files/save';
import { playtest } from '../../harness/playtest/playtest';
import { compilePack } from '../../pack/validate/compile-pack';
import { validatePack } from '../../pack/validate/validate';
import { listAchievements } from '../../text/cabinet';
import { showActions, showAnswered, showCard } from '../../text/card';
import { findGoal } from '../../text/goal';
import { carryOver } from '../career/legacy';
import { simulation } from '../simulation';
import { playAnswer, startPosition } from './turn';

const state = { gold: { initial: 10 }, days: { initial: 0 }, met: { initial: false } };
const upkeep = [{ label: 'Time', effects: ['days add 1'] }];
const options = (...rests) =>
  rests.map((rest, index) => ({ id: `o${index}`, label: 'O', ...rest }));
const gameOf = (events, rest = {}) => packOf(events, { state, upkeep, ...rest });
const errorsOf = (pack) =>
  validatePack(pack).problems.filter(({ severity }) => severity === 'error');

/** Plays through a save and a load at each step, and tells where each left the story. */
function transcript(pack, moves: string[], settings = {}) {
  let career = start(pack, settings);
  const describeDesk = () => `${showCard(career).turn}:${career.ended ? 'end' : career.card.id}`;
  const desks = [describeDesk()];
  for (const move of moves) {
    const rejection = send(
      career,
      /^(o\d|ok|\*)$/.test(move) ? { type: 'choose', option: move } : { type: 'act', action: move },
    );
    career = readSave(simulation, writeSave(simulation, career));
    desks.push(rejection?.code ?? describeDesk());
  }
  return { career, desks: desks.join(' '), stats: statsOf(career) };
}

function shares(pack, turns = 40_000) {
  const position = startPosition(compilePack(pack), 'deal');
  const counts = {};
  for (let turn = 0; turn < turns; turn++) {
    counts[position.card.id] = (counts[position.card.id] ?? 0) + 1 / turns;
    playAnswer(position, position.card.choices[0]);
  }
  return counts;
}

describe('a deal', () => {
  it('keeps the odds proportional among fixed weights and formulas, of which one below 0 counts as 0', () => {
    const events = [
      { weight: 10 },
      { weight: '20 + gold' },
      { weight: '5 - gold' },
      { weight: 500, requires: ['met'] },
      { weight: 'gold', requires: ['not met'] },
    ];
    expect(shares(gameOf(events))).toEqual({
      e0: expect.closeTo(0.2, 1.8),
      e1: expect.closeTo(0.6, 1.8),
      e4: expect.closeTo(0.2, 1.8),
    });
  });

  it('keeps them so in a large pool of which little is eligible', () => {
    const shut = Array.from({ length: 1200 }, (_, age) => ({
      weight: 1e6,
      requires: [`gold == ${age + 11}`],
    }));
    const events = [
      { weight: 1 },
      { weight: 3, requires: ['gold >= 5', 'gold <= 10'] },
      { weight: 4, requires: ['gold >= 5', 'met'] },
      ...shut,
    ];
    expect(shares(gameOf(events), 2000)).toEqual({
      e0: expect.closeTo(0.25, 1.2),
      e1: expect.closeTo(0.75, 1.2),
    });
  });

  it('draws only from the highest priority that has an eligible card', () => {
    const due = (priority, weight) => ({ priority, weight, requires: ['turn % 2 == 0'] });
    const events = [
      { weight: 1e12 },
      due(1, 1e9),
      due(2, 1),
      due(2, 3),
      { priority: -1, weight: 1e12 },
    ];
    expect(shares(gameOf(events))).toEqual({
      e0: expect.closeTo(0.5, 6),
      e2: expect.closeTo(0.125, 1.8),
      e3: expect.closeTo(0.375, 1.8),
    });
    expect(validatePack(gameOf(events)).problems).toContainEqual(
      expect.objectContaining({ code: 'unreachable-event', path: 'events[4]' }),
    );
  });

  it('takes a formula for a priority, for how often upkeep is due, and for a bonus', () => {
    const events = [{ weight: 1 }, { weight: 3, priority: 'turn % 3 - 1' }];
    expect(shares(gameOf(events))).toEqual({
      e0: expect.closeTo(1 / 3 + 1 / 12, 1.8),
      e1: expect.closeTo(1 / 3 + 1 / 4, 1.8),
    });
    const chance = { percent: 10, bonus: { gold: 'gold / 5' }, success: {}, failure: {} };
    const pack = gameOf([{ options: options({ chance }) }], {
      upkeep: [{ ...upkeep[0], every: 'gold / 5' }],
    });
    const { stats, career } = transcript(pack, Array(6).fill('o0'));
    expect([stats.days, showCard(career).options[0].oddsPercent]).toEqual([3, 30]);
  });

  it('needs a stage for an event only if it can be drawn', () => {
    expect(errorsOf(gameOf([{}, { weight: 0, stage: undefined }]))).toEqual([]);
    expect(errorsOf(gameOf([{}, { stage: undefined }]))).toMatchObject([
      { code: 'missing-field', path: 'events[1].stage' },
    ]);
  });

  it.each([
    [['gold >= 5', 'gold < 5'], [], true],
    [['gold >= 5', 'gold <= 4'], [], true],
    [['gold >= 5', 'gold <= 4'], ['gold add 0.5'], false],
    [['gold > 5', 'gold < 5'], [], false],
    [['met', 'not met and gold > 1', 'gold <= 1'], [], true],
    [['gold > days * 2', 'days * 2 >= gold'], [], true],
    [['gold > days', 'days > gold'], [], false],
    [['since.e0 > 1', 'since.e0 <= 1'], [], false],
  ])('takes the options %j, with %j, for a fallback: %s', (conditions, effects, isFallback) => {
    const pack = gameOf([
      { options: options(...conditions.map((each) => ({ requires: [each], effects }))) },
    ]);
    expect(errorsOf(pack).map(({ code }) => code)).toEqual(isFallback ? [] : ['no-fallback']);
  });

  it('takes a formula for a fallback’s weight only if it is always above 0', () => {
    const withStress = (stress) =>
      errorsOf(packOf([{ weight: '10 + stress' }], { state: { stress } }));
    expect(withStress({ initial: 0, min: 0 })).toEqual([]);
    expect(withStress({ initial: 0 })).toMatchObject([{ code: 'no-fallback' }]);
  });
});

describe('a scene', () => {
  const scene = (rest) => ({ weight: 0, ...rest });

  it('deals the first route that holds, in the same turn and with no upkeep between', () => {
    const next = [
      { event: 'e1', requires: ['gold > 50'] },
      { event: 'e2', requires: ['met'] },
    ];
    const pack = gameOf([
      { options: options({ effects: ['met set true'], next }, { next }) },
      scene(),
      scene({ options: options({ next: 'e1' }) }),
    ]);
    const { desks, stats, career } = transcript(pack, ['o1', 'o0', 'o0', 'ok']);
    expect([desks, stats.days]).toEqual(['1:e0 2:e0 2:e2 2:e1 3:e0', 2]);
    expect(career.diary.map(({ turn, step }) => `${turn}.${step}`)).toEqual([
      '1.0',
      '2.0',
      '2.1',
      '2.2',
    ]);
    expect([simulation.save(career).stageTurns, career.chart.series.days]).toEqual([2, [0, 1, 2]]);
  });

  it("follows a gamble's branch before its option", () => {
    const gamble = (percent) => ({
      next: 'e2',
      chance: { percent, success: { next: 'e1' }, failure: {} },
    });
    const pack = gameOf([{ options: options(gamble('gold * 10'), gamble(0)) }, scene(), scene()]);
    expect(transcript(pack, ['o0', 'ok', 'o1']).desks).toBe('1:e0 1:e1 2:e0 2:e2');
  });

  it("applies a card's own effects once, as it is dealt, and lets the player go on if they shut every option", () => {
    const robbed = scene({
      effects: ['gold set 0'],
      description: '{{gold}} left.',
      options: options({ requires: ['gold > 0'] }),
    });
    const pack = gameOf([{ options: options({ next: 'e1' }) }, robbed]);
    const { career } = transcript(pack, ['o0']);
    expect(showCard(career)).toMatchObject({
      text: '0 left.',
      changes: [{ path: 'gold', from: 10, to: 0 }],
      options: [{ id: 'o0' }, { id: '*', label: 'Go on' }],
    });
    expect(transcript(pack, ['*', 'o0', 'o0', '*']).desks).toBe('1:e0 noOption 1:e1 locked 2:e0');
  });

  it('hides an option on one condition and locks it on another', () => {
    const bribe = { visible: ['met'], requires: ['gold >= 50'], subtitle: 'You have {{gold}}.' };
    const pack = gameOf([{ options: options({ effects: ['met set true'] }, bribe) }]);
    expect(showCard(start(pack)).options).toHaveLength(1);
    expect(showCard(transcript(pack, ['o0']).career).options[1]).toMatchObject({
      subtitle: 'You have 10.',
      lockedReason: 'Needs Gold 50 (now 10)',
    });
  });

  it('may loop, but not with no way out', () => {
    const loop = (...last) =>
      gameOf([
        { options: options({ next: 'e1' }) },
        scene({ options: options({ next: 'e2' }) }),
        scene({ options: options(...last) }),
      ]);
    expect(errorsOf(loop({ next: 'e1' }, { next: 'e2' }))).toMatchObject([
      {
        code: 'endless-loop',
        message: expect.stringContaining('"e1" leads to "e2" leads to "e1"'),
      },
    ]);
    expect(errorsOf(loop({ next: 'e1' }, {}))).toEqual([]);
    const shut = compilePack(loop({ next: 'e1' }, { requires: ['met'] }));
    expect(playtest(shut, { runs: 1, turns: 5 }).problems).toMatchObject([
      { code: 'endless-loop' },
    ]);
  });

  it('is seen through by the goal and by the expert', () => {
    const pack = gameOf([
      { options: options({}, { effects: ['gold add 1'] }) },
      { priority: 1, requires: ['gold >= 13'], options: options({}, { next: 'e2' }) },
      scene({ options: options({}, { nextStage: 'top' }) }),
      { stage: 'top' },
    ]);
    expect(findGoal(start(pack))).toMatchObject({
      stage: { id: 'top' },
      need: { text: 'Gold 13' },
    });
    expect(playtest(compilePack(pack), { runs: 1, turns: 9 }).stages[1].medianTurns).toBe(4);
  });

  it('takes a note on each of its cards', () => {
    const pack = gameOf([
      { options: options({ effects: ['gold add 1'], next: 'e1' }) },
      scene({ effects: ['gold add 5'] }),
    ]);
    const { career } = transcript(pack, ['o0', 'ok']);
    [1, 0].forEach((step) => send(career, { type: 'note', turn: 1, step, rating: 3, text: '' }));
    expect(career.notes).toMatchObject([
      { event: 'e0', state: { gold: 10 } },
      { event: 'e1', step: 1, state: { gold: 16, days: 0 } },
    ]);
  });
});

it('plays the opening before turn 1, and remembers it', () => {
  const events = [
    { description: '{{since.e1}} {{chose.e1}}' },
    { weight: 0, options: options({ effects: ['met set true'], next: 'e3' }, {}) },
    { weight: 0 },
    { weight: 0 },
  ];
  const pack = gameOf(events, { opening: ['e1', { event: 'e2', requires: ['met'] }] });
  const { desks, stats, career } = transcript(pack, ['o0', 'ok', 'ok']);
  expect([desks, stats.days, showCard(career).text]).toEqual(['0:e1 0:e3 0:e2 1:e0', 0, '1 o0']);
  expect(transcript(pack, ['o1']).desks).toBe('0:e1 1:e0');
});

describe('an action', () => {
  const actions = [
    { id: 'lunch', label: 'Lunch', cost: { gold: 'days + 4' }, next: 'e2' },
    { id: 'rest', label: 'Rest', takesTurn: true, cooldown: 1 },
    { id: 'secret', label: 'Secret', visible: ['met'] },
  ];
  const pack = gameOf(
    [{}, { priority: 1, once: true, requires: ['days >= 3'] }, { weight: 0 }, {}, {}, {}],
    { actions },
  );

  it('is paid for, and leaves the card on the desk', () => {
    const card = start(pack).card.id;
    const { desks, stats, career } = transcript(pack, [
      'lunch',
      'rest',
      'ok',
      'lunch',
      'ok',
      'lunch',
      'rest',
      'rest',
      'secret',
    ]);
    expect(desks).toBe(
      `1:${card} 1:e2 actionShut 1:${card} 1:e2 1:${card} actionShut 2:${card} actionShut noAction`,
    );
    expect(stats).toMatchObject({ gold: 2, days: 1 });
    expect(showActions(career)).toMatchObject([
      { costs: ['Gold 5'], lockedReason: 'Needs Gold 5 (now 2)' },
      { costs: ['1 day'], lockedReason: 'Not for another 1 day' },
    ]);
  });

  it('does not put off what has fallen due', () => {
    expect(transcript(pack, ['ok', 'ok', 'rest', 'lunch']).desks).toMatch(/ 4:e1 actionShut$/);
  });
});

describe('an ending', () => {
  const pack = packOf(
    [
      {
        description: 'After {{past.careers}}, {{past.epitaph}}.',
        options: options({ effects: ['soul add 1', 'gold add 1'] }, { end: true }),
      },
    ],
    {
      state: { soul: { initial: 0, carry: true }, gold: { initial: 0 }, days: { initial: 0 } },
      upkeep,
      achievements: [{ id: 'old', title: 'Old soul', requires: ['soul >= 2'], secret: true }],
      retrospective: {
        epitaphs: [
          { id: 'wise', title: 'The Wise', requires: ['achievements includes old'] },
          { title: 'Young' },
        ],
      },
    },
  );

  it('closes the story, with no upkeep and no more answers', () => {
    const { desks, stats, career } = transcript(pack, ['o0', 'o1', 'o0']);
    expect([desks, stats.days]).toEqual(['1:e0 2:e0 2:end ended', 1]);
    expect(showCard(career)).toEqual({ ...showAnswered(career), options: [] });
    expect(playtest(compilePack(pack), { runs: 30, turns: 50 })).toMatchObject({
      endedShare: expect.closeTo(2 / 3, 1),
      unseen: [],
    });
  });

  it('leaves its carried stats, achievements and epitaph to the next career', () => {
    const first = transcript(pack, ['o0', 'o1']).career;
    expect(listAchievements(first)).toMatchObject([{ earned: false, title: 'A secret' }]);
    const second = transcript(pack, ['o0', 'o1'], { carried: carryOver(first) });
    expect([second.stats.soul, second.stats.gold, second.career.diary[0].achievements]).toEqual([
      2,
      1,
      ['old'],
    ]);
    const carried = JSON.parse(JSON.stringify(carryOver(second.career)));
    expect(carried).toMatchObject({
      careers: 2,
      epitaphs: ['Young', 'wise'],
      achievements: ['old'],
    });
    expect(showCard(transcript(pack, ['o0'], { carried }).career).text).toBe('After 2, The Wise.');
    expect(carryOver(first, carried)).toMatchObject({ careers: 2, achievements: ['old'] });
  });
});

it('measures how much of a second career the first had shown', () => {
  const overlapOf = (count) =>
    playtest(compilePack(packOf([{ weight: 1e-9 }, ...Array(count).fill({ once: true })])), {
      runs: 60,
      turns: 100,
    }).secondCareer;
  expect(overlapOf(100)).toEqual({ first30: expect.closeTo(0.3, 1), first100: 1 });
  expect(overlapOf(400)).toEqual({
    first30: expect.closeTo(0.075, 1),
    first100: expect.closeTo(0.25, 1),
  });
});

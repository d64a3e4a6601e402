import { describe, expect, it } from 'vitest';
import { answer, createFixture, packOf, send, start } from '../../../../tests/ladder/fixture';
import { readFeedback, writeFeedback } from '../sim/career/feedback';
import { showCard } from './card';
import { listPromotionCosts, showChanges } from './changes';
import { findDanger } from './danger';
import { explainEligibility } from './eligibility';
import { findGoal, listNextSteps } from './goal';
import { findHint } from './hint';
import { moodOf } from './people';
import { printRetrospective, writeRetrospective } from './retrospective';

const practise = (pack = createFixture()) => start(pack, { practice: true, player: 'Kit' });

describe('the card', () => {
  it('fills in values, and leaves all other text as written', () => {
    const description = '{{ money }} {{player}} {money} {{nobody}} $& #42 </script>';
    const career = practise(
      packOf([{ description }], {
        state: { money: { initial: -1234.5, format: '$#', decimals: 2 } },
      }),
    );
    expect(showCard(career).text).toBe('−$1,234.50 Kit {money} {{nobody}} $& #42 </script>');
  });

  it('marks a stake that is far above the usual for its stat', () => {
    const options = [-10, 10, 20, -350].map((amount, index) => ({
      id: `o${index}`,
      label: 'Pay',
      effects: [`money add ${amount}`],
    }));
    const career = practise(packOf([{ options }], { state: { money: { initial: 0 } } }));
    expect(showCard(career).options.map(({ stakes }) => stakes)).toEqual(
      [false, false, false, true].map((isLarge) => [{ path: 'money', isLarge }]),
    );
  });

  it('weighs a formula at today’s prices, and marks a stake that would overdraw', () => {
    const options = ['-10', '10', '10', '-price', '-25'].map((amount, index) => ({
      id: `o${index}`,
      label: 'Pay',
      effects: [`money add ${amount}`],
    }));
    const state = { money: { initial: 1000 }, price: { initial: 10 } };
    const career = practise(packOf([{ options }], { state }));
    const large = () => showCard(career).options.map(({ stakes }) => stakes[0].isLarge);
    expect(large()).toEqual([false, false, false, false, false]);
    career.values[career.rulebook.findField('price').slot] = 400;
    expect(large()).toEqual([false, false, false, true, false]);
    career.values[career.rulebook.findField('money').slot] = 20;
    expect(large()).toEqual([false, false, false, true, true]);
  });

  it('tells each item that a list gains or loses by itself', () => {
    const { rulebook } = practise(packOf([{}], { state: { bag: { initial: [] } } }));
    const change = { path: 'bag', from: ['pen', 'key', 'map'], to: ['map', 'hat'] };
    expect(showChanges(rulebook, [change]).map(({ text, isGone }) => [text, isGone])).toEqual([
      ['+ hat', false],
      ['− pen', true],
      ['− key', true],
    ]);
  });

  it('hides a secret option while it is locked', () => {
    const career = practise();
    send(career, { type: 'deal', event: 'dice' });
    expect(showCard(career).options.map(({ id }) => id)).toEqual(['roll']);
  });

  it.each([
    [['money > 10', 'turn >= 1'], 'Needs Money above $10 (now $10)'],
    [[{ not: 'money >= 5' }], 'Needs Money below $5 (now $10)'],
    [[{ any: ['flags.sworn == true', 'items includes key'] }], 'Needs “Sworn” or “key” in Items'],
    [
      ['relationships.ada.trust >= 9', 'stageTurns >= 2'],
      'Needs Ada: trust 9 (now 0) and 2 days here (now 0)',
    ],
    [['stage == high'], 'Needs to reach The Top'],
  ])('says why %j is locked', (requires, reason) => {
    const pack = createFixture();
    pack.events[0].options[2].requires = requires;
    const career = practise(pack);
    send(career, { type: 'deal', event: 'work' });
    expect(showCard(career).options[2].lockedReason).toBe(reason);
  });

  it('finds a portrait for a pack that never says who is on a card', () => {
    const pack = createFixture();
    delete pack.events[1].character;
    expect(start(pack).rulebook.cards.map((card) => card.character?.id)).toEqual([
      undefined,
      'ada',
      undefined,
      undefined,
    ]);
  });
});

it('changes a face with its feelings', () => {
  const faceAfter = (option) => {
    const career = practise();
    answer(career, 'oath', option);
    return moodOf(career, career.rulebook.characters[0]);
  };
  expect([faceAfter('swear'), faceAfter('refuse')]).toEqual(['adoring', 'furious']);
});

it('names the next stage and the nearest way to it', () => {
  const career = practise();
  answer(career, 'oath', 'swear');
  expect(findGoal(career).stage.id).toBe('high');
  expect(listNextSteps(findGoal(career).need)).toMatchObject([
    { now: '$10', gauge: { name: 'Money', target: '$100', path: 'money' } },
  ]);
  send(career, { type: 'deal', event: 'work' });
  expect(findGoal(career).isOnDesk).toBe(false);
  send(career, { type: 'deal', event: 'promotion' });
  expect(findGoal(career).isOnDesk).toBe(true);
  answer(career, 'promotion', 'enter');
  expect(findGoal(career)).toBeNull();
});

it('tells an author why an event can not fire', () => {
  const career = practise();
  answer(career, 'oath', 'refuse');
  answer(career, 'dice', 'roll');
  const [work, oath, dice, promotion] = career.rulebook.cards.map((card) =>
    explainEligibility(career, card),
  );
  expect(work).toEqual({ reasons: [], chance: 1 });
  expect(oath.reasons).toEqual(['It comes only once, and came on turn 1.']);
  expect(dice.reasons).toEqual(['Its cooldown has 3 more turns to run.']);
  expect(promotion.reasons[0]).toContain('skills.craft >= 60 (it is 0)');
});

it('tells the story of a career by the rules of its pack', () => {
  const career = practise();
  answer(career, 'oath', 'swear');
  answer(career, 'promotion', 'enter');
  answer(career, 'work', 'earn');
  expect(writeRetrospective(career)).toMatchObject({
    epitaph: { title: 'Arrived' },
    summary: 'Over 3 days, Kit went from Low to The Top.',
    chapters: [
      { stageName: 'Low', turns: 2, moments: [{ turn: 1, text: 'You swore.' }] },
      { stageName: 'The Top', arrival: 'up', turns: 1, moments: [] },
    ],
    passages: ['You left as the sworn.'],
    bonds: [{ label: 'A believer' }],
  });
  expect(printRetrospective(career)).toContain('Day 1. You swore.');
});

it('tells only the turning points of a pack that has them, and otherwise answers in sentences', () => {
  const momentsOf = (pack) => {
    const career = practise(pack);
    answer(career, 'oath', 'swear');
    answer(career, 'promotion', 'enter');
    ['earn', 'earn', 'learn', 'earn', 'earn'].forEach((option) => answer(career, 'work', option));
    return writeRetrospective(career).chapters[1].moments;
  };
  const plain = createFixture();
  delete plain.events[1].options[0].turningPoint;
  plain.events[0].title = 'Work';
  expect(momentsOf(createFixture())).toEqual([]);
  expect(momentsOf(plain)).toEqual([
    { turn: 5, text: 'When it came to “Work”, your answer was “Learn”.' },
  ]);
});

it('says that the cards repeat only on the last stage, and only until a new one comes', () => {
  const career = practise();
  const work = () => {
    for (let turn = 0; turn < 10; turn++) {
      answer(career, 'work', 'earn');
    }
    send(career, { type: 'deal', event: 'work' });
  };
  work();
  expect(findHint(career)).toBeUndefined();
  answer(career, 'promotion', 'enter');
  work();
  expect(findHint(career)).toContain('begun to repeat');
  send(career, { type: 'deal', event: 'dice' });
  expect(findHint(career)).toBeUndefined();
});

it('tells the first danger that holds, and each against its own stat', () => {
  const dangers = [
    { stat: 'money', requires: ['money >= 15'], text: 'Thieves know of your {{money}}.' },
    { stat: 'skills.craft', requires: ['skills.craft >= 10'], text: 'Pride.' },
  ];
  const career = practise({ ...createFixture(), dangers });
  const craft = career.rulebook.stats.find(({ path }) => path === 'skills.craft');
  expect(findDanger(career)).toBeUndefined();
  answer(career, 'work', 'earn');
  expect(findDanger(career, craft)).toBeUndefined();
  answer(career, 'work', 'learn');
  expect(findDanger(career)).toBe('Thieves know of your $15.');
  expect(findDanger(career, craft)).toBe('Pride.');
});

it('counts a loss as the price of a promotion, and never of a fall', () => {
  const stages = [{ id: 'only' }, { id: 'top' }];
  const effects = ['money add -5', 'fame add 1'];
  const options = stages.map(({ id }) => ({ id, label: id, nextStage: id, effects }));
  const state = { money: { initial: 0 }, fame: { initial: 0 } };
  const career = practise(packOf([{ stage: '*', options }], { stages, state }));
  const costsOf = (option) => listPromotionCosts(career.rulebook, answer(career, 'e0', option));
  expect(costsOf('top')).toEqual([{ path: 'money', from: 0, to: -5 }]);
  expect(costsOf('only')).toEqual([]);
});

it('does not leave the highest stage out of a career that fell from it', () => {
  const stages = ['only', 'middle', 'top'];
  const options = stages.map((id) => ({ id, label: id, nextStage: id }));
  const pack = packOf([{ stage: '*', options }], { stages: stages.map((id) => ({ id })) });
  const career = start(pack, { player: 'Kit', practice: true });
  answer(career, 'e0', 'top');
  answer(career, 'e0', 'middle');
  expect(writeRetrospective(career).summary).toBe(
    'Over 2 days, Kit went from Only to Middle, by way of Top.',
  );
});

it('exports a note on an earlier card with the stats of that turn', () => {
  const career = practise();
  ['earn', 'learn', 'earn', 'earn'].forEach((option) => answer(career, 'work', option));
  send(career, { type: 'note', turn: 2, rating: 4, text: 'Good.' });
  expect(readFeedback(writeFeedback(career))).toMatchObject({
    pack: 'fixture',
    seed: 'test',
    notes: [
      {
        turn: 2,
        event: 'work',
        option: 'learn',
        rating: 4,
        text: 'Good.',
        state: { money: 15, 'skills.craft': 0 },
      },
    ],
  });
  expect(send(career, { type: 'note', turn: 99, rating: 1, text: '' }).reason).toMatch(
    /not in the diary/,
  );
});

import { describe, expect, it } from 'vitest';
import { answer, createFixture, packOf, send, start } from '../../../../../tests/ladder/fixture';
import { readFeedback, writeFeedback } from '../career/feedback';
import { showCard } from './card';
import { explainEligibility } from './eligibility';
import { findGoal, listNextSteps } from './goal';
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
    { now: '$10', gauge: { name: 'Money', target: '$100' } },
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

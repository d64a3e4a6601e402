import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { playBot } from '../../../../core/bots';
import { startGame, TICKS_PER_MINUTE } from '../../harness/experiments/game';
import { surveyTown } from '../../harness/experiments/towns';
import { createPlayer, STYLES } from '../../harness/players';
import { outcomeText, riddleText } from '../../text/favours';
import { simulation } from '../simulation';
import { curfewHours } from '../trouble/pursuit';
import { tablesOf } from './tables';

const inTown = (bylawId) => createScene({ rank: 3, town: { bylawId } });

it('can win every favour and showdown with what is on sale, in the first town and in dealt ones', () => {
  const surveys = [{ seed: '1' }, { seed: 'a', town: {} }, { seed: 'b', town: {} }].map(surveyTown);
  expect(surveys.flatMap(({ unwinnable }) => unwinnable)).toEqual([]);
  expect(new Set(surveys.map(({ best }) => best)).size).toBe(3);
});

it('deals tastes and riddles afresh, and keeps one luxury', () => {
  const state = simulation.create({ seed: 'a', town: { keptLuxuryId: 'trolley' } });
  const [first, dealt] = [{ town: null }, state].map(tablesOf);
  expect(dealt.customers.get('doris').likes).not.toEqual(first.customers.get('doris').likes);
  for (const riddle of dealt.riddles.all) {
    const original = first.riddles.get(riddle.id);
    expect(riddle.wanted, riddle.id).not.toContain(original.wanted[0]);
    expect(riddleText(riddle)).toMatch(/\w\. It must leave me .+\. And never .+\.$/);
    expect(outcomeText(riddle)).not.toBe(outcomeText(original));
  }
  expect(new Set(dealt.riddles.all.flatMap(({ wanted }) => wanted)).size).toBeGreaterThan(24);
  expect(state).toMatchObject({ rank: 1, luxuries: ['trolley'] });
});

it('holds the player to its bylaw', () => {
  const spoons = inTown('small-spoons');
  expect(
    spoons.refusal({
      type: 'mix',
      batchId: spoons.give('tub', 1).id,
      additiveIds: Array(5).fill('spare-boing'),
      tubs: 1,
    }),
  ).toMatch(/Small Spoons/);
  const [novelty, tasting] = [inTown('novelty'), inTown('quality-control')].map((scene) => {
    const sell = {
      type: 'sell',
      customerId: 'doris',
      batchId: scene.give('bag', 20, ['spare-boing']).id,
    };
    scene.state.police.officers = [];
    scene.stand('doris');
    scene.do(sell);
    return { scene, sell };
  });
  expect(novelty.scene.refusal(novelty.sell)).toMatch(/twice running/);
  expect(tasting.scene.state.player.taste.effects).toEqual(['bouncy']);
  const wheels = inTown('no-wheels');
  wheels.state.luxuries = ['bicycle'];
  expect(wheels.refusal({ type: 'ride', riding: true })).toMatch(/Abolition/);
  expect(curfewHours(inTown('early-curfew').state)).toEqual([17, 5]);
});

it('closes the daily town after twenty minutes, with takings and a finest product', () => {
  const game = startGame({ seed: '2027-01-01', town: { daily: true } });
  const { steps } = playBot(game, createPlayer(STYLES.expert), 30 * TICKS_PER_MINUTE);
  expect(steps).toBe(20 * TICKS_PER_MINUTE);
  expect(game.state.tally.earned).toBeGreaterThan(2000);
  expect(game.state.finest.effects.length).toBeGreaterThan(2);
  expect(game.send({ type: 'buyRumour' })).toEqual({ code: 'townClosed' });
});

import * as z from 'zod';
import { playBot, runScript } from '../../../../core/bots';
import { defineExperiment, type ReportProgress } from '../../../../core/harness';
import { CUSTOMERS } from '../../content/people/customers';
import { NEVER_ON_SALE } from '../../content/products/additives';
import { STOCK } from '../../content/tuning';
import { engine, mixAll, valueOf } from '../../sim/mixing/products';
import { findBest } from '../../sim/mixing/search';
import { priceFactors } from '../../sim/people/offers';
import { applyFactors } from '../../sim/people/pricing';
import { ITEMS, shopClosed } from '../../sim/stock/shops';
import { createActor } from '../play/actor';
import { walkTo } from '../play/walking';
import { createPlayer, STYLES } from '../players';
import {
  countParameter,
  insist,
  keepBooks,
  passSeconds,
  startGame,
  TICKS_PER_MINUTE,
} from './game';

const POINTS_ON_A_CURVE = 6;
const RECIPE_DEPTH = 4;

/** Profit is all money in less all money out, stations and upgrades included, but for luxuries. */
function follow(
  name: keyof typeof STYLES,
  seed: string,
  minutes: number,
  progress: ReportProgress,
): {
  profit: number;
  timeline: object[];
} {
  const game = startGame({ seed });
  const books = keepBooks(game);
  const bot = createPlayer(STYLES[name]);
  const timeline: object[] = [];
  const interval = Math.ceil(minutes / POINTS_ON_A_CURVE);
  for (let minute = 0; minute < minutes;) {
    const span = Math.min(interval, minutes - minute);
    playBot(game, { ...bot, finished: () => false }, span * TICKS_PER_MINUTE);
    minute += span;
    const { cash, rank, heat } = game.state;
    timeline.push({ minute, cash, rank, heat: Math.round(heat) });
    progress(`${name}: minute ${minute}`);
  }
  return { profit: game.state.cash - STOCK.startingCash - (books.luxuries ?? 0), timeline };
}

/** Each customer's favourite among the best recipes overall and the best for each one's tastes. */
export function favouriteRecipes(seed: string): {
  buyers: number;
  distinctFavourites: number;
  mostBuyersForOneRecipe: number;
} {
  const { state } = startGame({ seed, sandbox: true });
  const baseId = 'wobblejelly';
  const wishes = CUSTOMERS.all.flatMap(({ likes }) => [likes.slice(0, 2), likes.slice(1)]);
  const candidates = [[], ...wishes]
    .flatMap((wanted) => findBest(engine, { baseId, depth: RECIPE_DEPTH, wanted }) ?? [])
    .map(({ additives }) => mixAll({ baseId, effects: [] }, additives))
    .map(({ effects }) => ({ baseId, effects: [...effects], quality: 100 }));
  const votes = new Map<string, number>();
  for (const customer of state.customers) {
    const prices = candidates.map((goods) =>
      applyFactors(valueOf(goods), priceFactors(state, customer, goods)),
    );
    const favourite = String(candidates[prices.indexOf(Math.max(...prices))]?.effects);
    votes.set(favourite, (votes.get(favourite) ?? 0) + 1);
  }
  return {
    buyers: state.customers.length,
    distinctFavourites: votes.size,
    mostBuyersForOneRecipe: Math.max(...votes.values()),
  };
}

/** Buys everything that a shop takes back, in small and large lots, and hands it straight back. */
export function bestResaleGain(seed: string): number {
  const game = startGame({ seed, sandbox: true });
  const actor = createActor(game.state, game.send, STYLES.reckless);
  let best = -Infinity;
  for (const { id: itemId, shopId } of ITEMS.all.filter(
    ({ kind, rank }) => kind !== 'base' && rank !== NEVER_ON_SALE,
  )) {
    runScript(game, walkTo(actor, shopId));
    while (shopClosed(game.state, shopId)) {
      passSeconds(game, 1);
    }
    for (const amount of [1, 25]) {
      const before = game.state.cash;
      insist(game, { type: 'buy', itemId, amount }, { type: 'refund', itemId, amount });
      best = Math.max(best, game.state.cash - before);
    }
  }
  return best;
}

export const economy = defineExperiment({
  description:
    'Cash, rank and heat over time for mixing, for selling plain, and for buying every base.',
  parameters: z.object({ minutes: countParameter(120, 6000) }),
  run({ seed, minutes }, progress) {
    const mixing = follow('expert', seed, minutes, progress);
    const plain = follow('plain', seed, minutes, progress);
    const buying = follow('buyer', seed, minutes, progress);
    return {
      mixing,
      plain,
      buying,
      mixingBeatsPlain: mixing.profit > plain.profit,
      producingBeatsBuying: mixing.profit > buying.profit,
      tastes: favouriteRecipes(seed),
      bestResaleGain: bestResaleGain(seed),
    };
  },
});

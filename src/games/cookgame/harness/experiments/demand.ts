import * as z from 'zod';
import { runScript } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { CUSTOMERS } from '../../content/people/customers';
import { tallyOf } from '../../sim/career/accounts';
import { findCustomer } from '../../sim/people/customers';
import { offerFor } from '../../sim/people/offers';
import type { Batch, Customer } from '../../sim/state/state';
import { batchesOf } from '../../sim/stock/batches';
import { SECONDS_PER_DAY } from '../../sim/town/clock';
import { createActor } from '../play/actor';
import { approach, walkTo } from '../play/walking';
import { STYLES } from '../players';
import {
  countParameter,
  insist,
  keepBooks,
  passSeconds,
  startGame,
  tenths,
  type Game,
} from './game';
import { staffedGarage, variedRecipes } from './workforce';

const BAG_TUBS = 8;

function withFullBag(seed: string): Game {
  const game = startGame({ seed, sandbox: true });
  runScript(game, walkTo(createActor(game.state, game.send, STYLES.expert), 'garage-slot-2'));
  const tub = batchesOf(game.state, 'tub').find(({ baseId }) => baseId === 'thunderfudge');
  insist(game, { type: 'pack', batchId: tub?.id ?? 0, tubs: BAG_TUBS });
  return game;
}

/** Sells to somebody until they refuse or the bag runs low, and returns each unit price. */
function sellAllThatTheyTake(game: Game, customerId: string): number[] {
  const { state } = game;
  const actor = createActor(state, game.send, STYLES.expert);
  const [batch] = batchesOf(state, 'bag') as [Batch];
  const prices: number[] = [];
  runScript(game, approach(actor, findCustomer(state, customerId) as Customer));
  for (;;) {
    const { unitPrice } = offerFor(state, customerId, batch);
    if (
      batch.amount <= CUSTOMERS.get(customerId).appetite ||
      game.send({ type: 'sell', customerId, batchId: batch.id })
    ) {
      return prices;
    }
    prices.push(unitPrice);
  }
}

export function floodSuburb(seed: string): {
  oneCustomer: number[];
  bystander: { before: number; after: number };
} {
  const game = withFullBag(seed);
  const [batch] = batchesOf(game.state, 'bag') as [Batch];
  const bystanderPays = (): number => offerFor(game.state, 'nigel', batch).unitPrice;
  const before = bystanderPays();
  const oneCustomer = sellAllThatTheyTake(game, 'doris');
  sellAllThatTheyTake(game, 'vicar');
  sellAllThatTheyTake(game, 'kevin');
  return { oneCustomer, bystander: { before, after: bystanderPays() } };
}

/** What dealers take for a unit, when the staff make so many recipes in turn. */
export function dealersTake(seed: string, recipes: number, days: number): number {
  const game = staffedGarage(seed, variedRecipes(recipes));
  const books = keepBooks(game);
  passSeconds(game, days * SECONDS_PER_DAY);
  return tenths((books.dealers ?? 0) / tallyOf(game.state, 'unitsSold'));
}

export const demand = defineExperiment({
  description:
    'Prices as one customer and one district are flooded, and for one recipe against three.',
  parameters: z.object({ days: countParameter(5, 365) }),
  run: ({ seed, days }) => ({
    ...floodSuburb(seed),
    pricePerUnit: {
      bestRecipeOnly: dealersTake(seed, 1, days),
      threeRecipes: dealersTake(seed, 3, days),
    },
  }),
});

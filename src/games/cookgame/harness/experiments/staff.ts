import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { EMPLOYEES } from '../../content/people/staff';
import { SECONDS_PER_DAY } from '../../sim/town/clock';
import { idleText } from '../../text/staff';
import { countParameter, insist, keepBooks, passSeconds, type Game } from './game';
import { staffedGarage, variedRecipes } from './workforce';

const RECIPES = 3;

function reasons({ state }: Game): Record<string, string | null> {
  return Object.fromEntries(
    state.employees.map(({ id, idleReason }) => [EMPLOYEES.get(id).name, idleText(idleReason)]),
  );
}

/** The sandbox's gifts and its top-rank incidents would swamp the books, so a trial has neither. */
function bareGarage(seed: string): Game {
  const game = staffedGarage(seed, variedRecipes(RECIPES));
  game.state.supplies = {};
  game.state.secondsToNextDilemma = Number.MAX_SAFE_INTEGER;
  return game;
}

export function runUnattended(
  seed: string,
  days: number,
): { profit: number; dailyProfit: number[]; books: object } {
  const game = bareGarage(seed);
  const books = keepBooks(game);
  const dailyProfit = Array.from({ length: days }, () => {
    const before = game.state.cash;
    passSeconds(game, SECONDS_PER_DAY);
    return game.state.cash - before;
  });
  return { profit: dailyProfit.reduce((sum, profit) => sum + profit, 0), dailyProfit, books };
}

export function runOutOfSupplies(seed: string): Record<string, string | null> {
  const game = bareGarage(seed);
  passSeconds(game, SECONDS_PER_DAY / 4);
  insist(game, { type: 'setStandingOrder', on: false });
  passSeconds(game, SECONDS_PER_DAY / 2);
  return reasons(game);
}

export function runOutOfWages(seed: string): Record<string, string | null> {
  const game = bareGarage(seed);
  game.state.cash = 0;
  passSeconds(game, SECONDS_PER_DAY);
  return reasons(game);
}

export const staff = defineExperiment({
  description:
    'A staffed garage left alone for days, and what its staff say when supplies or wages fail.',
  parameters: z.object({ days: countParameter(10, 365) }),
  run: ({ seed, days }) => ({
    unattended: runUnattended(seed, days),
    withoutSupplies: runOutOfSupplies(seed),
    withoutWages: runOutOfWages(seed),
  }),
});

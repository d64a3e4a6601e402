import * as z from 'zod';
import { playBot, runScript } from '../../../../core/bots';
import { type Driver, defineExperiment } from '../../../../core/harness';
import { Runner } from '../../../../core/runner';
import { ITEMS } from '../../content/items';
import { SCENARIO } from '../../content/tuning';
import type { Command } from '../../sim/commands';
import { portalView } from '../../sim/portal/portal';
import { simulation } from '../../sim/simulation';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import { createPlayer, createTally, PLAYERS } from '../bots';
import { GoalPlanner } from '../play/goal-planner';
import { PacedInput, PACES } from '../play/paced-input';
import { LONGEST_RUN_TICKS } from './pacing';
import { runTicks } from './test-maps';

interface Trade {
  massIn: number;
  /** What was asked for, what else was usable, and what was not. */
  silver: number;
  strays: number;
  residue: number;
  entropy: number;
  /** Gathering it from a deposit costs none. */
  massPerSilver: number;
}

/** From a game that has just been won: asks the gate for silver, of which the Kingdom has no deposit. */
export function tradeForSilver(driver: Driver<State, Command>, minutes: number): Trade {
  const { state, send } = driver;
  const planner = new GoalPlanner(
    new PacedInput(state, send, PACES.instant, state.seed, createTally()),
  );
  runScript(
    driver,
    planner.achieve({ bias: 'stable', target: SCENARIO.target, drains: 2 }, () => false),
  );
  runTicks(state, ticksIn(minutes * 60));
  const { totals, entropy } = portalView(state)!;
  const silver = totals.exact / ITEMS.get(SCENARIO.target).mass;
  const massIn = totals.massIn - totals.held;
  return {
    massIn,
    silver,
    strays: totals.usable - totals.exact,
    residue: totals.residue,
    entropy,
    massPerSilver: massIn / Math.max(1, silver),
  };
}

export const exchange = defineExperiment({
  description: 'Wins the short campaign, then trades what is left over at the gate for silver.',
  parameters: z.object({ minutes: z.coerce.number().min(1).max(10_000).default(10) }),
  run({ minutes, seed }) {
    const runner = new Runner(simulation, { options: { mode: 'short', seed } });
    playBot(runner, createPlayer(PLAYERS.expert, seed), LONGEST_RUN_TICKS);
    return tradeForSilver(runner, minutes);
  },
});

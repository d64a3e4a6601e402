import { type Script, scriptedBot } from '../../../core/bots';
import type { Bot } from '../../../core/harness';
import type { Command } from '../sim/commands';
import { scenarioView } from '../sim/portal/scenario';
import type { State } from '../sim/state';
import { isRouteFinished, playCampaign, type Route } from './play/campaign';
import { PacedInput, type Pace, PACES, type Tally } from './play/paced-input';
import { playTrial, type TrialPlan } from './play/trial';

export interface Player {
  pace: Pace;
  route: Route;
  /** How it plays the portal's trial. */
  trial: TrialPlan;
}

const EXPERT: Player = {
  pace: PACES.expert,
  route: { sideProofs: false },
  trial: { strategy: 'stable', attentive: true },
};

export const PLAYERS = {
  expert: EXPERT,
  'first-play': { ...EXPERT, pace: PACES.firstPlay, route: { sideProofs: true } },
  'life-first': { ...EXPERT, route: { sideProofs: false, first: 'forest' } },
  'death-first': { ...EXPERT, route: { sideProofs: false, first: 'barrows' } },
  scholar: { ...EXPERT, route: { sideProofs: true, beyond: true } },
  contractor: { ...EXPERT, route: { sideProofs: false, beyond: true, contracts: 3 } },
  throughput: { ...EXPERT, trial: { strategy: 'throughput', attentive: true } },
} satisfies Record<string, Player>;

export function createTally(): Tally {
  return {
    lines: 0,
    placements: 0,
    waitedTicks: 0,
    longestWaitTicks: 0,
    plannedTicks: 0,
    designs: new Map(),
  };
}

/** A script lies dozens of calls deep, and resuming it on every tick would cost a fifth of a run. */
function* resumedWhenFree(input: PacedInput, script: Script): Script {
  while (input.isBusy || !script.next().done) {
    yield;
  }
}

export function createPlayer(
  { pace, route, trial }: Player,
  seed: string,
  tally = createTally(),
): Bot<State, Command> {
  return scriptedBot(
    (state, send) => {
      const input = new PacedInput(state, send, pace, seed, tally);
      return resumedWhenFree(
        input,
        state.mode === 'portal' ? playTrial(input, trial) : playCampaign(input, route),
      );
    },
    (state) => (state.mode === 'portal' ? scenarioView(state).over : isRouteFinished(state, route)),
  );
}

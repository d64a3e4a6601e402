import { type Script, scriptedBot } from '../../../core/bots';
import type { Bot } from '../../../core/harness';
import type { Command } from '../sim/commands';
import { scenarioView } from '../sim/portal/scenario';
import type { State } from '../sim/state';
import { isRouteFinished, playCampaign, type Route } from './play/campaign';
import { Hands, type Pace, PACES, type Tally } from './play/hands';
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
  throughput: { ...EXPERT, trial: { strategy: 'throughput', attentive: true } },
} satisfies Record<string, Player>;

export function createTally(): Tally {
  return { lines: 0, placements: 0, waitedTicks: 0 };
}

/** A script lies dozens of calls deep, and resuming it on every tick would cost a fifth of a run. */
function* resumedWhenFree(hands: Hands, script: Script): Script {
  while (hands.isBusy || !script.next().done) {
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
      const hands = new Hands(state, send, pace, seed, tally);
      return resumedWhenFree(
        hands,
        state.mode === 'portal' ? playTrial(hands, trial) : playCampaign(hands, route),
      );
    },
    (state) => (state.mode === 'portal' ? scenarioView(state).over : isRouteFinished(state, route)),
  );
}

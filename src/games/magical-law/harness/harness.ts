import type { BotFactory, Harness } from '../../../core/harness';
import type { Command, GameEvent, Options } from '../sim/commands';
import { simulation } from '../sim/simulation';
import type { State } from '../sim/state';
import { text } from '../text/text';
import { createPlayer, type Player, PLAYERS } from './bots';
import { belts } from './experiments/belts';
import { catalog } from './experiments/catalog';
import { deeps } from './experiments/deeps';
import { exchange } from './experiments/exchange';
import { LONGEST_RUN_TICKS, pacing } from './experiments/pacing';
import { portal, trial } from './experiments/portal';
import { checkInvariants } from './invariants';
import { createRandomBot } from './play/random-bot';

function botOf(player: Player): BotFactory<State, Command> {
  return (seed) => createPlayer(player, seed);
}

export const harness: Harness<Options, State, Command, GameEvent> = {
  simulation,
  text,
  defaultOptions: (seed) => ({ mode: 'campaign', seed }),
  bots: {
    expert: botOf(PLAYERS.expert),
    'first-play': botOf(PLAYERS['first-play']),
    'life-first': botOf(PLAYERS['life-first']),
    'death-first': botOf(PLAYERS['death-first']),
    scholar: botOf(PLAYERS.scholar),
    contractor: botOf(PLAYERS.contractor),
    throughput: botOf(PLAYERS.throughput),
    random: createRandomBot,
  },
  stepLimit: LONGEST_RUN_TICKS,
  experiments: { catalog, portal, trial, exchange, deeps, belts, pacing },
  checkInvariants,
};

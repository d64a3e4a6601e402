import type { Harness } from '../../../core/harness';
import type { Command, Event, Options } from '../sim/commands';
import { TICKS_PER_SECOND } from '../sim/parts/clock';
import { loadState } from '../sim/saves/saves';
import { simulation } from '../sim/simulation';
import type { State } from '../sim/state';
import { text } from '../text/text';
import { campaignBot, randomBot } from './cook/bots';
import { EXPERT, HUMAN, STYLES } from './cook/styles';
import { EXPERIMENTS } from './experiments';
import { verbsOf } from './verbs';

const HOUR_TICKS = 3600 * TICKS_PER_SECOND;

export const harness: Harness<Options, State, Command, Event> = {
  simulation,
  text,
  defaultOptions: (seed) => ({ seed }),
  bots: {
    expert: campaignBot(EXPERT, 'S'),
    human: campaignBot(HUMAN, 'B'),
    sloppy: campaignBot(STYLES.sloppy, 'D'),
    random: randomBot,
  },
  stepLimit: 3 * HOUR_TICKS,
  experiments: EXPERIMENTS,
  checkInvariants(state) {
    // The save's schema states every range, so a state is sound exactly when it loads.
    loadState(simulation.save(state));
  },
  verbs: verbsOf,
};

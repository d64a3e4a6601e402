import { runScript, type Script } from '../../../core/bots';
import type { Driver, Harness } from '../../../core/harness';
import { TICKS_PER_SECOND } from '../content/tuning';
import { findCustomer } from '../sim/people/customers';
import { simulation } from '../sim/simulation';
import type { Command, Options } from '../sim/state/commands';
import type { Event } from '../sim/state/events';
import type { State } from '../sim/state/state';
import { text } from '../text/text';
import { career } from './experiments/career';
import { cooking } from './experiments/cooking';
import { demand } from './experiments/demand';
import { economy } from './experiments/economy';
import { runs } from './experiments/night-runs';
import { police } from './experiments/police';
import { staff } from './experiments/staff';
import { towns } from './experiments/towns';
import { variety } from './experiments/variety';
import { createActor, type Actor } from './play/actor';
import { approach, flee, walkTo } from './play/walking';
import { stirPot } from './play/workshop';
import { createPlayer, STYLES } from './players';
import { createRandomBot } from './random-bot';

const LONGEST_RUN_HOURS = 8;

function verbs(driver: Driver<State, Command>): object {
  const run = <Result>(script: (actor: Actor) => Script<Result>): Result =>
    runScript(driver, script(createActor(driver.state, driver.send, STYLES.reckless)));
  return {
    walkTo: (placeId: string) => run((actor) => walkTo(actor, placeId)),
    approach(customerId: string): boolean {
      const customer = findCustomer(driver.state, customerId);
      return customer !== undefined && run((actor) => approach(actor, customer));
    },
    flee: () => run(flee),
    stirPot: () => run(stirPot),
  };
}

export const harness: Harness<Options, State, Command, Event> = {
  simulation,
  text,
  defaultOptions: (seed) => ({ seed }),
  bots: {
    expert: () => createPlayer(STYLES.expert),
    plain: () => createPlayer(STYLES.plain),
    buyer: () => createPlayer(STYLES.buyer),
    reckless: () => createPlayer(STYLES.reckless),
    plodder: () => createPlayer(STYLES.plodder),
    random: createRandomBot,
  },
  stepLimit: LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND,
  experiments: { career, economy, demand, staff, police, runs, cooking, variety, towns },
  // Loading checks every range and every rule between the parts, cash and stock included.
  checkInvariants: (state) => void simulation.load(state),
  verbs,
};

import { scriptedBot, waitSteps } from '../../src/core/bots';
import type { Harness } from '../../src/core/harness';
import { createRandom, nextInteger } from '../../src/core/random';
import { simulation, type Command, type Options, type State } from './simulation';
import { text } from './text';

const GOAL = 1000;

export const harness: Harness<Options, State, Command, 'rolled'> = {
  simulation,
  text,
  defaultOptions: (seed) => ({ seed }),
  stepLimit: 10_000,
  experiments: {},
  bots: {
    expert: () =>
      scriptedBot(
        function* (_state, send) {
          for (;;) {
            send({ dice: 5 });
            yield* waitSteps(10);
          }
        },
        (state) => state.total >= GOAL,
      ),
    random(seed) {
      const random = createRandom(seed, 'bot');
      return {
        act: (_state, send) => void send({ dice: nextInteger(random, 0, 6) }),
        finished: () => false,
      };
    },
  },
  checkInvariants({ total }) {
    if (total < 0) {
      throw new Error('The total is negative.');
    }
  },
  verbs: (driver) => ({ roll: (dice: number) => driver.send({ dice }) }),
};

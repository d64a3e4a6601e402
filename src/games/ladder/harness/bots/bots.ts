import type { BotFactory } from '../../../../core/harness';
import { createRandom } from '../../../../core/random';
import type { Rulebook } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import { isStuck } from '../../sim/career/practice';
import type { Command } from '../../sim/simulation';
import { Routes } from './routes';
import { chooseAtRandom, createClimber, createExplorer, type Strategy } from './strategies';

function createBot(
  createStrategy: (rulebook: Rulebook) => Strategy,
  finished: (career: Career) => boolean,
): BotFactory<Career, Command> {
  return (seed) => {
    const random = createRandom(seed, 'bot');
    let strategy: Strategy | undefined;
    return {
      act(career, send): void {
        strategy ??= createStrategy(career.rulebook);
        // A strategy thinks by changing values and changing them back, so it gets a copy.
        const position = { ...career, values: career.values.slice() };
        send(
          isStuck(career)
            ? { type: 'deal', event: null }
            : { type: 'choose', option: strategy(position, random).id },
        );
      },
      finished,
    };
  };
}

function createExpert(rulebook: Rulebook): Strategy {
  return createClimber(rulebook, new Routes(rulebook));
}

function hasReachedTop({ stage, rulebook: { stages } }: Career): boolean {
  return stages.length > 1 && stage === stages.at(-1);
}

export const bots = {
  expert: createBot(createExpert, hasReachedTop),
  random: createBot(
    () => chooseAtRandom,
    () => false,
  ),
  explorer: createBot(
    (rulebook) => createExplorer(rulebook, createExpert(rulebook)),
    () => false,
  ),
};

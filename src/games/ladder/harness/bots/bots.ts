import type { BotFactory } from '../../../../core/harness';
import { createRandom } from '../../../../core/random';
import type { Rulebook } from '../../pack/rulebook';
import type { Career, CareerState } from '../../sim/career/career';
import type { Command } from '../../sim/simulation';
import { Routes } from './routes';
import { atRandom, createClimber, createExplorer, type Strategy } from './strategies';

function createBot(
  createStrategy: (rulebook: Rulebook) => Strategy,
  finished: (career: Career) => boolean,
): BotFactory<CareerState, Command> {
  return (seed) => {
    const random = createRandom(seed, 'bot');
    let strategy: Strategy | undefined;
    return {
      act(career, send): void {
        strategy ??= createStrategy(career.rulebook);
        // A strategy thinks by changing values and changing them back, so it gets a copy.
        const position = { ...career, values: career.values.slice() };
        const action = strategy.findAction(position, random);
        send(
          action
            ? { type: 'act', action: action.id }
            : { type: 'choose', option: strategy.choose(position, random).id },
        );
      },
      finished: (career) => career.ended || finished(career),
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
    () => atRandom,
    () => false,
  ),
  explorer: createBot(
    (rulebook) => createExplorer(rulebook, createExpert(rulebook)),
    () => false,
  ),
};

import { nextChance, nextFloat, pick, type Random } from '../../../../core/random';
import { ACTION_SHARE, EXPLORE_SHARE, PATIENCE, SCORING } from '../../content/bots';
import type { Action, Choice, Playstyle, Rulebook } from '../../pack/rulebook';
import { findObstacle, listActions } from '../../sim/play/actions';
import { isOpen } from '../../sim/play/deck';
import { turnOf, type Position } from '../../sim/play/position';
import { PASS } from '../../sim/play/turn';
import type { Routes } from './routes';
import { createScore } from './scoring';

export interface Strategy {
  /** Picks one of the open options of the card on the desk. */
  choose(position: Position, random: Random): Choice;
  /** An action to take before that, if any. */
  findAction(position: Position, random: Random): Action | undefined;
}

function pickBest({ card, values }: Position, score: (choice: Choice) => number): Choice {
  let best = PASS;
  let bestScore = -Infinity;
  for (const choice of card.choices) {
    const points = isOpen(choice, values) ? score(choice) : -Infinity;
    if (points > bestScore) {
      best = choice;
      bestScore = points;
    }
  }
  return best;
}

/** On that share of turns, and once in each at most, the actions that can be taken. */
function considerActions(position: Position, random: Random, share: number): Action[] {
  const isTime =
    position.rulebook.actions.length > 0 && position.step === 0 && nextChance(random, share);
  return isTime ? listActions(position).filter((action) => !findObstacle(position, action)) : [];
}

function findAnyAction(share: number): Strategy['findAction'] {
  return (position, random) => {
    const actions = considerActions(position, random, share);
    return actions.length > 0 ? pick(random, actions) : undefined;
  };
}

export const atRandom: Strategy = {
  choose: (position, random) => pickBest(position, () => nextFloat(random)),
  findAction: findAnyAction(ACTION_SHARE.random),
};

/** Tries what has been tried least, and climbs now and then so as to have more to try. */
export function createExplorer(rulebook: Rulebook, climber: Strategy): Strategy {
  const tries = new Uint32Array(rulebook.choiceCount);
  return {
    choose(position, random): Choice {
      const isExploring = nextFloat(random) < EXPLORE_SHARE;
      const choice = isExploring
        ? pickBest(position, ({ index }) => nextFloat(random) - tries[index]!)
        : climber.choose(position, random);
      tries[choice.index]!++;
      return choice;
    },
    findAction: findAnyAction(ACTION_SHARE.explorer),
  };
}

/** Works toward the last stage. It makes its character at random, so that every origin gets played. */
export function createClimber(rulebook: Rulebook, routes: Routes, style?: Playstyle): Strategy {
  const score = createScore(rulebook, routes, style);
  return {
    choose(position, random): Choice {
      const { card, values, step } = position;
      const set = style?.answers.get(card);
      if (set && isOpen(set, values) && step < PATIENCE) {
        return set;
      }
      return step >= PATIENCE || turnOf(position) === 0
        ? atRandom.choose(position, random)
        : pickBest(
            position,
            (choice) => score(position, card, choice) + nextFloat(random) * SCORING.noise,
          );
    },
    findAction(position, random): Action | undefined {
      let best: Action | undefined;
      let bestGain = 0;
      for (const action of considerActions(position, random, ACTION_SHARE.climber)) {
        const price = SCORING.actionGain * (action.takesTurn ? 2 : 1);
        const gain =
          score(position, action, action.choices[0]!) +
          routes.distances[position.stage.rank]!(position.values) -
          price;
        [best, bestGain] = gain > bestGain ? [action, gain] : [best, bestGain];
      }
      return best;
    },
  };
}

/** How the bots weigh an option. The unit is one typical change of a stat that a promotion needs. */
export const SCORING = {
  /** For each stage nearer to the last. */
  stageWorth: 200,
  /** The distance of a condition that is no number: a flag, an item, an earlier choice. */
  errandSteps: 6,
  /** How far to follow an errand back through the events that lead to it. */
  errandDepth: 3,
  errandSources: 2,
  /** A way up that is closed for good counts as this far off. */
  closedSteps: 500,
  routesPerStage: 8,
  /** Keeps a bot from staking everything on the nearest way up. */
  otherRoutesShare: 0.1,
  /** Any stat moving the good way. */
  comfort: 0.15,
  /** A stat that a playstyle seeks or avoids. */
  style: 1.5,
  noise: 0.6,
  /** How many cards of a scene to think ahead. */
  sceneDepth: 3,
  /** What an action must gain to be worth its while, and as much again if it takes a turn. */
  actionGain: 0.4,
};

/** How often the explorer tries something new when it might have climbed. */
export const EXPLORE_SHARE = 0.6;

/** On what share of its turns a bot thinks of an action. */
export const ACTION_SHARE = { climber: 0.4, explorer: 0.2, random: 0.05 };

/** After so many answers in one turn a bot answers at random, which finds a scene's way out. */
export const PATIENCE = 20;

export const PLAYTEST = {
  defaultRuns: 1000,
  defaultTurns: 300,
  /** Repeats are counted in this many first turns. */
  repeatWindow: 100,
  curvePoints: 20,
  /** A second career is compared with the first in this many first cards, and in `repeatWindow`. */
  earlyWindow: 30,
  /** A scene that goes on for so many answers is taken to have no way out. */
  maxAnswersPerTurn: 2000,
};

export const STEP_LIMIT = 2000;

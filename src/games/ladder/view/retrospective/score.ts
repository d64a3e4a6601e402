import type { Rulebook } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import { say } from '../../text/language';
import { countTurns } from '../../text/words';

/** Nobody wins a career, but two can be compared: the higher stage is ahead, and then the sooner. */

const RANK_WORTH = 1_000_000;

export function scoreOf({ rulebook, milestones, firstStage }: Career): number {
  const scores = [{ turn: 0, nextStage: firstStage }, ...milestones].map(({ turn, nextStage }) => {
    const rank = rulebook.stages.findIndex(({ id }) => id === nextStage);
    return (rank + 1) * RANK_WORTH - Math.min(turn + 1, RANK_WORTH);
  });
  return Math.max(0, ...scores);
}

/** The score may be from a link, and so any number at all. */
export function describeScore(rulebook: Rulebook, score: number): string {
  const whole = Math.max(0, Math.min(Math.round(score), rulebook.stages.length * RANK_WORTH - 1));
  const stage = rulebook.stages[Math.floor(whole / RANK_WORTH)]!.name;
  const turns = RANK_WORTH - 1 - (whole % RANK_WORTH);
  return turns === 0
    ? stage
    : say(rulebook, 'ending.score', { stage, time: countTurns(rulebook, turns) });
}

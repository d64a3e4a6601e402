import type { ExplainedRejection, GameText, Summary } from '../../../core/game-text';
import { readStats, type Career } from '../sim/career/career';
import { turnOf } from '../sim/play/turn';
import { wordsOf } from './words';

function summarize(career: Career): Summary {
  const { rulebook, stage, packChanges } = career;
  const turn = turnOf(career);
  return {
    headline: `${wordsOf(rulebook).turn} ${turn}, ${stage.name}`,
    pack: rulebook.pack.id,
    turn,
    stage: stage.id,
    event: career.card.id,
    stats: readStats(career),
    packChanges,
  };
}

export const text: GameText<Career> = {
  explain: (rejection) => (rejection as ExplainedRejection).reason,
  summarize,
};

import type { ExplainedRejection, GameText, Summary } from '../../../core/game-text';
import { menuLabel, recordKey } from '../sim/shift/menu';
import type { State } from '../sim/state';

function summarize({ shift, bestGrades, furthestDay }: State): Summary {
  const best = bestGrades[recordKey(shift.menu) ?? ''];
  const perfect = Object.values(bestGrades).filter((grade) => grade === 'S').length;
  const facts = [menuLabel(shift.menu), best && `best grade ${best}`, perfect && `${perfect} × S`];
  return {
    headline: facts.filter(Boolean).join(', '),
    phase: shift.phase,
    furthestDay,
    bestGrades: { ...bestGrades },
  };
}

export const text: GameText<State> = {
  explain: (rejection) => (rejection as ExplainedRejection).reason,
  summarize,
};

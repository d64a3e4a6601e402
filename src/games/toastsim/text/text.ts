import type { DeepReadonly } from '../../../core/deep-readonly';
import { formatCount } from '../../../core/format';
import type { GameText, Summary } from '../../../core/game-text';
import type { Refusal } from '../sim/commands';
import { placeIn } from '../sim/record/modes';
import { firstDayDue } from '../sim/record/record';
import { recordKey } from '../sim/shift/menu';
import type { State } from '../sim/state';
import { pence } from './format';
import { tabOf } from './guide';
import { briefingOf, menuLabel } from './menu/days';
import { wordFor } from './words';

function explain({ code, place, short = 0 }: Refusal, { shift }: DeepReadonly<State>): string {
  switch (code) {
    case 'unfinished':
      return `It can’t go out like that. Still to do: ${place && tabOf(shift, place)}.`;
    case 'too-dear':
      return `The tip jar is ${pence(short)} short of that.`;
    case 'pages-missing':
      return `His notebook has pages left. Earn a B on ${formatCount(short, 'more day or service', 'more days or services')}.`;
    default:
      return wordFor(code);
  }
}

function summarize(state: DeepReadonly<State>): Summary {
  const { shift, bestGrades, bestMarks, furthestDay, ended, tips } = state;
  const campaign = placeIn(state, 'campaign')?.menu ?? { mode: 'day', id: firstDayDue(state) };
  const best = bestGrades[recordKey(shift.menu) ?? ''];
  const perfect = Object.values(bestGrades).filter((grade) => grade === 'S').length;
  const facts = [menuLabel(shift.menu), best && `best grade ${best}`, perfect && `${perfect} × S`];
  return {
    headline: facts.filter(Boolean).join(', '),
    campaign: `${menuLabel(campaign)}: ${briefingOf(campaign).title}`,
    phase: shift.phase,
    furthestDay,
    bestGrades: { ...bestGrades },
    bestMarks: { ...bestMarks },
    tips,
    ended,
  };
}

export const text: GameText<DeepReadonly<State>, Refusal> = { explain, summarize };

import { GRADES } from '../../content/judge';
import { CAMPAIGN } from '../../content/menu/days';
import { dayRank, modeOf, MODES } from '../shift/menu';
import type { Shift, State } from '../state';
import { placeIn } from './modes';
import { openUpTo } from './record';

/** Of two places in one mode, the one with food on the go, or else the one that is further on. */
function isWorthMore(theirs: Shift, own: Shift | undefined): boolean {
  const worth = ({ phase, menu }: Shift): number =>
    (phase === 'cooking' ? CAMPAIGN.length + 1 : 0) + (menu.mode === 'day' ? dayRank(menu.id) : 0);
  return !own || worth(theirs) > worth(own);
}

/** Brings another save's grades, open days and places into this record, and takes nothing from either. */
export function foldInto(state: State, other: State): void {
  for (const [key, grade] of Object.entries(other.bestGrades)) {
    const mark = other.bestMarks[key];
    state.bestGrades[key] = GRADES.find(
      (best) => best === grade || best === state.bestGrades[key],
    )!;
    if (mark !== undefined) {
      state.bestMarks[key] = Math.max(mark, state.bestMarks[key] ?? 0);
    }
  }
  openUpTo(state, other.furthestDay);
  openUpTo(state, String(other.furthestUsual));
  for (const mode of MODES) {
    const theirs = placeIn(other, mode);
    if (theirs && mode !== modeOf(state.shift.menu) && isWorthMore(theirs, state.parked[mode])) {
      state.parked[mode] = theirs;
    }
  }
  state.sources = [...new Set([...state.sources, ...other.sources])];
}

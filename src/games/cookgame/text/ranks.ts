import { RANKS } from '../content/career/ranks';
import type { ReadonlyState } from '../sim/state/state';

export function rankName(rank: number): string {
  return RANKS[rank]?.name ?? '';
}

export function rankProgress(state: ReadonlyState): {
  name: string;
  nextName: string | null;
  xp: number;
  from: number;
  /** Null at the top. */
  to: number | null;
} {
  const next = RANKS[state.rank + 1];
  return {
    name: rankName(state.rank),
    nextName: next?.name ?? null,
    xp: state.xp,
    from: RANKS[state.rank]?.xp ?? 0,
    to: next?.xp ?? null,
  };
}

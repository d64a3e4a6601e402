import { RANKS } from '../../content/career/ranks';
import { shiftCrazes } from '../people/crazes';
import { makeIntroductions } from '../people/customers';
import { announceFavours } from '../people/favours';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { addOfficers } from '../trouble/patrols';
import { addRivals } from '../trouble/rivals';
import { settleGoals } from './goals';

/** Brings into the town whatever the player's rank calls for and is not there yet. */
export function catchUpWithRank(state: State, emit: Emit): void {
  makeIntroductions(state, emit);
  addOfficers(state);
  addRivals(state, emit);
  if (state.markets.every((market) => market.crazeEffectId === null)) {
    shiftCrazes(state, emit);
  }
}

export function reviewCareer(state: State, emit: Emit): void {
  settleGoals(state, emit);
  while (state.xp >= (RANKS[state.rank + 1]?.xp ?? Infinity)) {
    state.rank++;
    emit({ type: 'rankUp', rank: state.rank });
    catchUpWithRank(state, emit);
    announceFavours(state, emit);
  }
}

import { RIDDLES } from '../../content/tuning';
import { addTally, rewardFeat, sendMessage } from '../career/accounts';
import type { Handlers } from '../handlers';
import { tablesOf, type Riddle } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Customer, ReadonlyState, State } from '../state/state';
import { takeFrom } from '../stock/batches';
import { addLoyalty } from './customers';
import { noteGreeting } from './lines';
import { meet } from './selling';

/** What a regular is asking for now, if anything. */
export function riddleFrom(
  state: ReadonlyState,
  { id, standing, favoursDone }: Customer,
): Riddle | null {
  const riddle = tablesOf(state).riddles.find(`${id}-${favoursDone + 1}`);
  return riddle && standing === 'regular' && riddle.rank <= state.rank ? riddle : null;
}

export function openRiddles(state: ReadonlyState): Riddle[] {
  return state.customers.flatMap((customer) => riddleFrom(state, customer) ?? []);
}

/** On a promotion, word comes from one of those who have thought of something new. */
export function announceFavours(state: State, emit: Emit): void {
  const riddle = openRiddles(state).find(({ rank }) => rank === state.rank);
  if (riddle) {
    sendMessage(state, { code: 'favourAsked', customerId: riddle.customerId }, 'plain', emit);
  }
}

export function wrongAnswer(
  { wanted, unwanted }: Riddle,
  effects: readonly string[],
): Rejection | null {
  const missing = wanted.filter((id) => !effects.includes(id)).length;
  const spoiledBy = unwanted.find((id) => effects.includes(id)) ?? null;
  return missing > 0 || spoiledBy ? { code: 'wrongAnswer', missing, spoiledBy } : null;
}

export const favourHandlers: Handlers<'doFavour'> = {
  doFavour(state, { customerId, batchId }) {
    const meeting = meet(state, customerId, batchId);
    if ('code' in meeting) {
      return meeting;
    }
    const { customer, batch } = meeting;
    const { effects } = batch;
    const riddle = riddleFrom(state, customer);
    if (!riddle) {
      return { code: 'noFavour', customerId };
    }
    if (state.police.wanted > 0) {
      return { code: 'losePolice' };
    }
    return (
      wrongAnswer(riddle, effects) ??
      ((emit) => {
        takeFrom(state, batch, 1);
        noteGreeting(state, customer);
        customer.favoursDone++;
        addTally(state, 'favours');
        emit({
          type: 'favourDone',
          partId: riddle.id,
          effects,
          reward: rewardFeat(state, 'favour', riddle.rank, emit),
        });
        addLoyalty(state, customer, RIDDLES.loyalty, emit);
      })
    );
  },
};

import { PROPERTIES } from '../../content/town/town';
import { CLOCK, HEAT } from '../../content/tuning';
import { addHeat, addTally, turnLedgerPage } from '../career/accounts';
import { perk } from '../career/perks';
import { reviewCareer } from '../career/promotion';
import { featureLock, hasFeature, owns } from '../career/ranks';
import { passTasteSecond } from '../effects/tasting';
import { isCarrying } from '../effects/traits';
import type { Handlers } from '../handlers';
import { passContractSecond } from '../people/contracts';
import { reviewCrazes } from '../people/crazes';
import { moveCustomers, passCustomerSecond } from '../people/customers';
import { moveDealers, passDealerSecond } from '../people/dealers';
import { passMarketSecond } from '../people/markets';
import { passOrderSecond } from '../people/orders';
import { moveStaff, oweWages, passStaffSecond } from '../people/staff';
import { passStationSecond } from '../production/stations';
import type { Rejection } from '../rejections';
import { passShowdownSecond } from '../showdowns/showdowns';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { passDilemmaSecond } from '../trouble/dilemmas';
import { passInquirySecond } from '../trouble/inquiries';
import { passNightRunSecond } from '../trouble/night-runs';
import { movePatrols } from '../trouble/patrols';
import { passRaidSecond } from '../trouble/raids';
import { moveRivals, passRivalSecond } from '../trouble/rivals';
import { dayOf, isBetweenHours } from './clock';
import { isNear } from './places';

export function moveEveryone(state: State, seconds: number): void {
  moveCustomers(state, seconds);
  moveStaff(state, seconds);
  moveDealers(state, seconds);
  moveRivals(state, seconds);
  movePatrols(state, seconds);
}

function advanceClock(state: State, emit: Emit): void {
  if (!hasFeature(state, 'night') && state.minutes >= CLOCK.firstDayHoldsAtHour * 60) {
    return;
  }
  const today = dayOf(state);
  state.minutes += CLOCK.minutesPerSecond;
  if (dayOf(state) > today) {
    turnLedgerPage(state);
    oweWages(state);
    state.runsToday = 0;
    reviewCrazes(state, emit);
    emit({ type: 'newDay', day: dayOf(state) });
  }
}

/** What goes on whether the player is awake or not. */
function passTownSecond(state: State, emit: Emit): void {
  advanceClock(state, emit);
  const fade = HEAT.fadePerSecond + HEAT.fadeSharePerSecond * state.heat;
  addHeat(state, -fade * (1 + perk(state, 'cooling')));
  passStationSecond(state, emit);
  passCustomerSecond(state);
  passMarketSecond(state);
  passStaffSecond(state, emit);
  passDealerSecond(state, emit);
  passRivalSecond(state, emit);
  passShowdownSecond(state, emit);
  passTasteSecond(state, emit);
}

/** Whatever waits for the player's answer waits while they sleep, too. */
export function passSecond(state: State, emit: Emit): void {
  passTownSecond(state, emit);
  passOrderSecond(state, emit);
  passContractSecond(state, emit);
  passRaidSecond(state, emit);
  passNightRunSecond(state, emit);
  passDilemmaSecond(state, emit);
  passInquirySecond(state, emit);
  reviewCareer(state, emit);
}

function whyAwake(state: State): Rejection | null {
  if (!PROPERTIES.some(({ id, bed }) => owns(state, id) && isNear(state, bed.id))) {
    return { code: 'noBed' };
  }
  if (!isBetweenHours(state, CLOCK.duskHour, CLOCK.dayStartsAtHour)) {
    return { code: 'notTired' };
  }
  if (state.police.wanted > 0 || state.police.raid) {
    return { code: 'policeComing' };
  }
  if (isCarrying(state)) {
    return { code: 'handsFull' };
  }
  return state.cooking ? { code: 'potOnCooker' } : null;
}

export const sleepHandlers: Handlers<'sleep'> = {
  sleep: (state) =>
    featureLock(state, 'night') ??
    whyAwake(state) ??
    ((emit) => {
      // A whole night's jingling of tills would all sound at once.
      const wakefully: Emit = (event) => {
        if (event.type === 'message' || event.type === 'newDay') {
          emit(event);
        }
      };
      while (isBetweenHours(state, CLOCK.duskHour, CLOCK.wakeHour)) {
        moveEveryone(state, 1);
        passTownSecond(state, wakefully);
      }
      state.police.suspicion = 0;
      state.nightRun = null;
      addTally(state, 'sleeps');
      emit({ type: 'slept' });
    }),
};

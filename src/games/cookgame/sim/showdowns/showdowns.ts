import { TOP_RANK } from '../../content/career/ranks';
import { DISTRICTS } from '../../content/town/town';
import { RIVALS } from '../../content/trouble/rivals';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { REACH, SHOWDOWNS } from '../../content/tuning';
import {
  addHeat,
  addTally,
  cannotAfford,
  rewardFeat,
  sendMessage,
  tallyOf,
} from '../career/accounts';
import { hasLuxury } from '../career/perks';
import { featureLock } from '../career/ranks';
import { isCarrying } from '../effects/traits';
import type { Handlers } from '../handlers';
import { unusableAdditive } from '../mixing/journal';
import { effectsOf } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { ReadonlyState, Rival, Showdown, State } from '../state/state';
import { findBatch, takeFrom } from '../stock/batches';
import { basketFor } from '../stock/routines';
import { purchase } from '../stock/shops';
import { spendSupply, supplyOf } from '../stock/supplies';
import { dayOf, hourOf, isBetweenHours } from '../town/clock';
import { distance } from '../town/places';
import { addGrudge, erodeTurf } from '../trouble/turf';
import { dealContest, wouldWin } from './judging';

export function feteIsOpen(state: ReadonlyState): boolean {
  return state.showdown?.day === dayOf(state) && isBetweenHours(state, ...SHOWDOWNS.hours);
}

export function rocketIsWaiting(state: ReadonlyState): boolean {
  return state.moonWon && tallyOf(state, 'launches') === 0;
}

function finalIsDue(state: State): boolean {
  return (
    state.rank === TOP_RANK && !state.moonWon && state.rivals.every(({ boughtOut }) => boughtOut)
  );
}

/** They take turns, and one who has been bought out comes only when the other has too. */
function nextRival({ rivals }: State): Rival {
  return rivals.toSorted(
    (a, b) => Number(a.boughtOut) - Number(b.boughtOut) || a.timesBeaten - b.timesBeaten,
  )[0]!;
}

function announce(state: State, days: number, emit: Emit): void {
  const final = finalIsDue(state);
  const { id: rivalId, timesBeaten } = final ? state.rivals[0]! : nextRival(state);
  const margin = final
    ? SHOWDOWNS.finalMargin
    : (SHOWDOWNS.margins[timesBeaten] ?? SHOWDOWNS.margins.at(-1)!);
  // Nobody should have to wait for an ending that they have earned.
  const day = dayOf(state) + (final ? 1 : days);
  state.showdown = { day, rivalId, final, nobbled: false, ...dealContest(state, margin) };
  state.soldEffects = {};
  sendMessage(state, { code: 'challenge', rivalId, timesBeaten, final, day }, 'plain', emit);
}

function rivalIn(state: State, { rivalId }: Showdown): Rival {
  return state.rivals.find(({ id }) => id === rivalId)!;
}

/** The least loyal goes over to the rival, until a sample wins them back. */
function loseRegular(state: State, rival: Rival, emit: Emit): void {
  const regulars = state.customers.filter(({ standing }) => standing === 'regular');
  const [customer] = regulars
    .filter(({ id }) => !state.orders.some(({ customerId }) => customerId === id))
    .sort((a, b) => a.loyalty - b.loyalty);
  if (customer && regulars.length > SHOWDOWNS.fewestRegulars && !rival.boughtOut) {
    Object.assign(customer, { standing: 'referred', loyalty: 0 });
    sendMessage(
      state,
      { code: 'defected', customerId: customer.id, rivalId: rival.id },
      'bad',
      emit,
    );
  }
}

function win(state: State, showdown: Showdown, emit: Emit): number {
  const rival = rivalIn(state, showdown);
  rival.timesBeaten++;
  for (const { id } of DISTRICTS) {
    erodeTurf(rival, id, RIVALS.get(rival.id).ambition[id] * SHOWDOWNS.turfPerWin);
  }
  state.moonWon ||= showdown.final;
  addTally(state, 'showdownsWon');
  return rewardFeat(state, 'showdown', state.rank, emit);
}

export function passShowdownSecond(state: State, emit: Emit): void {
  const { showdown } = state;
  if (state.rivals.length === 0 || state.town?.daily) {
    return;
  }
  if (!showdown || (!showdown.final && finalIsDue(state))) {
    announce(state, SHOWDOWNS.firstAfterDays, emit);
  } else if (
    dayOf(state) > showdown.day ||
    (dayOf(state) === showdown.day && hourOf(state) >= SHOWDOWNS.hours[1])
  ) {
    sendMessage(state, { code: 'noShow', rivalId: showdown.rivalId }, 'bad', emit);
    loseRegular(state, rivalIn(state, showdown), emit);
    announce(state, SHOWDOWNS.everyDays, emit);
  }
}

function whyNotAtFete(state: State): Rejection | null {
  if (distance(state.player, FETE_SPOT) > REACH.feteMetres) {
    return { code: 'notAtFete' };
  }
  if (isCarrying(state)) {
    return { code: 'handsFull' };
  }
  return state.police.wanted > 0 ? { code: 'losePolice' } : null;
}

export const showdownHandlers: Handlers<'enterShowdown' | 'nobble' | 'launch'> = {
  enterShowdown(state, { batchId }) {
    const { showdown } = state;
    const batch = findBatch(state, batchId, 'bag');
    if (!showdown || !feteIsOpen(state)) {
      return { code: 'feteClosed' };
    }
    if (!batch) {
      return { code: 'notInBag' };
    }
    return (
      whyNotAtFete(state) ??
      ((emit) => {
        const rival = rivalIn(state, showdown);
        const { timesBeaten } = rival;
        const { effects } = batch;
        const won = wouldWin(showdown, effects);
        takeFrom(state, batch, 1);
        emit({
          type: 'judged',
          showdown,
          timesBeaten,
          effects,
          won,
          reward: won ? win(state, showdown, emit) : 0,
        });
        if (!won) {
          loseRegular(state, rival, emit);
        }
        announce(state, SHOWDOWNS.everyDays, emit);
      })
    );
  },

  nobble(state, { additiveId }) {
    const { showdown } = state;
    if (!showdown || !feteIsOpen(state)) {
      return { code: 'feteClosed' };
    }
    const refusal =
      featureLock(state, 'nobbling') ??
      (showdown.nobbled ? { code: 'nobbledAlready' } : null) ??
      unusableAdditive(state, [additiveId]);
    if (refusal) {
      return refusal;
    }
    const { items, price } = basketFor(state, [additiveId], 1, true);
    return (
      (supplyOf(state, additiveId) + items.length === 0
        ? { code: 'lacks', itemId: additiveId, missing: 1 }
        : null) ??
      whyNotAtFete(state) ??
      cannotAfford(state, price) ??
      ((emit) => {
        const rival = rivalIn(state, showdown);
        items.forEach(([itemId, amount]) => purchase(state, itemId, amount, true, emit));
        spendSupply(state, additiveId, 1);
        showdown.entry = effectsOf(state, [additiveId], showdown.entry);
        showdown.nobbled = true;
        addGrudge(rival, rival.boughtOut ? 0 : SHOWDOWNS.nobbleGrudge);
        addHeat(state, SHOWDOWNS.nobbleHeat);
        addTally(state, 'nobbles');
        emit({ type: 'nobbled' });
      })
    );
  },

  launch(state) {
    if (!rocketIsWaiting(state)) {
      return { code: 'noRocket' };
    }
    return (
      whyNotAtFete(state) ??
      ((emit) => {
        if (!hasLuxury(state, 'moon')) {
          state.luxuries.push('moon');
        }
        addTally(state, 'launches');
        emit({ type: 'launched' });
      })
    );
  },
};

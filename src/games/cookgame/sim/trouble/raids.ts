import { clamp } from '../../../../core/maths';
import { pick } from '../../../../core/random';
import { HEAT, RAIDS } from '../../content/tuning';
import { addHeat, addTally, cannotAfford, sendMessage, spend, stakeOf } from '../career/accounts';
import { hasUpgrade } from '../career/perks';
import { featureLock, hasFeature } from '../career/ranks';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { loseShare } from '../stock/batches';
import { placeName } from '../town/places';
import type { Handlers } from '../handlers';
import { money, plural } from '../words';
import { fineOf } from './pursuit';

const INFORMANT = 'A friend in the canteen';

function announceRaid(state: State, emit: Emit): void {
  const propertyId = pick(state.random, state.properties).id;
  state.police.raid = { propertyId, secondsLeft: RAIDS.warningSeconds };
  emit({ type: 'raidWarned', propertyId });
  const text = `They have booked the big van for ${placeName(propertyId)}. Get your heat below ${RAIDS.calledOffBelowHeat}, or empty the stash.`;
  sendMessage(state, INFORMANT, text, 'bad', emit);
}

function closeCase(state: State): void {
  state.police.raid = null;
  state.police.caseFile = 0;
}

function carryOutRaid(state: State, propertyId: string, emit: Emit): void {
  const share = RAIDS.stashShare * (hasUpgrade(state, propertyId, 'bookcase') ? 0.5 : 1);
  const units = loseShare(state, 'stash', share);
  const fine = units > 0 ? spend(state, fineOf(state, RAIDS.fineShare), 'fines', emit) : 0;
  state.heat = Math.min(state.heat, RAIDS.calledOffBelowHeat);
  closeCase(state);
  addTally(state, 'raids');
  emit({ type: 'raided', propertyId, fine, units });
  const text =
    units > 0
      ? `They took ${plural(units, 'party bag')} and fined you ${money(fine)}. The door was open, but they had brought the ram.`
      : 'They found an empty stash, and had to write you a letter of apology.';
  sendMessage(state, INFORMANT, text, units > 0 ? 'bad' : 'good', emit);
}

export function passRaidSecond(state: State, emit: Emit): void {
  const { police } = state;
  if (!hasFeature(state, 'raids')) {
    return;
  }
  if (!police.raid) {
    const hot = state.heat >= RAIDS.caseOpensAtHeat;
    const change = hot ? RAIDS.casePerSecond : -RAIDS.caseFadePerSecond;
    police.caseFile = clamp(police.caseFile + change, 0, 100);
    // A file that a bust has filled fades at once, and so waits until they are hot again.
    if (police.caseFile === 100) {
      announceRaid(state, emit);
    }
  } else if (state.heat < RAIDS.calledOffBelowHeat) {
    closeCase(state);
    sendMessage(state, INFORMANT, 'The raid is off. They need the van for a quiz.', 'good', emit);
  } else if (police.raid.secondsLeft > 1) {
    police.raid.secondsLeft--;
  } else {
    carryOutRaid(state, police.raid.propertyId, emit);
  }
}

export function donationPrice(state: State): number {
  return stakeOf(state) * HEAT.donationStakes;
}

export const raidHandlers: Handlers<'donate'> = {
  donate: (state) =>
    featureLock(state, 'police') ??
    (state.heat < 1 ? 'You have no heat to lose.' : null) ??
    cannotAfford(state, donationPrice(state)) ??
    ((emit) => {
      spend(state, donationPrice(state), 'favours', emit);
      addHeat(state, -HEAT.donationRelief);
    }),
};

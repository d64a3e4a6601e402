import { clamp } from '../../../../core/maths';
import { pick } from '../../../../core/random';
import { HEAT, RAIDS } from '../../content/tuning';
import { addHeat, addTally, cannotAfford, sendMessage, spend, stakeOf } from '../career/accounts';
import { hasUpgrade } from '../career/perks';
import { featureLock, hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import type { Emit } from '../state/events';
import type { ReadonlyState, State } from '../state/state';
import { loseShare } from '../stock/batches';
import { fineOf } from './pursuit';

function announceRaid(state: State, emit: Emit): void {
  const propertyId = pick(state.random, state.properties).id;
  state.police.raid = { propertyId, secondsLeft: RAIDS.warningSeconds };
  emit({ type: 'raidWarned', propertyId });
  sendMessage(state, { code: 'raidWarned', propertyId }, 'bad', emit);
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
  sendMessage(state, { code: 'raided', fine, units }, units > 0 ? 'bad' : 'good', emit);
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
    sendMessage(state, { code: 'raidOff' }, 'good', emit);
  } else if (police.raid.secondsLeft > 1) {
    police.raid.secondsLeft--;
  } else {
    carryOutRaid(state, police.raid.propertyId, emit);
  }
}

export function donationPrice(state: ReadonlyState): number {
  return stakeOf(state) * HEAT.donationStakes;
}

export const raidHandlers: Handlers<'donate'> = {
  donate: (state) =>
    featureLock(state, 'police') ??
    (state.heat < 1 ? { code: 'noHeat' } : null) ??
    cannotAfford(state, donationPrice(state)) ??
    ((emit) => {
      spend(state, donationPrice(state), 'favours', emit);
      addHeat(state, -HEAT.donationRelief);
    }),
};

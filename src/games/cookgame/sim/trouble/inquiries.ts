import { nextBetween, pick } from '../../../../core/random';
import type { DistrictId } from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { SUSPECTS } from '../../content/trouble/suspects';
import { INQUIRIES } from '../../content/tuning';
import { addHeat, addTally, sendMessage } from '../career/accounts';
import { hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import { addLoyalty } from '../people/customers';
import type { Emit } from '../state/events';
import type { Batch, ReadonlyState, State } from '../state/state';
import { batchesOf, takeFrom } from '../stock/batches';
import { isNear, placeOf } from '../town/places';
import { supportersOf } from './custody';
import { witnessOf } from './sight';

/* The inspector asks what has got into everybody, and the player frames a landmark for it. */

/** Of the effects that the player has packed, the one that the town has had most of lately. */
function mostNoticeable(state: State): string | undefined {
  const seen = (effectId: string): number =>
    state.markets.reduce((sum, { staleness }) => sum + (staleness[effectId] ?? 0), 0);
  const packed = [...batchesOf(state, 'bag'), ...batchesOf(state, 'stash')];
  return [...new Set(packed.flatMap(({ effects }) => effects))]
    .filter((effectId) => seen(effectId) > 0)
    .sort((first, second) => seen(second) - seen(first))[0];
}

/** Nothing is suspected again until the rest of its district has been arrested as often. */
function suspectIn(state: State, district: DistrictId): string {
  const locals = SUSPECTS.all.filter(({ id }) => placeOf(id).district === district);
  const fewest = Math.min(...locals.map(({ id }) => state.arrests[id] ?? 0));
  return pick(
    state.random,
    locals.filter(({ id }) => (state.arrests[id] ?? 0) === fewest),
  ).id;
}

function openInquiry(state: State, emit: Emit): void {
  const effectId = mostNoticeable(state);
  if (effectId) {
    const suspectIds = DISTRICTS.map(({ id }) => suspectIn(state, id));
    state.inquiry = { effectId, suspectIds, secondsLeft: INQUIRIES.answerSeconds };
    state.secondsToNextInquiry = Math.round(nextBetween(state.random, ...INQUIRIES.secondsBetween));
    emit({ type: 'inquiryOpened' });
    sendMessage(state, { code: 'inquiry', effectId }, 'bad', emit);
  }
}

export function passInquirySecond(state: State, emit: Emit): void {
  const { inquiry, prisoner } = state;
  if (inquiry) {
    inquiry.secondsLeft = Math.max(0, inquiry.secondsLeft - 1);
    if (inquiry.secondsLeft === 0) {
      state.inquiry = null;
      addHeat(state, INQUIRIES.heatIfUnsolved);
      emit({ type: 'inquiryLapsed' });
      sendMessage(state, { code: 'inquiryLapsed' }, 'bad', emit);
    }
  } else if (prisoner) {
    prisoner.secondsLeft = Math.max(0, prisoner.secondsLeft - 1);
    if (prisoner.secondsLeft === 0) {
      state.prisoner = null;
      emit({ type: 'released' });
      sendMessage(state, { code: 'released', placeId: prisoner.placeId }, 'plain', emit);
    }
  } else if (hasFeature(state, 'inquiries')) {
    state.secondsToNextInquiry = Math.max(0, state.secondsToNextInquiry - 1);
    if (state.secondsToNextInquiry === 0) {
      openInquiry(state, emit);
    }
  }
}

/** What would be planted. It comes from the biggest batch, which is the least likely to be missed. */
export function evidenceOf(state: ReadonlyState): Batch | undefined {
  return batchesOf(state, 'bag')
    .filter(({ effects }) => effects.some((id) => id === state.inquiry?.effectId))
    .sort((first, second) => second.amount - first.amount)[0];
}

function arrest(state: State, placeId: string, evidence: Batch, emit: Emit): void {
  const strikers = supportersOf(state, placeId);
  takeFrom(state, evidence, 1);
  state.inquiry = null;
  state.prisoner = {
    placeId,
    strikerIds: strikers.map(({ id }) => id),
    secondsLeft: INQUIRIES.custodySeconds,
  };
  state.arrests[placeId] = (state.arrests[placeId] ?? 0) + 1;
  strikers.forEach((striker) => addLoyalty(state, striker, INQUIRIES.strikersLoyalty, emit));
  addTally(state, 'framings');
  emit({ type: 'framed', placeId });
  sendMessage(state, { code: 'framed', placeId }, 'good', emit);
}

export const inquiryHandlers: Handlers<'frame'> = {
  frame(state, { placeId }) {
    const { inquiry } = state;
    const evidence = evidenceOf(state);
    if (!inquiry?.suspectIds.includes(placeId)) {
      return { code: 'notASuspect' };
    }
    if (!evidence) {
      return { code: 'noEvidence', effectId: inquiry.effectId };
    }
    if (!isNear(state, placeId)) {
      return { code: 'notAtPlace', placeId };
    }
    if (state.police.wanted > 0) {
      return { code: 'losePolice' };
    }
    return witnessOf(state)
      ? { code: 'officerTooNear' }
      : (emit) => arrest(state, placeId, evidence, emit);
  },
};

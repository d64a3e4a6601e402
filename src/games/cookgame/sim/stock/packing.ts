import { STOCK } from '../../content/tuning';
import { addTally } from '../career/accounts';
import type { Handlers } from '../handlers';
import { notAtStation } from '../production/stations';
import type { Emit } from '../state/events';
import type { Batch, ReadonlyState, State } from '../state/state';
import { homeAround } from '../town/places';
import {
  addBatch,
  bagRoom,
  batchesOf,
  findBatch,
  isOneOff,
  moveUnits,
  stashRoom,
  takeFrom,
} from './batches';

/** How many tubs of a batch there is room to pack. */
export function packableTubs(state: ReadonlyState, batch: Batch): number {
  const room = bagRoom(state) + stashRoom(state);
  return Math.min(batch.amount, Math.floor(room / STOCK.unitsPerTub));
}

/** Up to `toBag` units go in the bag, and the rest in the stash. Returns the number stashed. */
export function packTubs(state: State, batch: Batch, tubs: number, toBag: number): number {
  const units = tubs * STOCK.unitsPerTub;
  const bagged = Math.min(units, toBag);
  takeFrom(state, batch, tubs);
  if (bagged > 0) {
    addBatch(state, { ...batch, form: 'bag', amount: bagged });
  }
  if (units > bagged) {
    addBatch(state, { ...batch, form: 'stash', amount: units - bagged });
  }
  return units - bagged;
}

/** A single tub is wanted at hand, so the bag's biggest batch makes way for it. */
function makeWayForTub(state: State): void {
  const [biggest] = batchesOf(state, 'bag').sort((a, b) => b.amount - a.amount);
  if (biggest && !isOneOff(biggest)) {
    moveUnits(state, biggest, STOCK.unitsPerTub - bagRoom(state));
  }
}

export function packByHand(state: State, batch: Batch, tubs: number, emit: Emit): void {
  if (tubs === 1) {
    makeWayForTub(state);
  }
  const stashed = packTubs(state, batch, tubs, bagRoom(state));
  addTally(state, 'packs');
  emit({ type: 'packed', units: tubs * STOCK.unitsPerTub, stashed });
}

export const packingHandlers: Handlers<'pack' | 'transfer' | 'discard'> = {
  pack(state, { batchId, tubs }) {
    const batch = findBatch(state, batchId, 'tub');
    if (!batch) {
      return { code: 'noSuchTub' };
    }
    if (tubs > batch.amount) {
      return { code: 'tooFewTubs', tubs: batch.amount };
    }
    if (tubs > packableTubs(state, batch)) {
      return { code: 'noRoomToPack', tubs: packableTubs(state, batch) };
    }
    return notAtStation(state, 'packer') ?? ((emit) => packByHand(state, batch, tubs, emit));
  },

  transfer(state, { batchId, units }) {
    const batch = findBatch(state, batchId, 'bag', 'stash');
    if (!batch || units > batch.amount) {
      return { code: 'tooFewUnits' };
    }
    if (!homeAround(state)) {
      return { code: 'stashIndoors' };
    }
    const form = batch.form === 'bag' ? 'stash' : 'bag';
    const room = form === 'bag' ? bagRoom(state) : stashRoom(state);
    if (units > room) {
      return { code: 'noRoomIn', form, room };
    }
    return () => moveUnits(state, batch, units);
  },

  discard(state, { batchId }) {
    const batch = findBatch(state, batchId, 'fresh', 'tub', 'bag', 'stash');
    return batch ? () => takeFrom(state, batch, batch.amount) : { code: 'noSuchBatch' };
  },
};

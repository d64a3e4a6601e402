import { STOCK } from '../../content/tuning';
import { addTally } from '../career/accounts';
import { notAtStation } from '../production/stations';
import type { Batch, State } from '../state/state';
import { homeAround } from '../town/places';
import type { Handlers } from '../handlers';
import { plural } from '../words';
import { addBatch, bagRoom, findBatch, stashRoom, takeFrom } from './batches';

/** How many tubs of a batch there is room to pack. */
export function packableTubs(state: State, batch: Batch): number {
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

export const packingHandlers: Handlers<'pack' | 'transfer' | 'discard'> = {
  pack(state, { batchId, tubs }) {
    const batch = findBatch(state, batchId, 'tub');
    if (!batch) {
      return 'You have no such tub.';
    }
    if (tubs > batch.amount) {
      return `You have only ${plural(batch.amount, 'tub')} of that.`;
    }
    if (tubs > packableTubs(state, batch)) {
      return `Your bag and stash have room for ${plural(packableTubs(state, batch), 'more tub')}.`;
    }
    return (
      notAtStation(state, 'packer') ??
      ((emit) => {
        const stashed = packTubs(state, batch, tubs, bagRoom(state));
        addTally(state, 'packs');
        emit({ type: 'packed', units: tubs * STOCK.unitsPerTub, stashed });
      })
    );
  },

  transfer(state, { batchId, units }) {
    const batch = findBatch(state, batchId, 'bag', 'stash');
    if (!batch || units > batch.amount) {
      return 'You do not have that many.';
    }
    if (!homeAround(state)) {
      return 'The stash is indoors, in any property of yours.';
    }
    const form = batch.form === 'bag' ? 'stash' : 'bag';
    const room = form === 'bag' ? bagRoom(state) : stashRoom(state);
    if (units > room) {
      return room === 0 ? `Your ${form} is full.` : `Your ${form} has room for only ${room} more.`;
    }
    return () => {
      takeFrom(state, batch, units);
      addBatch(state, { ...batch, form, amount: units });
    };
  },

  discard(state, { batchId }) {
    const batch = findBatch(state, batchId, 'fresh', 'tub', 'bag', 'stash');
    return batch ? () => takeFrom(state, batch, batch.amount) : 'You have no such batch.';
  },
};

import { DEEDS } from '../../content/career/estate';
import { GRADES, STOCK } from '../../content/tuning';
import { takeId } from '../career/accounts';
import { perk } from '../career/perks';
import { sameEffects } from '../mixing/products';
import type { Batch, ReadonlyState, State } from '../state/state';

type Form = Batch['form'];

export function gradeOf(quality: number): number {
  return GRADES.findLastIndex((grade) => quality >= grade.from);
}

export function batchesOf(state: ReadonlyState, form: Form): Batch[] {
  return state.batches.filter((batch) => batch.form === form);
}

export function findBatch(
  state: ReadonlyState,
  batchId: number,
  ...forms: Form[]
): Batch | undefined {
  return state.batches.find((batch) => batch.id === batchId && forms.includes(batch.form));
}

export function amountOf(batches: readonly Batch[]): number {
  return batches.reduce((sum, batch) => sum + batch.amount, 0);
}

export function unitsIn(state: ReadonlyState, form: Form): number {
  return amountOf(batchesOf(state, form));
}

export function bagCapacity(state: ReadonlyState): number {
  return STOCK.bagUnits + perk(state, 'bagUnits');
}

export function stashCapacity(state: ReadonlyState): number {
  return state.properties.reduce(
    (sum, { id, upgrades }) =>
      sum + DEEDS.get(id).stashUnits * (upgrades.includes('shelves') ? 2 : 1),
    0,
  );
}

export function bagRoom(state: ReadonlyState): number {
  return Math.max(0, bagCapacity(state) - unitsIn(state, 'bag'));
}

export function stashRoom(state: ReadonlyState): number {
  return Math.max(0, stashCapacity(state) - unitsIn(state, 'stash'));
}

/** Like goods of one grade join into one batch, at their average quality. */
export function addBatch(state: State, goods: Omit<Batch, 'id'>): Batch {
  const { form, baseId, effects, steps, quality, amount } = goods;
  const twin = state.batches.find(
    (batch) =>
      batch.form === form &&
      batch.baseId === baseId &&
      sameEffects(batch.effects, effects) &&
      gradeOf(batch.quality) === gradeOf(quality),
  );
  if (twin) {
    twin.quality += ((quality - twin.quality) * amount) / (twin.amount + amount);
    twin.amount += amount;
    return twin;
  }

  const batch = { id: takeId(state), form, baseId, effects, steps, quality, amount };
  state.batches.push(batch);
  return batch;
}

export function addPlain(
  state: State,
  form: 'fresh' | 'tub',
  { baseId, quality, tubs }: { baseId: string; quality: number; tubs: number },
): void {
  addBatch(state, { form, baseId, effects: [], steps: [], quality, amount: tubs });
}

export function takeFrom(state: State, batch: Batch, amount: number): void {
  batch.amount -= amount;
  if (batch.amount === 0) {
    state.batches = state.batches.filter((other) => other !== batch);
  }
}

/** Between the bag and the stash. */
export function moveUnits(state: State, batch: Batch, amount: number): void {
  if (amount > 0) {
    takeFrom(state, batch, amount);
    addBatch(state, { ...batch, form: batch.form === 'bag' ? 'stash' : 'bag', amount });
  }
}

/** No more than a tub's worth, which was most likely made for some purpose. */
export function isOneOff({ amount }: Batch): boolean {
  return amount <= STOCK.unitsPerTub;
}

/** Takes a share of every batch of one form, and returns how much that came to. */
export function loseShare(state: State, form: Form, share: number): number {
  let lost = 0;
  for (const batch of batchesOf(state, form)) {
    const amount = Math.ceil(batch.amount * share);
    takeFrom(state, batch, amount);
    lost += amount;
  }
  return lost;
}

import { readSave } from '../../../../core/files/save';
import { findGoodCopy } from '../../../../shell/saves/recovery';
import { SaveStore } from '../../../../shell/saves/store';
import { FIRST_DAY } from '../../content/menu/days';
import { foldInto } from '../../sim/record/fold';
import { dayRank } from '../../sim/shift/menu';
import { simulation } from '../../sim/simulation';
import type { State } from '../../sim/state';

/** Version 0.1 gave Endless and each daily order a slot of their own, under these names. */
export const SIDE_SLOT = /^(Endless|Daily order)\b/;

/** One that was renamed still shows where it began: past day 15 without it, or at a daily order. */
function isSideSlot(name: string, { bestGrades, furthestDay, shift }: State): boolean {
  const skippedAhead = dayRank(furthestDay) > dayRank('15') && !bestGrades['15'];
  const onlyDailies = shift.menu.mode === 'daily' && !bestGrades[FIRST_DAY];
  return SIDE_SLOT.test(name) || skippedAhead || onlyDailies;
}

async function readSlots(): Promise<{ name: string; state: State }[]> {
  const store = new SaveStore();
  const slots = await store.list(simulation.id).catch(() => []);
  const read = slots.map(async (slot) => {
    const found = await findGoodCopy(store, slot, (text) => readSave(simulation, text)).catch(
      () => null,
    );
    return found?.good ? [{ name: slot.name, state: found.good.state as State }] : [];
  });
  return (await Promise.all(read)).flat();
}

/** Brings a cook's old side slots and campaign together. Two campaigns stay two cooks, and no slot is touched. */
export async function gatherSlots(state: State): Promise<State> {
  const slots = state.sources.length > 0 ? await readSlots() : [];
  const ownName = slots.find((slot) => slot.state.seed === state.seed)?.name ?? '';
  const wantsCampaign = state.sources.length === 1 && isSideSlot(ownName, state);
  const strangers = slots.filter(
    (slot) => slot.state.sources.length > 0 && !state.sources.includes(slot.state.seed),
  );
  const sides = strangers.filter((slot) => isSideSlot(slot.name, slot.state));
  const campaign = wantsCampaign ? strangers.find((slot) => !sides.includes(slot)) : undefined;
  for (const slot of campaign ? [campaign, ...sides] : sides) {
    foldInto(state, slot.state);
  }
  return state;
}

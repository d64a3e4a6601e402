import { CURIOS, type Curio } from '../../content/town/curios';
import { districtAt } from '../../content/town/town';
import { districtOpen } from '../../sim/career/ranks';
import { combineTraits, powersOf } from '../../sim/effects/traits';
import { overSpoonLimit } from '../../sim/mixing/journal';
import { solves } from '../../sim/mixing/products';
import type { Mix } from '../../sim/mixing/search';
import { mixesOnSale, tablesOf, type TownTables } from '../../sim/new-town/tables';
import { openRiddles } from '../../sim/people/favours';
import { wouldWin } from '../../sim/showdowns/judging';
import type { State } from '../../sim/state/state';
import { dayOf } from '../../sim/town/clock';
import { PAUSES, type Actor } from './actor';

/* The odd recipes that a bot makes a single tub of, each for one purpose. */

const MOST_AT_ONCE = 3;
const CARGO_AIDS: Record<string, string> = {
  trifle: 'nautical',
  clocks: 'fuzzy',
  fireflies: 'pocket',
  anvils: 'lanky',
  moustaches: 'polite',
};

export type Suits = (effects: readonly string[]) => boolean;

/** The effect that the crate's label recommends, with nothing that would give the carrier away. */
export function aidsRun({ nightRun }: State): Suits {
  return (effects) => {
    const { sight, noiseMetres, wobble } = combineTraits(powersOf(effects));
    return (
      effects.includes(CARGO_AIDS[nightRun?.cargoId ?? '']!) &&
      sight <= 1 &&
      wobble <= 1 &&
      noiseMetres === 0
    );
  };
}

/** It looks for about one hidden thing with each rank. */
export function nextCurio(state: State): Curio | undefined {
  const left = CURIOS.all.filter(
    (curio) => !state.curios.includes(curio.id) && districtOpen(state, districtAt(curio)),
  );
  return state.curios.length < state.rank - 1 ? left[0] : undefined;
}

function purposes(state: State): Suits[] {
  const { showdown, nightRun } = state;
  const curio = nextCurio(state);
  return [
    ...(showdown && showdown.day - dayOf(state) <= 1
      ? [(effects: readonly string[]) => wouldWin(showdown, effects)]
      : []),
    ...(nightRun ? [aidsRun(state)] : []),
    ...openRiddles(state).map(
      (riddle): Suits =>
        (effects) =>
          solves(riddle, effects),
    ),
    ...(curio ? [(effects: readonly string[]) => effects.includes(curio.needs)] : []),
  ];
}

const mixesAt = new WeakMap<TownTables, Mix[][]>();

/** The mixer previews anything, so a person finds these by trying, and the bot pays time for it. */
function mixesFor(state: State): Mix[] {
  const tables = tablesOf(state);
  const byRank = mixesAt.get(tables) ?? [];
  mixesAt.set(tables, byRank);
  return (byRank[state.rank] ??= mixesOnSale(tables.rules.all, state.rank));
}

/** A mix that sets off a rumoured rule. */
function followLead(state: State, leadId: string): string[] | undefined {
  const { additive, from } = tablesOf(state).rules.get(leadId);
  const start = mixesFor(state).find(({ effects }) => effects.includes(from));
  return start && !overSpoonLimit(state, start.additives.length + 1)
    ? [...start.additives, additive]
    : undefined;
}

export function specialsToMake({ state, style }: Actor): { steps: string[]; seconds: number }[] {
  const inStock = (suits: Suits): boolean =>
    state.batches.some(({ effects }) => effects.length > 0 && suits(effects));
  const answers = (style.adventurous ? purposes(state) : [])
    .filter((suits) => !inStock(suits))
    .map((suits) => ({
      steps: mixesFor(state).find(({ effects }) => suits(effects))?.additives,
      seconds: PAUSES.puzzle,
    }));
  const trials = state.leads
    .slice(0, 1)
    .map((leadId) => ({ steps: followLead(state, leadId), seconds: PAUSES.thought }));
  const possible = (all: typeof answers): ReturnType<typeof specialsToMake> =>
    all.flatMap(({ steps, seconds }) => (steps ? { steps, seconds } : []));
  return [...possible(answers).slice(0, Math.min(MOST_AT_ONCE, state.rank)), ...possible(trials)];
}

import { ruleId } from '../../content/products/rules';
import { CURIOS, type Curio } from '../../content/town/curios';
import { districtAt } from '../../content/town/town';
import { districtOpen } from '../../sim/career/ranks';
import { overSpoonLimit } from '../../sim/mixing/journal';
import { previewMix } from '../../sim/mixing/workbench';
import { mixesInReach, tablesOf } from '../../sim/new-town/tables';
import type { State } from '../../sim/state/state';
import { purposesOf } from '../../sim/stock/purposes';
import { dayOf } from '../../sim/town/clock';
import { can, PAUSES, type Actor } from './actor';

/* The odd recipes that a bot makes a single tub of, each for one purpose. */

const MOST_AT_ONCE = 3;
const MOST_STEPS = 12;

export type Suits = (effects: readonly string[]) => boolean;

/** It looks for about one hidden thing with each rank. */
export function nextCurio(state: State): Curio | undefined {
  const left = CURIOS.all.filter(
    (curio) => !state.curios.includes(curio.id) && districtOpen(state, districtAt(curio)),
  );
  return state.curios.length < state.rank - 1 ? left[0] : undefined;
}

function purposes(state: State): Suits[] {
  const curio = nextCurio(state);
  const feteIsFar = state.showdown && state.showdown.day - dayOf(state) > 1;
  return [
    ...purposesOf(state).flatMap(({ id, suits }) => (id === 'showdown' && feteIsFar ? [] : suits)),
    ...(curio ? [(effects: readonly string[]) => effects.includes(curio.needs)] : []),
  ];
}

/** A mix that sets off a rumoured rule. */
function followLead(state: State, leadId: string): string[] | undefined {
  const { additive, from } = tablesOf(state).rules.get(leadId);
  const start = mixesInReach(state).find(({ effects }) => effects.includes(from));
  return start && !overSpoonLimit(state, start.additives.length + 1)
    ? [...start.additives, additive]
    : undefined;
}

function leadsSetOff(state: State, steps: string[]): number {
  const fired = previewMix(state, { baseId: 'mumblemoss', effects: [] }, steps).steps.flatMap(
    ({ additiveId, changes }) =>
      changes.flatMap((change) =>
        'from' in change ? ruleId({ additive: additiveId, from: change.from }) : [],
      ),
  );
  return state.leads.filter((id) => fired.includes(id)).length;
}

/** Rumours are saved up while more can be had, and as many as will go are tried in one tub. */
function trialOfLeads(actor: Actor): string[] | undefined {
  const { state } = actor;
  if (can(actor, { type: 'buyRumour' })) {
    return undefined;
  }
  const [first, ...others] = state.leads
    .map((id) => followLead(state, id))
    .filter((steps) => !!steps);
  return others.reduce((steps, more) => {
    const longer = [...steps, ...more];
    const fits = longer.length <= MOST_STEPS && !overSpoonLimit(state, longer.length);
    return fits && leadsSetOff(state, longer) > leadsSetOff(state, steps) ? longer : steps;
  }, first!);
}

/** The mixer previews anything, so a person finds these by trying, and the bot pays time for it. */
export function specialsToMake(actor: Actor): { steps: string[]; seconds: number }[] {
  const { state, style } = actor;
  const inStock = (suits: Suits): boolean =>
    state.batches.some(({ effects }) => effects.length > 0 && suits(effects));
  const answers = (style.adventurous ? purposes(state) : [])
    .filter((suits) => !inStock(suits))
    .map((suits) => ({
      steps: mixesInReach(state).find(({ effects }) => suits(effects))?.additives,
      seconds: PAUSES.puzzle,
    }));
  const trials = [{ steps: trialOfLeads(actor), seconds: PAUSES.thought * state.leads.length }];
  const possible = (all: typeof answers): ReturnType<typeof specialsToMake> =>
    all.flatMap(({ steps, seconds }) => (steps ? { steps, seconds } : []));
  return [...possible(answers).slice(0, Math.min(MOST_AT_ONCE, state.rank)), ...possible(trials)];
}

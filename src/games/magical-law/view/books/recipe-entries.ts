import { LAST_RESEARCH } from '../../content/research/catalogue';
import type { Stage } from '../../content/research/node';
import { contractAt } from '../../sim/contracts/terms';
import { wayCalled, waysTo, type Way } from '../../sim/planning/ways';
import { gateView, nodeStatus } from '../../sim/queries';
import { nodeIn } from '../../sim/research/unlocks';
import type { Building, ReadonlyState } from '../../sim/state';

/** The player's own machines or extractors that follow an entry: newest first, but unfed twins last. */
export function makersOf(state: ReadonlyState, id: string): Building[] {
  return [...state.works]
    .filter(({ type, recipe, gives }) => (type.role === 'extractor' ? gives : recipe)?.id === id)
    .reverse()
    .sort((a, b) => Number(b.inputs.length > 0) - Number(a.inputs.length > 0));
}

function subjectsOf(state: ReadonlyState, { signal, subject }: Stage): string[] {
  switch (signal) {
    case 'raised':
      return gateView(state).needs.map(({ item }) => item);
    case 'offered':
    case 'synchronised':
      return gateView(state)
        .anchors.filter(({ land }) => signal === 'synchronised' || land === subject)
        .map(({ offering }) => offering);
    default:
      return [subject];
  }
}

/** Null unless the walker is all that is left to do. */
function cradleNeeds(state: ReadonlyState): string[] | null {
  const awaitsWalker = state.victoryTick === null && nodeStatus(state, LAST_RESEARCH) === 'done';
  return awaitsWalker ? gateView(state).needs.map(({ item }) => item) : null;
}

function goalSubjects(state: ReadonlyState): string[] {
  const { goal } = state.research;
  if (state.contracts.samples || (!goal && state.victoryTick !== null)) {
    return [contractAt(state.seed, state.contracts.filled).wonder];
  }
  const forCradle = cradleNeeds(state);
  if (forCradle) {
    return forCradle;
  }
  const { stages = [], order } = goal ? nodeIn(state.mode, goal).proof : {};
  return [
    ...stages.flatMap((stage) => subjectsOf(state, stage)),
    ...Object.keys(order?.perMinute ?? {}),
  ];
}

/** All that goes into the present goal, from the ground up: each entry follows its ingredients'. */
export function entriesForGoal(state: ReadonlyState): Way[] {
  const chain = new Set<Way>();
  const trace = (subject: string): void => {
    const entry = wayCalled(subject) ?? waysTo(subject)[0];
    if (entry && !chain.has(entry)) {
      Object.keys(entry.inputs).forEach(trace);
      chain.add(entry);
    }
  };
  goalSubjects(state).forEach(trace);
  return [...chain];
}

/** The same, but what nothing makes yet comes first: in a long chain it would be out of sight. */
export function lackingFirst(state: ReadonlyState): Way[] {
  const entries = entriesForGoal(state);
  const lacking = entries.filter(({ id }) => makersOf(state, id).length === 0);
  return [...new Set([...lacking, ...entries])];
}

/** What the Keep holds of the goal's ingredients, which a hatch could spare the making of. */
export function stockForGoal(state: ReadonlyState): Record<string, number> {
  const taken = new Set([
    ...entriesForGoal(state).flatMap(({ inputs }) => Object.keys(inputs)),
    ...(cradleNeeds(state) ?? []),
  ]);
  return Object.fromEntries(
    Object.entries(state.stock).filter(([item, count]) => taken.has(item) && count > 0),
  );
}

import { BUILDINGS } from '../../content/buildings';
import { CHANGES, ITEMS } from '../../content/items';
import { LANDS, placeName, type LandId } from '../../content/lands';
import { EXTRACTION_SECONDS, RECIPES, type Recipe } from '../../content/recipes';
import { LAST_RESEARCH, NODES } from '../../content/research/catalogue';
import type { Stage } from '../../content/research/node';
import { gateView, nodeStatus } from '../../sim/queries';
import type { Building, State } from '../../sim/state';

/** One way of coming by an item: digging it up, making it, or waiting for it. */
export interface Entry extends Pick<
  Recipe,
  'id' | 'name' | 'inputs' | 'outputs' | 'seconds' | 'frequencies'
> {
  way: 'deposit' | 'recipe' | 'time';
  lands: readonly LandId[];
  where: string;
}

const DUG = Object.entries(EXTRACTION_SECONDS).map(([item, seconds]): Entry => ({
  id: item,
  name: ITEMS.get(item).name,
  inputs: {},
  outputs: { [item]: 1 },
  seconds,
  frequencies: [],
  way: 'deposit',
  lands: LANDS.all.filter(({ deposits }) => deposits.includes(item)).map(({ id }) => id),
  where: 'extractor, on a deposit',
}));

const MADE = RECIPES.all.map((recipe): Entry => {
  const { id, name, land } = BUILDINGS.get(recipe.building);
  const where = id === 'focus' ? 'in this circle' : name.toLowerCase();
  return { ...recipe, way: 'recipe', lands: [land], where };
});

const AGED = LANDS.all.flatMap(({ id: land }) =>
  Object.entries(CHANGES[land]).map(([item, { becomes, seconds }]): Entry => ({
    id: `${land} ${item}`,
    name: ITEMS.get(becomes).name,
    inputs: { [item]: 1 },
    outputs: { [becomes]: 1 },
    seconds,
    frequencies: [],
    way: 'time',
    lands: [land],
    where: `with time, in ${placeName(land)}`,
  })),
);

export const ENTRIES: readonly Entry[] = [...DUG, ...MADE, ...AGED];

/** The player's own machines or extractors that follow an entry: newest first, but unfed twins last. */
export function makersOf(state: State, id: string): Building[] {
  return [...state.works]
    .filter(({ type, recipe, gives }) => (type.role === 'extractor' ? gives : recipe)?.id === id)
    .reverse()
    .sort((a, b) => Number(b.inputs.length > 0) - Number(a.inputs.length > 0));
}

const PLAINEST_ECHOING = MADE.find(
  ({ id, lands }) => lands.includes('mirror') && !RECIPES.get(id).steady,
);

/** The plainest way to an item is the entry that is named after it. An echo has none of its own. */
function entryFor(subject: string): Entry | undefined {
  if (subject === 'echo') {
    return PLAINEST_ECHOING;
  }
  return (
    ENTRIES.find(({ id }) => id === subject) ?? ENTRIES.find(({ outputs }) => subject in outputs)
  );
}

function subjectsOf(state: State, { signal, subject }: Stage): string[] {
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

function goalSubjects(state: State): string[] {
  const { goal } = state.research;
  if (state.victoryTick === null && nodeStatus(state, LAST_RESEARCH) === 'done') {
    return gateView(state).needs.map(({ item }) => item);
  }
  return goal ? NODES.get(goal).proof.stages.flatMap((stage) => subjectsOf(state, stage)) : [];
}

/** All that goes into the present goal, from the ground up: each entry follows its ingredients'. */
export function entriesForGoal(state: State): Entry[] {
  const chain = new Set<Entry>();
  const trace = (subject: string): void => {
    const entry = entryFor(subject);
    if (entry && !chain.has(entry)) {
      Object.keys(entry.inputs).forEach(trace);
      chain.add(entry);
    }
  };
  goalSubjects(state).forEach(trace);
  return [...chain];
}

import type { Place, Problems } from '../problems';
import { humanize, type Stage } from '../rulebook';
import type { Pack, PackEvent } from '../schema';
import { checkId, indexIds } from './ids';

export const EVERY_STAGE = '*';

type StageEntry = NonNullable<Pack['stages']>[number] & { place: Place };

/** The stages, lowest first, still without text, cards or upkeep. */
export function compileStages(pack: Pack, problems: Problems): Stage[] {
  const entries = pack.stages ? listDeclared(pack.stages, problems) : infer(pack, problems);
  return entries.map(({ place, ...definition }, rank) => ({
    id: definition.id,
    rank,
    definition,
    name: definition.name ?? humanize(definition.id),
    description: '',
    place,
    deck: { cards: [], tiers: [], floatingGates: [], fallback: null },
    upkeep: [],
  }));
}

function listDeclared(stages: NonNullable<Pack['stages']>, problems: Problems): StageEntry[] {
  const indexes = indexIds(stages, 'stage', ['stages'], problems);
  return [...indexes.values()].map((index) => ({ ...stages[index]!, place: ['stages', index] }));
}

function infer(pack: Pack, problems: Problems): StageEntry[] {
  const places = new Map<string, Place>();
  pack.events.forEach((event, index) => {
    for (const id of [event.stage ?? EVERY_STAGE].flat()) {
      if (id !== EVERY_STAGE && id !== '' && !places.has(id)) {
        places.set(id, ['events', index, 'stage']);
      }
    }
  });
  // A stage that no event names can still be played when some events belong to every stage.
  if (places.size === 0 || pack.events.some((event) => event.stage === EVERY_STAGE)) {
    for (const id of [
      pack.startingStage,
      ...pack.events.flatMap(listExits),
      ...listExits({ options: pack.actions ?? [] }),
    ]) {
      places.set(id, places.get(id) ?? ['startingStage']);
    }
  }
  places.forEach((place, id) => checkId(id, place, problems));
  const ids = [...new Set([...listInReachOrder(pack), ...places.keys()])];
  return ids.filter((id) => places.has(id)).map((id) => ({ id, place: places.get(id)! }));
}

function listInReachOrder({ startingStage, events }: Pack): Set<string> {
  const moves = events
    .map((event) => ({ from: [event.stage ?? EVERY_STAGE].flat(), to: listExits(event) }))
    .filter(({ to }) => to.length > 0);
  const reached = new Set([startingStage]);
  // A set's loop also visits what is added on the way, which makes this a breadth-first search.
  for (const id of reached) {
    for (const { to } of moves.filter(
      ({ from }) => from.includes(id) || from.includes(EVERY_STAGE),
    )) {
      to.forEach((next) => reached.add(next));
    }
  }
  return reached;
}

function listExits(event: Pick<PackEvent, 'options'>): string[] {
  return event.options
    .filter(({ nextStage, chance }) => nextStage ?? chance)
    .flatMap((option) => [option, option.chance?.success, option.chance?.failure])
    .flatMap((result) => result?.nextStage ?? []);
}

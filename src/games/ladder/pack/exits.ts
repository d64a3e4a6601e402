import { groupBy } from './group-by';
import { resultsOf, type Choice, type Rulebook, type Stage } from './rulebook';

/** By stage, the indexes of the cards whose answers may lead there. */
const leads = new WeakMap<Rulebook, Map<Stage, Set<number>>>();

/** The stages that an answer may lead to, at once or by the end of its scene. */
export function listExits(rulebook: Rulebook, choice: Choice): Stage[] {
  const results = resultsOf(choice);
  const exits = results.flatMap(({ nextStage }) => nextStage ?? []);
  const routes = results.flatMap((result) => result.routes);
  if (routes.length === 0) {
    return exits;
  }
  const known = leads.get(rulebook) ?? traceLeads(rulebook);
  leads.set(rulebook, known);
  return [
    ...exits,
    ...rulebook.stages.filter((stage) =>
      routes.some(({ cardIndex }) => known.get(stage)?.has(cardIndex)),
    ),
  ];
}

function traceLeads({ cards }: Rulebook): Map<Stage, Set<number>> {
  const results = cards.flatMap(({ index, choices }) =>
    choices.flatMap(resultsOf).map((result) => ({ index, result })),
  );
  const sources = groupBy(
    results.flatMap(({ index, result }) =>
      result.routes.map(({ cardIndex }) => ({ index, cardIndex })),
    ),
    ({ cardIndex }) => cardIndex,
  );
  const traced = new Map<Stage, Set<number>>();
  for (const [stage, direct] of groupBy(results, ({ result }) => result.nextStage)) {
    if (stage) {
      const indexes = new Set(direct.map(({ index }) => index));
      indexes.forEach((target) => sources.get(target)?.forEach(({ index }) => indexes.add(index)));
      traced.set(stage, indexes);
    }
  }
  return traced;
}

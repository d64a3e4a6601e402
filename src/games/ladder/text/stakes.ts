import { resultsOf, type Choice, type Edit, type Stage, type StatField } from '../pack/rulebook';

/** How many times the usual step makes a large one. */
const LARGE_STEP_RATIO = 3;

/** One of the player's own stats that an answer may move, either way. */
export interface Stake {
  path: string;
  /** Far more than answers at this stage usually move it. */
  isLarge: boolean;
}

const usualSteps = new WeakMap<Stage, Map<StatField, number>>();

export function listStakes(stage: Stage, choice: Choice): Stake[] {
  const edits = listEdits(choice).filter(({ field }) => !field.hidden && !field.character);
  const usual = usualSteps.get(stage) ?? measureUsualSteps(stage);
  usualSteps.set(stage, usual);
  return [...new Set(edits.map(({ field }) => field))]
    .sort((first, second) => first.slot - second.slot)
    .map((field) => ({
      path: field.path,
      isLarge: edits.some(
        (edit) =>
          edit.field === field && stepOf(edit) >= LARGE_STEP_RATIO * (usual.get(field) ?? Infinity),
      ),
    }));
}

/** The median for each stat, by stage: a fortune on the first rung is small change on the last. */
function measureUsualSteps({ deck }: Stage): Map<StatField, number> {
  const steps = new Map<StatField, number[]>();
  for (const edit of deck.cards.flatMap(({ choices }) => choices.flatMap(listEdits))) {
    if (stepOf(edit) > 0) {
      const sizes = steps.get(edit.field) ?? [];
      sizes.push(stepOf(edit));
      steps.set(edit.field, sizes);
    }
  }
  return new Map(
    [...steps].map(([field, sizes]) => [
      field,
      sizes.sort((first, second) => first - second)[Math.floor((sizes.length - 1) / 2)]!,
    ]),
  );
}

function listEdits(choice: Choice): Edit[] {
  return resultsOf(choice).flatMap(({ edits }) => edits);
}

function stepOf({ op, value }: Edit): number {
  return op === 'add' ? Math.abs(value as number) : 0;
}

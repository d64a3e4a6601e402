import {
  resultsOf,
  STAGE_SLOT,
  type Choice,
  type Edit,
  type Stage,
  type StatField,
  type Values,
} from '../pack/rulebook';
import { valueAfter } from '../pack/values';
import type { Career } from '../sim/career/career';

/** How many times the usual step makes a large one. */
const LARGE_STEP_RATIO = 3;

/** One of the player's own stats that an answer may move, either way. */
export interface Stake {
  path: string;
  /** Far more than answers at this stage usually move it, or a usual step that the player can't cover. */
  isLarge: boolean;
}

const usualSteps = new WeakMap<Stage, Map<StatField, number>>();

export function listStakes(career: Career, choice: Choice): Stake[] {
  const { stage, values } = career;
  const edits = listEdits(choice).filter(({ field }) => !field.hidden && !field.character);
  const usual = usualSteps.get(stage) ?? measureUsualSteps(career);
  usualSteps.set(stage, usual);
  const isLarge = (edit: Edit): boolean => {
    const times = Math.abs(stepOf(edit, values)) / (usual.get(edit.field) ?? Infinity);
    const overdraws = Number(values[edit.field.slot]) > 0 && Number(valueAfter(edit, values)) < 0;
    return times >= (overdraws ? 1 : LARGE_STEP_RATIO);
  };
  return [...new Set(edits.map(({ field }) => field))]
    .sort((first, second) => first.slot - second.slot)
    .map((field) => ({
      path: field.path,
      isLarge: edits.some((edit) => edit.field === field && edit.op === 'add' && isLarge(edit)),
    }));
}

/** The median for each stat, by stage: a fortune on the first rung is small change on the last. */
function measureUsualSteps({ rulebook, stage }: Career): Map<StatField, number> {
  const onArrival = rulebook.initialValues.with(STAGE_SLOT, stage.id);
  const steps = new Map<StatField, number[]>();
  for (const edit of stage.deck.cards.flatMap(({ choices }) => choices.flatMap(listEdits))) {
    const size = Math.abs(stepOf(edit, onArrival));
    if (size > 0) {
      const sizes = steps.get(edit.field) ?? [];
      sizes.push(size);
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

function stepOf({ op, value, formula }: Edit, values: Values): number {
  return op === 'add' ? ((formula?.evaluate(values) ?? value) as number) : 0;
}

import FlatQueue from 'flatqueue';

/** What a search is told of its problem. A step is the end of a way, and knows how it got there. */
export interface WayProblem<Step> {
  /** Steps with one key have the same ways onward, so only the cheapest is followed. */
  keyOf(step: Step): number;
  /** A guess at the cost that is left, which is 0 at the goal alone. */
  remainingFrom(step: Step): number;
  stepsAfter(step: Step): Step[];
  /** It gives up after it has weighed this many. */
  mostSteps: number;
}

/** The last step of a cheap way to the goal, by A*. */
export function searchWay<Step extends { cost: number }>(
  firstSteps: readonly Step[],
  problem: WayProblem<Step>,
): Step | null {
  const open = new FlatQueue<Step>();
  const cheapest = new Map<number, number>();
  let weighed = 0;
  const consider = (step: Step): void => {
    const remaining = problem.remainingFrom(step);
    // A goal may lie just outside the ground, where steps have no key.
    if (remaining > 0) {
      const key = problem.keyOf(step);
      if (step.cost >= (cheapest.get(key) ?? Infinity)) {
        return;
      }
      cheapest.set(key, step.cost);
    }
    weighed++;
    open.push(step, step.cost + remaining);
  };
  firstSteps.forEach(consider);
  for (let step = open.pop(); step && weighed < problem.mostSteps; step = open.pop()) {
    if (problem.remainingFrom(step) === 0) {
      return step;
    }
    if (step.cost <= cheapest.get(problem.keyOf(step))!) {
      problem.stepsAfter(step).forEach(consider);
    }
  }
  return null;
}

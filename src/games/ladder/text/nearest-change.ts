import { isStat, type Computed, type StatField, type Values } from '../pack/rulebook';

const MAX_STEPS = 1e12;

/** The least whole change to one shown stat that would turn a comparison of sums the other way. */
export function findNearestChange(
  test: Computed & { holds(values: Values): boolean },
  values: Values,
): { stat: StatField; target: number } | undefined {
  const trial = values.slice();
  const now = test.holds(values);
  const stats = [...test.left.reads, ...test.right.reads].filter(isStat);
  for (const stat of stats.filter(({ type, hidden }) => type === 'number' && !hidden)) {
    const start = Math.round(values[stat.slot] as number);
    const turns = (value: number): boolean => {
      trial[stat.slot] = value;
      return test.holds(trial) !== now;
    };
    const target = searchToward(start, stat.max, turns) ?? searchToward(start, stat.min, turns);
    if (target !== undefined) {
      return { stat, target };
    }
    trial[stat.slot] = values[stat.slot]!;
  }
  return undefined;
}

/** Doubles its stride until the answer turns, and then halves its way back. */
function searchToward(
  start: number,
  end: number,
  turns: (value: number) => boolean,
): number | undefined {
  const at = (steps: number): number => start + Math.sign(end - start) * steps;
  const most = Math.min(MAX_STEPS, Math.floor(Math.abs(end - start)));
  let [short, enough] = [-1, 0];
  while (!turns(at(enough))) {
    if (enough >= most) {
      return undefined;
    }
    [short, enough] = [enough, Math.min(most, 2 * enough + 1)];
  }
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    [short, enough] = turns(at(middle)) ? [short, middle] : [middle, enough];
  }
  return at(enough);
}

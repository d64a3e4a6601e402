import { formatList } from '../../../../core/format';
import { ADDITIVES } from '../../content/products/additives';
import { mixesInReach } from '../../sim/new-town/tables';
import type { ReadonlyState } from '../../sim/state/state';

/**
 * What Nan says of the shortest recipe that suits, each time that she is asked: first its last jar,
 * and then the others, in the shelf's order. Which turns what into what is left to be found.
 */
export function nansHints(
  state: ReadonlyState,
  suits: (effects: readonly string[]) => boolean,
): string[] {
  const steps = mixesInReach(state).find(({ effects }) => suits(effects))?.additives ?? [];
  const last = ADDITIVES.find(steps.at(-1) ?? '')?.name;
  const others = ADDITIVES.all.flatMap(({ id, name }) =>
    steps.slice(0, -1).flatMap((step) => (step === id ? name : [])),
  );
  if (others.length === 0) {
    return last ? [`“It is only ${last}, love, in a plain tub.”`] : [];
  }
  const order = others.length > 1 ? ', though I forget in what order,' : '';
  return [
    `“${steps.length} jars in a plain tub, love, and ${last} goes in last.”`,
    `“${formatList(others)}${order} and then ${last}.”`,
  ];
}

import { valueOf } from '../../../sim/mixing/products';
import type { Recipe, ReadonlyState } from '../../../sim/state/state';

/** Starred recipes first, and then the most valuable, whatever base each was found on. */
export function favouriteRecipes(state: ReadonlyState): Recipe[] {
  const worth = ({ effects }: Recipe): number => valueOf({ baseId: 'thunderfudge', effects });
  return state.recipes.toSorted(
    (first, second) =>
      Number(second.starred) - Number(first.starred) || worth(second) - worth(first),
  );
}

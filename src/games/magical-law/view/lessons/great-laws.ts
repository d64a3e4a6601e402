import type { LandId } from '../../content/lands';
import { type Recipe, refluxOf } from '../../content/recipes';
import { SOULS } from '../../content/tuning';

/** The land whose greater law a recipe is under, if it is under any. */
export function greatLawOf(recipe: Recipe): LandId | null {
  const { ley, crop, souls, heat, parted } = recipe;
  const laws: [LandId, boolean][] = [
    ['kingdom', ley],
    ['forest', crop],
    ['barrows', souls > SOULS.perBatch],
    ['ember', heat > 0 || refluxOf(recipe) !== undefined],
    ['mirror', parted],
  ];
  return laws.find(([, holds]) => holds)?.[0] ?? null;
}

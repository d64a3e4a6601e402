import type { LandId } from '../../content/lands';
import type { Recipe } from '../../content/recipes';
import { SOULS } from '../../content/tuning';

/** The land whose greater law a recipe is under, if it is under any. */
export function greatLawOf({ ley, crop, souls, heat, parted }: Recipe): LandId | null {
  const laws: [LandId, boolean][] = [
    ['kingdom', ley],
    ['forest', crop],
    ['barrows', souls > SOULS.perBatch],
    ['ember', heat > 0],
    ['mirror', parted],
  ];
  return laws.find(([, holds]) => holds)?.[0] ?? null;
}

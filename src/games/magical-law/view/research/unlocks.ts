import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import type { ResearchNode, Unlocks } from '../../content/research/node';
import type { Frequency } from '../../content/runes';
import { GATE } from '../../content/tuning';
import type { Art } from '../art/art';
import { segmentArt } from '../art/gate';
import { itemArt } from '../art/items';
import { LAND_LOOKS } from '../art/lands';
import { frequencyArt } from '../art/mana';
import { badgeArt } from '../art/marks';
import { OLD_GOLD } from '../art/palette';
import { slotArt } from '../scene/thumbnails';

export function unlockedBy(kind: keyof Unlocks, id: string): ResearchNode | undefined {
  return NODES.all.find(({ unlocks }) => unlocks[kind]?.includes(id));
}

export function recipeArt(id: string): Art {
  return itemArt(Object.keys(RECIPES.get(id).outputs)[0] ?? id);
}

export function unlockArt(kind: string, id: string): Art {
  switch (kind) {
    case 'buildings':
      return slotArt(id);
    case 'recipes':
      return recipeArt(id);
    case 'lands':
      return badgeArt(LAND_LOOKS[id as LandId].emblem, LAND_LOOKS[id as LandId].banner);
    case 'frequencies':
      return frequencyArt(id as Frequency);
    default:
      return badgeArt('laurels-trophy', OLD_GOLD);
  }
}

/** A node is pictured by the last thing that its proof asks for in every mode. */
export function nodeArt({ proof }: ResearchNode): Art {
  const stages = proof.stages.filter(({ wholeOnly }) => !wholeOnly);
  const last = stages.at(-1)?.subject;
  const tier = GATE.tiers.findIndex(({ id }) => id === last);
  const item = stages.findLast(({ subject }) => ITEMS.find(subject))?.subject;
  if (tier >= 0) {
    return segmentArt(tier * GATE.segmentsPerTier);
  }
  return item ? itemArt(item) : slotArt(stages[0]?.signal === 'exchanged' ? 'rift' : 'anchor');
}

import type { Way } from '../../sim/planning/ways';
import type { Art } from '../art/art';
import { LAND_LOOKS } from '../art/lands';
import { badgeArt } from '../art/marks';
import { slotForRecipe } from '../building/shelves';
import { slotArt } from '../scene/thumbnails';

export function wayArt({ kind, id, lands }: Way): Art {
  if (kind === 'time') {
    return badgeArt('hourglass', LAND_LOOKS[lands[0]!].banner);
  }
  return slotArt(kind === 'deposit' ? 'extractor' : slotForRecipe(id));
}

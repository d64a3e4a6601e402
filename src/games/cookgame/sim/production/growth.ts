import { pick } from '../../../../core/random';
import { GARDEN } from '../../content/tuning';
import type { Load, State } from '../state/state';

const NEEDS = ['drink', 'song', 'compliment'] as const;

/** A plant's moods over one second, in which its progress has moved on from `before`. */
export function growPlant(state: State, plant: Load, before: number, hasRadio: boolean): void {
  if (hasRadio) {
    plant.need = null;
    plant.quality = Math.max(plant.quality, GARDEN.untendedQuality);
  } else if (plant.progress === 1) {
    plant.need = null;
  } else if (plant.need) {
    plant.quality = Math.max(GARDEN.lowestQuality, plant.quality - GARDEN.sulkingQualityPerSecond);
  } else if (GARDEN.needsAt.some((stage) => before < stage && stage <= plant.progress)) {
    plant.need = pick(state.random, NEEDS);
  }
}

export function tendPlant(plant: Load): void {
  plant.need = null;
  plant.quality = Math.min(100, plant.quality + GARDEN.qualityPerTending);
}

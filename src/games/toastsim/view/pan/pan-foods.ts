import type { Object3D } from 'three';
import { HOB } from '../../content/stove/pan';
import { spotFor } from '../../sim/pan/food';
import type { FryWork } from '../../sim/pan/fry';
import type { SteakWork } from '../../sim/steak/work';
import { at, group } from '../kit/shapes';
import { createWholeSteak } from '../steak/steak-mesh';
import { createPanVegetable, type FoodMesh } from './vegetables';

export type PanWork = FryWork | SteakWork;

export function createPanFoods(work: PanWork): FoodMesh[] {
  if (work.kind === 'steak') {
    return [createWholeSteak(work)];
  }
  const kind = work.pan.food === 'pepper' ? 'pepper' : 'mushrooms';
  return work.pan.foods.map((food, index) => createPanVegetable(kind, food, index));
}

/** The pieces side by side about the origin, as they would lie on a plate. */
export function arrangeFoods(foods: FoodMesh[]): Object3D {
  return group(
    ...foods.map((food, index) => {
      const { x, y } = spotFor('plate', index, foods.length);
      food.update();
      return at(food.root, [x - HOB.plate.x, 0, HOB.plate.y - y]);
    }),
  );
}

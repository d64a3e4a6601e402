import { worksOf, type Surroundings } from '../job';
import type { ToppingWork } from './topping';

/** Once the spoon has been in the bowl, the dice and the toast have left their stations for good. */
export function isAssembling(surroundings: Pick<Surroundings, 'works'>): boolean {
  return worksOf<ToppingWork>(surroundings, 'topping').some(
    ({ spoon, placed }) => spoon + placed.length > 0,
  );
}

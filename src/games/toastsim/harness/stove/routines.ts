import type { Routines } from '../cook/routine';
import { fry } from './frying';
import { dice } from './knife';
import { assemble, roast } from './oven';
import { sprinkle } from './salting';
import { carve, cookSteak } from './steak';

export const STOVE_ROUTINES: Routines = {
  chop: { board: dice },
  roast: { oven: roast },
  topping: { assembly: assemble },
  salt: { season: (cook) => sprinkle(cook, 'table'), pass: (cook) => sprinkle(cook, 'flake') },
  fry: { pan: (cook, { pan }) => fry(cook, pan) },
  steak: { pan: cookSteak, carving: carve },
};

import { roastView, toppingView } from './oven/oven-views';
import { fryView } from './pan/fry-view';
import { chopView } from './prep/chop-view';
import { saltView } from './salt/salt-view';
import { steakView } from './steak/steak-view';

export const STOVE_VIEWS = {
  chop: chopView,
  roast: roastView,
  topping: toppingView,
  salt: saltView,
  fry: fryView,
  steak: steakView,
};

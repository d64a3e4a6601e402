import { drawerJob } from './drawer/drawer';
import { fridgeJob } from './fridge/fridge';
import { cheeseJob } from './grater/grater';
import { juiceJob } from './juicer/juicer';
import { roastJob } from './oven/roast';
import { toppingJob } from './oven/topping';
import { fryJob } from './pan/fry';
import { chopJob } from './prep/chop';
import { saltJob } from './salt/salt';
import { steakJob } from './steak/steak';
import { toastJob } from './toast/toast';

/** Every kind of job, under the `kind` that its orders and its work carry. */
export const JOBS = {
  fridge: fridgeJob,
  drawer: drawerJob,
  toast: toastJob,
  juice: juiceJob,
  cheese: cheeseJob,
  chop: chopJob,
  roast: roastJob,
  topping: toppingJob,
  salt: saltJob,
  fry: fryJob,
  steak: steakJob,
};

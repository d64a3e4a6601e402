import { drawerJob } from './drawer/drawer';
import { fridgeJob } from './fridge/fridge';
import { cheeseJob } from './cheese/cheese';
import { juiceJob } from './juice/juice';
import { roastJob } from './roast/roast';
import { toppingJob } from './topping/topping';
import { fryJob } from './fry/fry';
import { chopJob } from './chop/chop';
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

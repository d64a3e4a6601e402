import type { JobKind, WorkOf } from '../../sim/shift/ticket';
import { cheeseHarness } from './cheese/cheese';
import { chopHarness } from './chop/chop';
import { drawerHarness } from './drawer/drawer';
import { fridgeHarness } from './fridge/fridge';
import { fryHarness } from './fry/fry';
import type { JobHarness } from './job';
import { juiceHarness } from './juice/juice';
import { roastHarness } from './roast/roast';
import { saltHarness } from './salt/salt';
import { steakHarness } from './steak/steak';
import { toastHarness } from './toast/toast';
import { toppingHarness } from './topping/topping';

export const JOB_HARNESSES: { [Kind in JobKind]: JobHarness<WorkOf<Kind>> } = {
  fridge: fridgeHarness,
  drawer: drawerHarness,
  toast: toastHarness,
  juice: juiceHarness,
  cheese: cheeseHarness,
  chop: chopHarness,
  roast: roastHarness,
  topping: toppingHarness,
  salt: saltHarness,
  fry: fryHarness,
  steak: steakHarness,
};

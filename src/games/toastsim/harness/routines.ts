import type { Routines } from './cook/routine';
import { STOVE_ROUTINES } from './stove/routines';
import { rummage, takeOut } from './toast/fetching';
import { grate, juice } from './toast/sides';
import { spreadToOrder } from './toast/spreading';
import { sawToOrder, toastByNose } from './toast/toasting';

/** How the bots work each job, station by station. */
export const ROUTINES: Routines = {
  fridge: { fridge: takeOut },
  drawer: { drawer: rummage },
  toast: { bakery: sawToOrder, toaster: toastByNose, bench: spreadToOrder },
  juice: { juicer: juice },
  cheese: { grater: grate },
  ...STOVE_ROUTINES,
};

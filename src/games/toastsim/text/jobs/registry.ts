import type { JobKind, Work, WorkOf } from '../../sim/shift/ticket';
import { cheeseText } from './cheese/cheese';
import { chopText } from './chop/chop';
import { drawerText } from './drawer/drawer';
import { fridgeText } from './fridge/fridge';
import { fryText } from './fry/fry';
import type { JobText } from './job';
import { juiceText } from './juice/juice';
import { roastText } from './roast/roast';
import { saltText } from './salt/salt';
import { steakText } from './steak/steak';
import { toastText } from './toast/toast';
import { toppingText } from './topping/topping';

export const JOB_TEXTS: { [Kind in JobKind]: JobText<WorkOf<Kind>> } = {
  fridge: fridgeText,
  drawer: drawerText,
  toast: toastText,
  juice: juiceText,
  cheese: cheeseText,
  chop: chopText,
  roast: roastText,
  topping: toppingText,
  salt: saltText,
  fry: fryText,
  steak: steakText,
};

export function textOf({ kind }: { kind: JobKind }): JobText<Work> {
  return JOB_TEXTS[kind] as JobText<Work>;
}

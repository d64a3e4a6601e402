import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { JobKind, Work, WorkOf } from '../../sim/shift/ticket';
import type { JobView } from '../render/scene';
import { cheeseView } from './cheese/cheese-view';
import { chopView } from './chop/chop-view';
import { drawerView } from './drawer/drawer-view';
import { fridgeView } from './fridge/fridge-view';
import { fryView } from './fry/fry-view';
import { juiceView } from './juice/juice-view';
import { roastView } from './roast/roast-view';
import { saltView } from './salt/salt-view';
import { steakView } from './steak/steak-view';
import { toastView } from './toast/toast-view';
import { toppingView } from './topping/topping-view';

/** How each kind of job looks and sounds. */
const VIEWS: { [Kind in JobKind]: JobView<WorkOf<Kind>> } = {
  fridge: fridgeView,
  drawer: drawerView,
  toast: toastView,
  juice: juiceView,
  cheese: cheeseView,
  chop: chopView,
  roast: roastView,
  topping: toppingView,
  salt: saltView,
  fry: fryView,
  steak: steakView,
};

export function viewOf(work: DeepReadonly<Work>): JobView<Work> {
  return VIEWS[work.kind] as JobView<Work>;
}

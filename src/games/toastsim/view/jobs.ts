import type { JobKind, Work, WorkOf } from '../sim/orders/ticket';
import { drawerView } from './drawer/drawer-view';
import { fridgeView } from './fridge/fridge-view';
import { graterView } from './grater/grater-view';
import { juicerView } from './juicer/juicer-view';
import type { JobView } from './stage/scene';
import { STOVE_VIEWS } from './stove-views';
import { toastView } from './toast/toast-view';

/** How each kind of job looks and sounds. */
const VIEWS: { [Kind in JobKind]: JobView<WorkOf<Kind>> } = {
  fridge: fridgeView,
  drawer: drawerView,
  toast: toastView,
  juice: juicerView,
  cheese: graterView,
  ...STOVE_VIEWS,
};

export function viewOf(work: Work): JobView<Work> {
  return VIEWS[work.kind] as JobView<Work>;
}

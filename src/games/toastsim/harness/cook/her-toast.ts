import type { Script } from '../../../../core/bots';
import { KNIFE } from '../../content/jobs/toast/knife';
import { worksOf } from '../../sim/jobs/job';
import type { ToastWork } from '../../sim/jobs/toast/work';
import { loadKnife, sweep, zigzag } from '../jobs/toast/spreading';
import { toastByEye } from '../jobs/toast/toasting';
import { Cook } from './cook';

const ACRID = 0.82;

/** As the notebook has it: up at the sharp smell, and two swipes across the middle. */
export function* makeHerToast(cook: Cook): Script {
  const { shift } = cook.state;
  const [work] = worksOf<ToastWork>(shift.tickets[0]!, 'toast');
  yield* toastByEye(cook, work!, ACRID);
  yield* cook.go({ ticket: 0, job: 0, station: 'bench' });
  yield* loadKnife(cook, work!);
  yield* sweep(cook, KNIFE.startingAngle, zigzag(2, 'x', 0.12));
  cook.send({ type: 'serve' });
}

import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CRITERIA } from '../../../content/jobs/toast/criteria';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { AMOUNTS } from '../../../content/jobs/toast/spreads';
import { isInBand } from '../../parts/band';
import { fetched } from '../drawer/drawer';
import type { Step, Surroundings } from '../job';
import { coverageOf, meanOver, totalLaid } from './slice';
import type { ToastWork, Topping } from './work';

function lockOf(
  { stage }: DeepReadonly<ToastWork>,
  surroundings: Surroundings,
): string | undefined {
  if (stage !== 'popped') {
    return stage === 'toasting' ? 'still-toasting' : 'not-toasted';
  }
  return fetched(surroundings, 'cutlery')?.taken === null ? 'no-utensil' : undefined;
}

export function benchStep(
  work: DeepReadonly<ToastWork>,
  { amount }: DeepReadonly<Topping>,
  surroundings: Surroundings,
): Step {
  const { slice } = work;
  const done = totalLaid(slice) > 0;
  const right =
    done &&
    coverageOf(slice) >= CRITERIA.coverage.band.low &&
    isInBand(AMOUNTS[amount].band, meanOver(slice, 'spread'));
  return {
    station: 'bench',
    done,
    rough: !right,
    locked: lockOf(work, surroundings),
    tilt: KNIFE.startingAngle,
  };
}

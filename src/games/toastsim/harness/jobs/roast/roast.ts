import type { Script } from '../../../../../core/bots';
import { TAU } from '../../../../../core/maths';
import { OVEN, ROAST } from '../../../content/jobs/roast/oven';
import { dishCentre, roastStatistics, type RoastWork } from '../../../sim/jobs/roast/roast';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import { inOneGo, type JobHarness } from '../job';

const SWEETEST = 0.5;
const SHOVE = 0.3;

function* roastUntil(cook: Cook, work: RoastWork, browning: number): Script {
  const judged = cook.estimate(browning);
  yield* cook.drag([dishCentre(work), { x: 0, y: OVEN.inY + SHOVE }]);
  yield* cook.until(() => roastStatistics(work).mean >= judged);
  yield* cook.drag([dishCentre(work), { x: 0, y: OVEN.outY - SHOVE }]);
}

function* roast(cook: Cook, work: RoastWork, { turn = true, until = SWEETEST } = {}): Script {
  if (turn) {
    const reach = TAU / 4 / OVEN.radiansPerUnit;
    yield* roastUntil(cook, work, ROAST.turnAt);
    yield* cook.drag([
      { x: -reach, y: OVEN.outY },
      { x: reach, y: OVEN.outY },
    ]);
  }
  yield* roastUntil(cook, work, until);
}

export const roastHarness: JobHarness<RoastWork> = {
  chores: { oven: inOneGo(roast, 17) },
  verbs: (kitchen) => ({
    roast: (way?: Parameters<typeof roast>[2]) =>
      roastStatistics(
        workAtStation(kitchen, 'roast', 'oven', (cook, own) => roast(cook, own, way)),
      ),
  }),
};

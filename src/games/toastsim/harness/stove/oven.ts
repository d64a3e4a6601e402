import type { Script } from '../../../../core/bots';
import { TAU } from '../../../../core/maths';
import { ASSEMBLY, OVEN, ROAST } from '../../content/stove/oven';
import type { Point } from '../../sim/orders/hand';
import { dishCentre, roastStatistics, type RoastWork } from '../../sim/oven/roast';
import type { ToppingWork } from '../../sim/oven/topping';
import { outlineOf } from '../../sim/toast/outline';
import type { Cook } from '../cook/cook';

const SWEETEST = 0.5;
const SHOVE = 0.3;

function* roastUntil(cook: Cook, work: RoastWork, browning: number): Script {
  const judged = cook.estimate(browning);
  yield* cook.drag([dishCentre(work), { x: 0, y: OVEN.inY + SHOVE }]);
  yield* cook.until(() => roastStatistics(work).mean >= judged);
  yield* cook.drag([dishCentre(work), { x: 0, y: OVEN.outY - SHOVE }]);
}

export function* roast(
  cook: Cook,
  work: RoastWork,
  { turn = true, until = SWEETEST } = {},
): Script {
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

/** Two spoonfuls go round the edge of the toast, and the third round its middle. */
const LAPS = [
  { inset: 0.76, from: 0, turns: 0.5 },
  { inset: 0.76, from: 0.5, turns: 0.5 },
  { inset: 0.34, from: 0, turns: 1 },
];
const HASTE = 12;

export function* assemble(cook: Cook, work: ToppingWork): Script {
  const { toast, bowl, spoonful } = ASSEMBLY;
  const { points } = outlineOf(work.bread);
  for (const { inset, from, turns } of LAPS) {
    const spot = (): Point => {
      const round = from + turns * (1 - work.spoon / spoonful);
      const { x, y } = points[Math.floor(round * points.length) % points.length]!;
      return { x: toast.x + x * inset * toast.scale, y: toast.y + y * inset * toast.scale };
    };
    yield* cook.tap(bowl);
    yield* cook.moveTo(spot(), HASTE);
    while (work.spoon > 0) {
      yield* cook.put(spot(), true);
    }
    yield* cook.release();
  }
}

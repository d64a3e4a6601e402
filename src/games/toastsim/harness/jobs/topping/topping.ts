import type { Script } from '../../../../../core/bots';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { outlineOf } from '../../../sim/jobs/toast/outline';
import type { ToppingWork } from '../../../sim/jobs/topping/topping';
import type { Point } from '../../../sim/parts/hand';
import { Cook } from '../../cook/cook';
import { inOneGo, type JobHarness } from '../job';

/** Two spoonfuls go round the edge of the toast, and the third round its middle. */
const LAPS = [
  { inset: 0.76, from: 0, turns: 0.5 },
  { inset: 0.76, from: 0.5, turns: 0.5 },
  { inset: 0.34, from: 0, turns: 1 },
];

const HASTE = 12;

function* assemble(cook: Cook, work: ToppingWork): Script {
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

export const toppingHarness: JobHarness<ToppingWork> = {
  chores: { assembly: inOneGo(assemble, 9) },
};

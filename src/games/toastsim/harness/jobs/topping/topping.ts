import type { Script } from '../../../../../core/bots';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { LAPS, pointOnLap } from '../../../sim/jobs/topping/laps';
import type { ToppingWork } from '../../../sim/jobs/topping/topping';
import type { Point } from '../../../sim/parts/hand';
import { Cook } from '../../cook/cook';
import { inOneGo, type JobHarness } from '../job';

const HASTE = 12;

function* assemble(cook: Cook, work: ToppingWork): Script {
  const { bowl, spoonful } = ASSEMBLY;
  for (const lap of LAPS) {
    const spot = (): Point => pointOnLap(work, lap, 1 - work.spoon / spoonful);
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

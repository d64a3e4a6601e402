import type { Script } from '../../../../../core/bots';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { LAPS, pointOnLap } from '../../../sim/jobs/topping/laps';
import type { ToppingWork } from '../../../sim/jobs/topping/topping';
import { Cook } from '../../cook/cook';
import { inOneGo, type JobHarness } from '../job';

const HASTE = 12;
const TRAILING_SPEED = 1.4;

function* assemble(cook: Cook, work: ToppingWork): Script {
  const { bowl, spoonful } = ASSEMBLY;
  for (const lap of LAPS) {
    yield* cook.tap(bowl);
    yield* cook.moveTo(pointOnLap(work, lap, 0), HASTE);
    yield* cook.press();
    for (let piece = 1; work.spoon > 0; piece++) {
      yield* cook.moveTo(pointOnLap(work, lap, piece / spoonful), TRAILING_SPEED);
    }
    yield* cook.release();
  }
}

export const toppingHarness: JobHarness<ToppingWork> = {
  chores: { assembly: inOneGo(assemble, 9) },
};

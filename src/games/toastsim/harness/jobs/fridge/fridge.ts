import type { Script } from '../../../../../core/bots';
import { FRIDGE } from '../../../content/jobs/fridge/fridge';
import type { FridgeWork } from '../../../sim/jobs/fridge/fridge';
import { Cook } from '../../cook/cook';
import type { JobHarness } from '../job';

export function* takeOut(cook: Cook): Script {
  yield* cook.drag([FRIDGE.shelf, FRIDGE.counter]);
}

export const fridgeHarness: JobHarness<FridgeWork> = {
  chores: { fridge: (cook) => ({ seconds: 1.5, starts: true, run: () => takeOut(cook) }) },
};

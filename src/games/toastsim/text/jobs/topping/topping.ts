import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { piecesInBowl, toppingCoverage, type ToppingWork } from '../../../sim/jobs/topping/topping';
import { gauge, percent, valueOf, type Hint, type JobText } from '../job';
import { TOPPING_REMARKS } from './remarks';

const { toast, bowl } = ASSEMBLY;

function hint(work: DeepReadonly<ToppingWork>): Hint {
  if (work.spoon > 0) {
    return work.placed.length < ASSEMBLY.spoonful * 2
      ? { text: 'Hold the spoon over the toast, and keep it moving.', anchor: 'toast' }
      : { text: 'Now the bare patches: hold the spoon over each one.' };
  }
  return piecesInBowl(work) > 0
    ? { text: 'Press in the bowl for a spoonful, and drag it to the toast.', stroke: [bowl, toast] }
    : { text: 'That is the lot.' };
}

export const toppingText: JobText<ToppingWork> = {
  describe: () => [{ label: 'Topping', value: 'edge to edge' }],
  tab: () => 'Assemble',
  hint: (work) =>
    toppingCoverage(work) >= ASSEMBLY.coverage.band.low
      ? { text: 'Heaped to the crusts. Out it goes.' }
      : hint(work),
  reminder: () => ({ text: 'Spoon it on from the bowl, right out to the crusts.' }),
  gauges: (work) => [gauge('Coverage', toppingCoverage(work), ASSEMBLY.coverage.band)],
  rows: {
    topping: {
      label: 'Topping',
      advice: 'Keep the spoon moving while it tips, love.',
      reading: (row) => `${percent(valueOf(row))} covered`,
      remarks: () => TOPPING_REMARKS,
    },
  },
  words: {
    assembly: 'The Assembly',
    'not-chopped': 'There is chopping to do first.',
    'no-toast': 'There is no toast to put it on yet.',
  },
};

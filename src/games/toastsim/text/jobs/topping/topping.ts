import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatPercent } from '../../../../../core/format';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { LAPS, pointOnLap } from '../../../sim/jobs/topping/laps';
import { toppingCoverage, type ToppingWork } from '../../../sim/jobs/topping/topping';
import { gauge, valueOf, type Hint, type JobText } from '../job';
import { TOPPING_REMARKS } from './remarks';

const { bowl, spoonful } = ASSEMBLY;
const SPOONFULS = ['the first of three spoonfuls', 'the second spoonful', 'the last spoonful'];

/** The ghost hand goes where each piece that is left of this spoonful should fall. */
function hint(work: DeepReadonly<ToppingWork>): Hint {
  const lap = LAPS[Math.floor(work.placed.length / spoonful)];
  if (!lap) {
    return { text: 'That is the lot.' };
  }
  const done = work.placed.length % spoonful;
  const way = Array.from({ length: spoonful - done + 1 }, (_, piece) =>
    pointOnLap(work, lap, (done + piece) / spoonful),
  );
  const where = lap === LAPS.at(-1) ? 'over the bare middle' : 'along the crust';
  return work.spoon > 0
    ? { text: `Trail the spoon ${where}.`, stroke: way }
    : {
        text: `Take ${SPOONFULS[LAPS.indexOf(lap)]}, and trail it ${where}.`,
        stroke: [bowl, ...way],
      };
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
      advice: 'Trail the spoon round the crust first, love, and then fill the middle.',
      reading: (row) => `${formatPercent(valueOf(row))} covered`,
      remarks: () => TOPPING_REMARKS,
    },
  },
  words: {
    assembly: 'The Assembly',
    'not-chopped': 'There is chopping to do first.',
    'no-toast': 'There is no toast to put it on yet.',
  },
};

import * as z from 'zod';
import type { Script } from '../../../../../core/bots';
import { defineExperiment } from '../../../../../core/harness';
import { GRATER } from '../../../content/jobs/cheese/grater';
import { CHEESE } from '../../../content/menu/orders';
import { ENOUGH_GRAMS, safeSpeed, type CheeseWork } from '../../../sim/jobs/cheese/cheese';
import { Cook } from '../../cook/cook';
import { openKitchen, workAtStation, type Kitchen } from '../../cook/kitchen';
import { HUMAN, type Style } from '../../cook/styles';
import { inOneGo, mannerSchema, type JobHarness, type Manner, type Routine } from '../job';

/** The share of the safe speed at which a careful cook grates. */
const CAUTION = 0.8;

const RECKLESS_SPEED = 9;

const MOST_GRATER_STROKES = 60;

function* grate(cook: Cook, work: CheeseWork, manner: Manner = 'careful'): Script {
  const enough = cook.judge(ENOUGH_GRAMS);
  const { top, bottom } = GRATER.face;
  for (
    let stroke = 0;
    work.grams < enough && work.stub > 0 && stroke < MOST_GRATER_STROKES;
    stroke++
  ) {
    const speed = manner === 'careful' ? safeSpeed(work) * CAUTION : RECKLESS_SPEED;
    yield* cook.drag(
      [
        { x: 0, y: top },
        { x: 0, y: bottom },
      ],
      cook.estimate(speed),
    );
  }
}

function grateCheese(kitchen: Kitchen, manner?: Manner, style?: Style): object {
  const routine: Routine<CheeseWork> = (cook, block) => grate(cook, block, manner);
  const { knuckles, grams } = workAtStation(kitchen, 'cheese', 'grater', routine, style);
  return { knuckled: knuckles > 0, grams };
}

export const cheeseHarness: JobHarness<CheeseWork> = {
  chores: { grater: inOneGo(grate, 11) },
  verbs: (kitchen) => ({ grate: (manner?: Manner) => grateCheese(kitchen, manner) }),
  experiments: {
    grater: defineExperiment({
      description: 'Grates a block down to its stub with a shaky hand.',
      parameters: z.object({ style: mannerSchema }),
      run: ({ seed, style }) => grateCheese(openKitchen(seed, [CHEESE]), style, HUMAN),
    }),
  },
};

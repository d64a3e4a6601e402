import * as z from 'zod';
import type { Script } from '../../../../../core/bots';
import { defineExperiment } from '../../../../../core/harness';
import { cos, sin } from '../../../../../core/maths';
import { JUICER } from '../../../content/jobs/juice/juicer';
import { JUICE } from '../../../content/menu/orders';
import { fullness, type JuiceWork } from '../../../sim/jobs/juice/juice';
import { TICK_SECONDS } from '../../../sim/parts/clock';
import type { Cook } from '../../cook/cook';
import { openKitchen, workAtStation, type Kitchen } from '../../cook/kitchen';
import { HUMAN, type Style } from '../../cook/styles';
import { inOneGo, mannerSchema, type JobHarness, type Manner, type Routine } from '../job';

const TWIST = { radius: 0.62, careful: 6, reckless: 14, patienceTicks: 1800 };
const FIRM_PRESS = (JUICER.fullPress + JUICER.pipPress) / 2;

function* juice(cook: Cook, work: JuiceWork, manner: Manner = 'careful'): Script {
  yield* cook.moveTo({ x: TWIST.radius, y: 0 });
  yield* cook.press();
  for (let tick = 0; work.halvesDone < work.halves && tick < TWIST.patienceTicks; tick++) {
    const press = fullness(work) > JUICER.stubbornPulp ? JUICER.startingPress : FIRM_PRESS;
    const bearing = tick * TICK_SECONDS * TWIST[manner];
    const wanted = manner === 'careful' ? press : 1;
    if (Math.abs(wanted - cook.state.shift.hand.tilt) > 0.01) {
      cook.tilt(wanted);
    }
    yield* cook.put({ x: TWIST.radius * cos(bearing), y: TWIST.radius * sin(bearing) });
  }
  yield* cook.release();
}

function squeeze(kitchen: Kitchen, manner?: Manner, style?: Style): object {
  const routine: Routine<JuiceWork> = (cook, half) => juice(cook, half, manner);
  const work = workAtStation(kitchen, 'juice', 'juicer', routine, style);
  return { yield: work.juice, pips: work.pipsInGlass, mess: work.spilled };
}

export const juiceHarness: JobHarness<JuiceWork> = {
  chores: { juicer: inOneGo(juice, 7) },
  verbs: (kitchen) => ({ juice: (manner?: Manner) => squeeze(kitchen, manner) }),
  experiments: {
    juicer: defineExperiment({
      description: 'Juices an orange with a shaky hand: the yield, the pips and the mess.',
      parameters: z.object({ style: mannerSchema }),
      run: ({ seed, style }) => squeeze(openKitchen(seed, [JUICE]), style, HUMAN),
    }),
  },
};

import type { Script } from '../../../../core/bots';
import { CHEESE_CRITERIA, GRATER } from '../../content/grater';
import { JUICER } from '../../content/juicer';
import { safeSpeed, type CheeseWork } from '../../sim/grater/grater';
import { fullness, type JuiceWork } from '../../sim/juicer/juicer';
import { TICK_SECONDS } from '../../sim/parts/clock';
import { cos, sin } from '../../../../core/maths';
import type { Cook } from '../cook/cook';

export type Manner = 'careful' | 'reckless';

const TWIST = { radius: 0.62, careful: 6, reckless: 14, patienceTicks: 1800 };
const FIRM_PRESS = (JUICER.fullPress + JUICER.pipPress) / 2;
/** The share of the safe speed at which a careful cook grates. */
const CAUTION = 0.8;
const RECKLESS_SPEED = 9;
const MOST_GRATER_STROKES = 60;

export function* juice(cook: Cook, work: JuiceWork, manner: Manner = 'careful'): Script {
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

export function* grate(cook: Cook, work: CheeseWork, manner: Manner = 'careful'): Script {
  const [enough] = CHEESE_CRITERIA.amount.dose.band;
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

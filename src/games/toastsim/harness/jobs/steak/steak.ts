import type { Script } from '../../../../../core/bots';
import { log, TAU } from '../../../../../core/maths';
import { CHILLED_ITEMS } from '../../../content/jobs/fridge/fridge';
import { PAN_FOODS } from '../../../content/jobs/fry/pan';
import { REST, RIB_EYE, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { coreOf } from '../../../sim/jobs/steak/interior';
import {
  isRested,
  looseJuice,
  meatOf,
  pullCelsiusOf,
  type SteakWork,
} from '../../../sim/jobs/steak/work';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import { cutAcross } from '../chop/chop';
import {
  awaitSear,
  baste,
  flip,
  goInOnTheFoam,
  lightTheGas,
  plate,
  secondsToHeat,
  secondsToSear,
  setHeat,
} from '../fry/frying';
import type { Chore, JobHarness, Outlook, Routine } from '../job';
import { slabExperiment } from './slab';

const PREHEAT_SECONDS = 10;
/** Near the end, the middle climbs by no more than this in a second. */
const FASTEST_CELSIUS = 2.4;
/** What a cook who counts gives each side. It suits a standard steak, cooked to medium. */
const COUNTED_SECONDS = { first: 13.5, afterBasting: 9 };

interface Searing {
  heat?: number;
  /** Seconds on the first side. Left out, it turns when the crust is ready. */
  flipAt?: number;
  /** The probe's reading at which it comes out. */
  pullAt?: number;
  /** False puts it in however cold it is. */
  temper?: boolean;
}

export function* warmUp(
  cook: Cook,
  work: SteakWork,
  { heat = PAN_FOODS.steak.heat, temper = true }: Searing,
): Script {
  yield* setHeat(cook, work.pan, heat);
  yield* cook.wait(temper ? PREHEAT_SECONDS : 0);
  yield* cook.until(() => !temper || work.tempered >= STEAK_MARKS.chill.band.low);
}

function* turnAndBaste(cook: Cook, work: SteakWork, seconds?: number): Script {
  const meat = meatOf(work);
  yield* seconds === undefined ? awaitSear(cook, work.pan, meat) : cook.wait(seconds);
  yield* flip(cook, meat);
  yield* baste(cook, work.pan, meat, PAN_FOODS.steak.bastes);
}

function* takeOff(cook: Cook, work: SteakWork, celsius = pullCelsiusOf(work)): Script {
  const judged = cook.judge(celsius);
  yield* cook.until(() => coreOf(work.interior.celsius) >= judged);
  yield* plate(cook, meatOf(work));
}

export function* sear(cook: Cook, work: SteakWork, { flipAt, pullAt }: Searing): Script {
  yield* goInOnTheFoam(cook, work.pan);
  yield* turnAndBaste(cook, work, flipAt);
  yield* takeOff(cook, work, pullAt);
}

function* searByCounting(cook: Cook, work: SteakWork): Script {
  yield* turnAndBaste(cook, work, COUNTED_SECONDS.first);
  yield* cook.wait(COUNTED_SECONDS.afterBasting);
  yield* plate(cook, meatOf(work));
}

function planSteak(cook: Cook, work: SteakWork, { before }: Outlook): Chore | null {
  const { pan } = work;
  const meat = meatOf(work);
  if (before.length > 0) {
    return null;
  }
  if (pan.knob === 0) {
    return lightTheGas(cook, pan);
  }
  if (meat.place === 'tray') {
    const chill = (1 - work.tempered) / (1 - STEAK_MARKS.chill.band.low);
    const inSeconds = Math.max(
      secondsToHeat(pan, 0.72),
      chill > 1 ? CHILLED_ITEMS.steak.temperSeconds * log(chill) : 0,
    );
    return {
      seconds: 6,
      inSeconds,
      *run() {
        yield* cook.wait(inSeconds);
        yield* goInOnTheFoam(cook, pan);
      },
    };
  }
  if (cook.style.counts) {
    return { seconds: 30, urgent: true, run: () => searByCounting(cook, work) };
  }
  return meat.down === 0
    ? {
        seconds: 5,
        urgent: true,
        inSeconds: secondsToSear(pan),
        run: () => turnAndBaste(cook, work),
      }
    : {
        seconds: 1,
        urgent: true,
        inSeconds: (pullCelsiusOf(work) - coreOf(work.interior.celsius)) / FASTEST_CELSIUS,
        run: () => takeOff(cook, work),
      };
}

function planCarving(cook: Cook, work: SteakWork): Chore {
  const inSeconds = isRested(work) ? 0 : REST.juice.lagSeconds * looseJuice(work);
  return { seconds: 5, inSeconds, run: () => carve(cook, work) };
}

/** An angle of 0 degrees cuts along the grain. */
export function* slice(cook: Cook, work: SteakWork, { cutAngle = 90, wobble = 0 } = {}): Script {
  const radians = work.grainRadians - (cook.estimate(cutAngle) * TAU) / 360;
  yield* cutAcross(cook, work.cutting.pieces, { radians, count: RIB_EYE.cuts, wobble });
}

function* carve(cook: Cook, work: SteakWork): Script {
  yield* cook.until(() => isRested(work));
  yield* slice(cook, work);
}

export const steakHarness: JobHarness<SteakWork> = {
  chores: { pan: planSteak, carving: planCarving },
  verbs: (kitchen) => ({
    carve(strokes?: Parameters<typeof slice>[2]) {
      const routine: Routine<SteakWork> = (cook, work) => slice(cook, work, strokes);
      return { flood: workAtStation(kitchen, 'steak', 'carving', routine).flood };
    },
  }),
  experiments: { slab: slabExperiment },
};

import type { Script } from '../../../../../core/bots';
import { TAU } from '../../../../../core/maths';
import { PAN_FOODS } from '../../../content/jobs/fry/pan';
import { DONENESS, RIB_EYE, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { coreOf } from '../../../sim/jobs/steak/interior';
import { isRested, meatOf, type SteakWork } from '../../../sim/jobs/steak/work';
import { placeOf, routeOf, workAt } from '../../../sim/shift/route';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import { cutAcross } from '../chop/chop';
import { rummage } from '../drawer/drawer';
import {
  awaitButter,
  awaitSear,
  baste,
  butterIn,
  flip,
  foodIn,
  plate,
  setHeat,
} from '../fry/frying';
import type { JobHarness, Routine } from '../job';
import { slabExperiment } from './slab';

const PREHEAT_SECONDS = 10;
/** A probe is read to about a degree, where the eye misjudges by a share of the whole. */
const PROBE_ERROR_CELSIUS = 20;

export interface Searing {
  heat?: number;
  /** Seconds on the first side. Left out, it turns when the crust is ready. */
  flipAt?: number;
  /** The probe's reading at which it comes out. */
  pullAt?: number;
  /** False puts it in however cold it is. */
  temper?: boolean;
}

/** The drawer is best searched while the steak warms, and not while it rests. */
function* fetchAhead(cook: Cook): Script {
  const { shift } = cook.state;
  const hob = placeOf(shift.place);
  for (const stop of routeOf(shift, hob.ticket)) {
    const work = workAt(shift, stop);
    if (work?.kind === 'drawer' && !stop.done) {
      yield* cook.go(stop);
      yield* rummage(cook, work);
    }
  }
  yield* cook.go(hob);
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

export function* sear(cook: Cook, work: SteakWork, { flipAt, pullAt }: Searing): Script {
  const { pan } = work;
  const meat = meatOf(work);
  const error = (cook.estimate(1) - 1) * PROBE_ERROR_CELSIUS;
  const pull = (pullAt ?? DONENESS[work.doneness].pullCelsius) + error;
  yield* butterIn(cook);
  yield* awaitButter(cook, pan, 'foaming');
  yield* foodIn(cook, pan);
  yield* flipAt === undefined ? awaitSear(cook, pan, meat) : cook.wait(flipAt);
  yield* flip(cook, meat);
  yield* baste(cook, pan, meat, PAN_FOODS.steak.bastes);
  yield* cook.until(() => coreOf(work.interior.celsius) >= pull);
  yield* plate(cook, meat);
}

function* cookSteak(cook: Cook, work: SteakWork): Script {
  yield* setHeat(cook, work.pan, PAN_FOODS.steak.heat);
  yield* fetchAhead(cook);
  yield* warmUp(cook, work, {});
  yield* sear(cook, work, {});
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
  routines: { pan: cookSteak, carving: carve },
  verbs: (kitchen) => ({
    carve(strokes?: Parameters<typeof slice>[2]) {
      const routine: Routine<SteakWork> = (cook, work) => slice(cook, work, strokes);
      return { flood: workAtStation(kitchen, 'steak', 'carving', routine).flood };
    },
  }),
  experiments: { slab: slabExperiment },
};

import type * as z from 'zod';
import { nextBetween, pick } from '../../../../../core/random';
import { DONENESS, REST, RIB_EYE, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { vary } from '../../shift/setup';
import { createCutting, wield } from '../chop/cutting';
import { ovalOutline } from '../chop/polygon';
import { chilled } from '../fridge/fridge';
import { workPan } from '../fry/gestures';
import { heatPan } from '../fry/heat';
import { PAN_ROWS } from '../fry/judge';
import { createPan, frying, panMess } from '../fry/pan';
import { actOnPan } from '../fry/step';
import type { Context, Job } from '../job';
import { cookInterior, coreOf, createInterior, restInterior, temper } from './interior';
import { judgeSteak } from './judge';
import { steakSteps } from './steps';
import {
  isRested,
  looseJuice,
  meatOf,
  signAt,
  steakOrderSchema,
  steakWorkSchema,
  type SteakWork,
} from './work';

function rest(work: SteakWork, { cue, setup: { untimed } }: Context): void {
  const { settled, lagSeconds } = REST.juice;
  const wasRested = isRested(work);
  const before = work.juice;
  work.juice = drift(work.juice, settled, lagSeconds);
  if (!untimed && before > REST.nagAtJuice && work.juice <= REST.nagAtJuice) {
    cue({ name: 'steak-nag' });
  }
  if (!wasRested && isRested(work)) {
    cue({ name: 'steak-rested' });
  }
  if (!untimed) {
    work.warmth = drift(work.warmth, 0, REST.warmthLagSeconds);
  }
}

function cook(work: SteakWork, context: Context): void {
  const { pan, interior } = work;
  const meat = meatOf(work);
  if (meat.place === 'tray') {
    work.tempered = chilled(context, 'steak')?.tempered ?? 1;
    temper(interior, work.tempered);
  } else if (frying(pan).length > 0) {
    const before = signAt(coreOf(interior.celsius));
    cookInterior(interior, meat, pan.celsius, TICK_SECONDS);
    const sign = signAt(coreOf(interior.celsius));
    if (sign !== before) {
      context.cue({ name: `steak-${sign}` });
    }
    work.juice = REST.juice.fresh;
    work.warmth = 1;
  } else {
    restInterior(interior, TICK_SECONDS);
    rest(work, context);
  }
}

function carve(work: SteakWork, context: Context): void {
  const cut = wield(work.cutting, context.station === 'carving' ? context.hand : null, context);
  if (cut && work.cutting.cuts.length === 1) {
    work.flood = Math.min(1, looseJuice(work));
    work.juice = Math.min(work.juice, REST.juice.held);
    if (work.flood > STEAK_MARKS.flood.band.high) {
      context.cue({ name: 'flood', amount: work.flood, x: cut.x, y: cut.y });
    }
  }
}

export const steakJob: Job<z.infer<typeof steakOrderSchema>, SteakWork> = {
  orderSchema: steakOrderSchema,
  workSchema: steakWorkSchema,
  typicalSeconds: 85,
  rows: [
    ...PAN_ROWS,
    'doneness',
    'start',
    'juices',
    'heat',
    'grain',
    'slices',
    'wobble',
    'mustard',
  ],
  skills: ({ doneness }) => (doneness === 'well-done' ? [doneness] : []),
  begin(order, random, setup) {
    const bulk = vary(setup, 'steakBulk', random);
    return {
      ...order,
      grainRadians: pick(random, [-1, 1]) * nextBetween(random, ...RIB_EYE.grainRadians),
      tempered: 0,
      pan: createPan('steak', random, bulk),
      interior: createInterior(DONENESS[order.doneness].thicknessMetres * bulk),
      juice: REST.juice.held,
      warmth: 0,
      flood: 0,
      cutting: createCutting(ovalOutline(RIB_EYE.outline)),
    };
  },
  steps: steakSteps,
  tick(work, context) {
    workPan(work.pan, context.station === 'pan' ? context.hand : null, context);
    heatPan(work.pan, work.tempered, context);
    cook(work, context);
    carve(work, context);
  },
  act: ({ pan }, action, context) => actOnPan(pan, action, context),
  judge: judgeSteak,
  mess: ({ pan, cutting }) => panMess(pan) + cutting.flung,
};

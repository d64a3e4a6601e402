import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp } from '../../../../../core/maths';
import { BUTTER, PAN_FOODS, PAN_HEAT, SEAR, SPOON } from '../../../content/jobs/fry/pan';
import { brown } from '../../parts/browning';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { statistics } from '../../parts/statistics';
import { effectOf } from '../../shift/setup';
import type { Context } from '../job';
import { heatButter } from './butter';
import { searOf, underside, type Food } from './food';
import { fatIn, frying, isPlated, knobCelsius, type Pan } from './pan';

const BOILING_CELSIUS = 100;
/** A side is called ready this far into its band, so that a slow hand still lands inside. */
const READY_SHARE = 0.25;

/** How fast the pan browns things: 0 below boiling, and 1 at a good searing heat. */
export function searingHeat({ celsius }: DeepReadonly<Pan>): number {
  return Math.max(0, celsius - BOILING_CELSIUS) / (PAN_HEAT.searingCelsius - BOILING_CELSIUS);
}

/** The sear at which a side looks, sounds and smells ready. */
export function readySear(pan: DeepReadonly<Pan>): number {
  const { low, high } = PAN_FOODS[pan.food].sear;
  return lerp(low, high, READY_SHARE) * pan.bulk * pan.bulk;
}

/** The mess that a piece is throwing out of the pan, each second. */
export function spitting(pan: DeepReadonly<Pan>, food: DeepReadonly<Food>): number {
  const { fromCelsius, messPerDegreeSecond } = SEAR.spit;
  const wet = PAN_FOODS[pan.food].wetness * (1 - statistics(underside(food).dryness).mean);
  return wet * Math.max(0, pan.celsius - fromCelsius) * messPerDegreeSecond;
}

function fry(pan: Pan, food: Food, tempered: number, { cue }: Context): void {
  const kind = PAN_FOODS[pan.food];
  const side = underside(food);
  const before = searOf(side);
  const fat = pan.butter?.melted === 1 ? 1 : SEAR.dryPan;
  const heat = searingHeat(pan) * fat * lerp(SEAR.fridgeCold, 1, tempered);
  brown(side, kind.traits, food.contact, heat * TICK_SECONDS);
  const after = searOf(side);
  if (before < readySear(pan) && after >= readySear(pan)) {
    cue({ name: 'side-ready', x: food.x, y: food.y });
  } else if (before < kind.sear.high && after >= kind.sear.high) {
    cue({ name: 'side-catching', x: food.x, y: food.y });
  }
  if (fatIn(pan) === 'burnt') {
    const soaked = BUTTER.bitternessPerSecond * TICK_SECONDS;
    food.bitterness = food.bitterness.map((bitterness) => Math.min(1, bitterness + soaked));
  }
  pan.spatterMess += spitting(pan, food) * TICK_SECONDS;
}

function cookButter(pan: Pan, { cue }: Context): void {
  // Once the food is out, what becomes of the butter is the washer-up's business.
  if (!pan.butter || isPlated(pan)) {
    return;
  }
  const before = fatIn(pan);
  heatButter(
    pan.butter,
    pan.celsius,
    pan.foods.some(({ place }) => place === 'pan'),
  );
  if (fatIn(pan) !== before) {
    cue({ name: `butter-${fatIn(pan)}` });
  }
  if (before === 'burnt') {
    const smoked = pan.smokeMess + BUTTER.messPerSmokingSecond * TICK_SECONDS;
    pan.smokeMess = Math.min(BUTTER.mostSmokeMess, smoked);
  }
}

/** One tick of the gas, the butter and the food. Food straight from the fridge is tempered 0. */
export function heatPan(pan: Pan, tempered: number, context: Context): void {
  const { setup } = context;
  const heading = knobCelsius(pan.knob) * (pan.knob > 0 ? effectOf(setup, 'panHeat') : 1);
  pan.celsius = drift(pan.celsius, heading, PAN_HEAT.lagSeconds * effectOf(setup, 'panLag'));
  cookButter(pan, context);
  for (const food of frying(pan)) {
    fry(pan, food, tempered, context);
  }
  for (const food of pan.foods) {
    food.glaze = drift(food.glaze, 0, SPOON.glazeLagSeconds);
  }
}

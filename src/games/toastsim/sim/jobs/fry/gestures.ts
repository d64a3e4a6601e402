import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { atan2, clamp } from '../../../../../core/maths';
import { HOB, KNOB, PAN_FOODS, SPOON, TONGS } from '../../../content/jobs/fry/pan';
import { brown } from '../../parts/browning';
import { TICK_SECONDS } from '../../parts/clock';
import { holdDwell } from '../../parts/dwell';
import { forEachUnder } from '../../parts/field';
import { distance, justPressed, type Hand, type Point } from '../../parts/hand';
import type { Context } from '../job';
import { addPat } from './butter';
import { offFood, spotFor, upperSide, type Food } from './food';
import { fatIn, frying, isPlated, type Pan } from './pan';
import { isPanTaken } from './step';

type Grip = NonNullable<Pan['grip']>;
type GripOn<On> = Extract<Grip, { on: On }>;

const MIDDLE_SETTING = 5;

function over(thing: keyof typeof HOB, point: Point): boolean {
  return distance(point, HOB[thing]) < HOB[thing].radius;
}

/** Clockwise from straight up. */
export function settingRadians(setting: number): number {
  return (setting - MIDDLE_SETTING) * KNOB.radiansPerStep;
}

function settingAt(point: Point): number | null {
  if (distance(point, HOB.knob) < KNOB.deadRadius) {
    return null;
  }
  const radians = atan2(point.x - HOB.knob.x, point.y - HOB.knob.y);
  const setting = Math.round(MIDDLE_SETTING + radians / KNOB.radiansPerStep);
  // OFF is at the bottom, in the gap between the highest number and the lowest.
  return setting > KNOB.highest ? 0 : Math.max(0, setting);
}

/** What a press at this point would take hold of. */
export function gripAt(pan: DeepReadonly<Pan>, { x, y }: Point): Grip | null {
  const offsets = pan.foods.map((food) =>
    offFood(food, PAN_FOODS[pan.food], { x, y }, TONGS.gripMargin),
  );
  const nearest = Math.min(...offsets);
  if (over('knob', { x, y })) {
    return { on: 'knob' };
  }
  if (nearest < 1) {
    return { on: 'food', index: offsets.indexOf(nearest), x, y };
  }
  if (over('butter', { x, y })) {
    return { on: 'butter' };
  }
  return over('spoon', { x, y }) ? { on: 'spoon', load: 0 } : null;
}

/** How far the tongs have carried a piece toward turning over, from 0 to 1. */
export function flipRise(food: DeepReadonly<Food>, grip: Point, hand: Point): number {
  const upright = food.place === 'pan' && Math.abs(hand.x - grip.x) < TONGS.flipWidth;
  return upright ? clamp((hand.y - grip.y) / TONGS.flipRise, 0, 1) : 0;
}

function turnKnob(pan: Pan, hand: Hand, { cue }: Context): void {
  const setting = settingAt(hand);
  const target = setting === null || setting === pan.knob ? null : String(setting);
  if (holdDwell(pan.dwell, target, KNOB.dwellSeconds)) {
    cue({ name: pan.knob === 0 ? 'ignite' : setting === 0 ? 'gas-off' : 'knob' });
    pan.knob = Number(target);
  }
}

function lift(pan: Pan, grip: GripOn<'food'>, hand: Hand, { cue }: Context): void {
  const food = pan.foods[grip.index]!;
  const target = flipRise(food, grip, hand) >= 1 ? 'flip' : null;
  if (holdDwell(pan.dwell, target, TONGS.dwellSeconds)) {
    food.down = food.down === 0 ? 1 : 0;
    food.glaze = 0;
    pan.grip = null;
    cue({ name: 'flip', x: food.x, y: food.y });
  }
}

/** The piece that a spoon at this point would pour over. */
export function foodUnder<Piece extends DeepReadonly<Food>>(
  pan: Omit<DeepReadonly<Pan>, 'foods'> & { foods: readonly Piece[] },
  point: Point,
): Piece | undefined {
  return frying(pan).find((food) => offFood(food, PAN_FOODS[pan.food], point) < 1);
}

function pour(pan: Pan, food: Food, point: Point, spoonfuls: number): void {
  const kind = PAN_FOODS[pan.food];
  const u = 0.5 + (point.x - food.x) / kind.halfWidth / 2;
  const v = 0.5 + (point.y - food.y) / kind.halfDepth / 2;
  const splash = new Float32Array(food.contact.length);
  const fat = fatIn(pan);
  forEachUnder(splash, { u, v, radius: SPOON.splash }, (cell, weight) => {
    splash[cell] = weight;
    if (fat === 'burnt') {
      const bitterness = food.bitterness[cell]! + weight * spoonfuls * SPOON.bitterness;
      food.bitterness[cell] = Math.min(1, bitterness);
    }
  });
  brown(upperSide(food), kind.traits, splash, spoonfuls * SPOON.heatSeconds);
  food.spoonfuls += spoonfuls;
  food.nutty ||= fat === 'noisette';
  food.glaze = Math.min(1, food.glaze + spoonfuls);
}

/** The spoon fills in the open pan, and tips itself over food. */
function baste(pan: Pan, grip: GripOn<'spoon'>, hand: Hand, { cue }: Context): void {
  const food = foodUnder(pan, hand);
  if (food && grip.load > 0) {
    if (grip.load === 1) {
      cue({ name: 'baste', x: hand.x, y: hand.y });
    }
    const poured = Math.min(grip.load, TICK_SECONDS / SPOON.pourSeconds);
    grip.load -= poured;
    pour(pan, food, hand, poured);
  } else if (!food && over('pan', hand) && pan.butter?.melted === 1) {
    grip.load = Math.min(1, grip.load + TICK_SECONDS / SPOON.fillSeconds);
  }
}

/** A piece slides to the nearest free spot, so that nothing has to be placed with care. */
function freeSpot({ foods }: Pan, point: Point): Point | undefined {
  return foods
    .map((_, index) => spotFor('pan', index, foods.length))
    .filter((spot) => foods.every((food) => distance(food, spot) > TONGS.gripMargin))
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}

function setDown(pan: Pan, grip: GripOn<'food'>, hand: Hand, { cue }: Context): void {
  const food = pan.foods[grip.index]!;
  if (flipRise(food, grip, hand) > 0.5) {
    cue({ name: 'flip-slipped' });
  } else if (over('pan', hand) && food.place !== 'pan') {
    Object.assign(food, freeSpot(pan, hand));
    food.place = 'pan';
    food.landedIn ??= fatIn(pan);
    food.nutty ||= fatIn(pan) === 'noisette';
    cue({ name: 'land', amount: pan.celsius, x: food.x, y: food.y });
  } else if (over('plate', hand) && food.place === 'pan') {
    Object.assign(food, spotFor('plate', grip.index, pan.foods.length));
    food.place = 'plate';
    // The cook turns off the gas without thinking, once there is nothing left to fry.
    pan.knob = isPlated(pan) ? 0 : pan.knob;
    cue({ name: 'plated' });
  }
}

function letGo(pan: Pan, grip: Grip, hand: Hand | null, context: Context): void {
  if (hand && grip.on === 'food') {
    setDown(pan, grip, hand, context);
  } else if (hand && grip.on === 'butter' && over('pan', hand)) {
    pan.butter = addPat(pan.butter);
    context.cue({ name: 'butter-in', x: hand.x, y: hand.y });
  } else if (grip.on === 'knob' && pan.dwell.target !== null && pan.dwell.progress < 1) {
    context.cue({ name: 'knob-slipped' });
  }
  pan.grip = null;
}

/** Everything that the hand does at the hob, for one tick. */
export function workPan(pan: Pan, hand: Hand | null, context: Context): void {
  if (hand && justPressed(hand) && !isPanTaken(context)) {
    pan.grip = gripAt(pan, hand);
    if (pan.grip && pan.grip.on !== 'knob') {
      context.cue({ name: 'gripped' });
    }
  }
  const { grip } = pan;
  if (!grip) {
    holdDwell(pan.dwell, null, 1);
  } else if (!hand?.down) {
    letGo(pan, grip, hand, context);
  } else if (grip.on === 'knob') {
    turnKnob(pan, hand, context);
  } else if (grip.on === 'food') {
    lift(pan, grip, hand, context);
  } else if (grip.on === 'spoon') {
    baste(pan, grip, hand, context);
  }
}

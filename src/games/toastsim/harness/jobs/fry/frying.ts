import { z } from 'zod';
import type { Script } from '../../../../../core/bots';
import { cos, sin } from '../../../../../core/maths';
import {
  BUTTER_STATES,
  HOB,
  KNOB,
  PAN_FOODS,
  TONGS,
  type ButterState,
} from '../../../content/jobs/fry/pan';
import { searOf, spotFor, underside, type Food } from '../../../sim/jobs/fry/food';
import { settingRadians } from '../../../sim/jobs/fry/gestures';
import { readySear } from '../../../sim/jobs/fry/heat';
import { fatIn, type Pan } from '../../../sim/jobs/fry/pan';
import type { Cook } from '../../cook/cook';

const KNOB_REACH = 0.45;
const LIFT = 1.4 * TONGS.flipRise;
/** From the near edge of a piece to where the spoon dips. */
const DIP_GAP = 0.3;
const GESTURE_PATIENCE_SECONDS = 3;
/** Lets the iron catch up with the knob before the butter goes in. */
const PREHEAT_SECONDS = 7;

export const heatSchema = z.coerce
  .number()
  .int()
  .min(1)
  .max(KNOB.highest)
  .default(PAN_FOODS.steak.heat);

export function* setHeat(cook: Cook, pan: Pan, heat: number): Script {
  const radians = settingRadians(heat);
  const { x, y } = HOB.knob;
  yield* cook.moveTo({ x: x + KNOB_REACH * sin(radians), y: y + KNOB_REACH * cos(radians) });
  yield* cook.press();
  yield* cook.until(() => pan.knob === heat, KNOB.dwellSeconds * 2);
  yield* cook.release();
}

export function* butterIn(cook: Cook): Script {
  yield* cook.drag([HOB.butter, HOB.pan]);
}

/** Waits until the butter has reached a state, or gone past it. */
export function* awaitButter(cook: Cook, pan: Pan, state: ButterState): Script {
  const reached = (): number => BUTTER_STATES.findIndex((stage) => stage === fatIn(pan));
  yield* cook.until(() => reached() >= BUTTER_STATES.indexOf(state));
}

export function* foodIn(cook: Cook, pan: Pan): Script {
  for (const [index, food] of pan.foods.entries()) {
    if (food.place !== 'pan') {
      yield* cook.drag([food, spotFor('pan', index, pan.foods.length)]);
    }
  }
}

export function* flip(cook: Cook, food: Food): Script {
  const before = food.down;
  yield* cook.moveTo(food);
  yield* cook.press();
  yield* cook.moveTo({ x: food.x, y: food.y + LIFT });
  yield* cook.until(() => food.down !== before, GESTURE_PATIENCE_SECONDS);
  yield* cook.release();
}

export function* baste(cook: Cook, pan: Pan, food: Food, spoonfuls: number): Script {
  const load = (): number => (pan.grip?.on === 'spoon' ? pan.grip.load : 0);
  const pool = { x: food.x, y: food.y - PAN_FOODS[pan.food].halfDepth - DIP_GAP };
  yield* cook.moveTo(HOB.spoon);
  yield* cook.press();
  for (let spoonful = 0; spoonful < spoonfuls; spoonful++) {
    yield* cook.moveTo(pool);
    yield* cook.until(() => load() === 1, GESTURE_PATIENCE_SECONDS);
    yield* cook.moveTo(food);
    yield* cook.until(() => load() === 0, GESTURE_PATIENCE_SECONDS);
  }
  yield* cook.release();
}

export function* plate(cook: Cook, food: Food): Script {
  yield* cook.drag([food, HOB.plate]);
}

export function* awaitSear(cook: Cook, pan: Pan, food: Food): Script {
  const ready = cook.estimate(readySear(pan));
  yield* cook.until(() => searOf(underside(food)) >= ready);
}

export function* fry(cook: Cook, pan: Pan, heat = PAN_FOODS[pan.food].heat): Script {
  yield* setHeat(cook, pan, heat);
  yield* cook.wait(PREHEAT_SECONDS);
  yield* butterIn(cook);
  yield* awaitButter(cook, pan, 'foaming');
  yield* foodIn(cook, pan);
  for (const finish of [flip, plate]) {
    for (const food of pan.foods) {
      yield* awaitSear(cook, pan, food);
      yield* finish(cook, food);
    }
  }
}

import * as z from 'zod';
import type { Script } from '../../../../../core/bots';
import { cos, log, sin } from '../../../../../core/maths';
import {
  BUTTER_STATES,
  HOB,
  KNOB,
  PAN_FOODS,
  PAN_HEAT,
  TONGS,
  type ButterState,
} from '../../../content/jobs/fry/pan';
import { searOf, spotFor, underside, type Food } from '../../../sim/jobs/fry/food';
import type { FryWork } from '../../../sim/jobs/fry/fry';
import { settingRadians } from '../../../sim/jobs/fry/gestures';
import { readySear, searingHeat } from '../../../sim/jobs/fry/heat';
import { fatIn, frying, knobCelsius, type Pan } from '../../../sim/jobs/fry/pan';
import type { Cook } from '../../cook/cook';
import type { Chore, Outlook } from '../job';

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
  const ready = cook.judge(readySear(pan));
  yield* cook.until(() => searOf(underside(food)) >= ready);
}

/** How long the first piece's underside has to go. */
export function secondsToSear(pan: Pan): number {
  const [food] = frying(pan);
  const pace = PAN_FOODS[pan.food].traits.rate * Math.max(0.5, searingHeat(pan)) * 1.15;
  return food ? (readySear(pan) - searOf(underside(food))) / pace : 0;
}

/** How long the iron needs to come this share of the way to its setting. */
export function secondsToHeat({ celsius, knob }: Pan, share: number): number {
  const left = 1 - (celsius - PAN_HEAT.roomCelsius) / (knobCelsius(knob) - PAN_HEAT.roomCelsius);
  return left > 1 - share ? PAN_HEAT.lagSeconds * log(left / (1 - share)) : 0;
}

export function* goInOnTheFoam(cook: Cook, pan: Pan): Script {
  yield* butterIn(cook);
  yield* awaitButter(cook, pan, 'foaming');
  yield* foodIn(cook, pan);
}

function* withEachWhenSeared(cook: Cook, pan: Pan, finish: typeof flip): Script {
  for (const food of frying(pan)) {
    yield* awaitSear(cook, pan, food);
    yield* finish(cook, food);
  }
}

export function* fry(cook: Cook, pan: Pan, heat = PAN_FOODS[pan.food].heat): Script {
  yield* setHeat(cook, pan, heat);
  yield* cook.wait(PREHEAT_SECONDS);
  yield* goInOnTheFoam(cook, pan);
  yield* withEachWhenSeared(cook, pan, flip);
  yield* withEachWhenSeared(cook, pan, plate);
}

/** The gas comes first, so that the iron heats during whatever else there is to do. */
export function lightTheGas(cook: Cook, pan: Pan): Chore {
  return { seconds: 1.5, starts: true, run: () => setHeat(cook, pan, PAN_FOODS[pan.food].heat) };
}

export function planFrying(cook: Cook, { pan }: FryWork, { before }: Outlook): Chore | null {
  if (before.some(({ station }) => station === 'pan')) {
    return null;
  }
  if (pan.knob === 0) {
    return lightTheGas(cook, pan);
  }
  if (pan.foods.some(({ place }) => place === 'tray')) {
    const inSeconds = secondsToHeat(pan, 0.6);
    return before.length > 0
      ? null
      : {
          seconds: 9,
          inSeconds,
          *run() {
            yield* cook.wait(inSeconds);
            yield* goInOnTheFoam(cook, pan);
          },
        };
  }
  const finish = frying(pan).every(({ down }) => down === 0) ? flip : plate;
  return {
    seconds: 3,
    urgent: true,
    inSeconds: secondsToSear(pan),
    run: () => withEachWhenSeared(cook, pan, finish),
  };
}

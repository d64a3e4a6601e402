import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { Random } from '../../../../../core/random';
import {
  KNOB,
  PAN_FOODS,
  PAN_HEAT,
  type ButterState,
  type PanFoodId,
} from '../../../content/jobs/fry/pan';
import { createDwell, dwellSchema } from '../../parts/dwell';
import { shareSchema } from '../../parts/field';
import { idsOf } from '../../parts/ids';
import { butterSchema, butterState } from './butter';
import { createFood, foodSchema, type Food } from './food';

const gripSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal('knob') }),
  z.object({ on: z.literal('butter') }),
  z.object({ on: z.literal('spoon'), load: shareSchema }),
  /** With the tongs, which closed on it at this point. */
  z.object({ on: z.literal('food'), index: z.int().min(0), x: z.number(), y: z.number() }),
]);

export const panSchema = z
  .object({
    food: z.enum(idsOf(PAN_FOODS)),
    /** The food's thickness, where 1 is standard. The colour takes longer to climb a thick piece. */
    bulk: z.number().min(0.5).max(2),
    /** 0 is off. */
    knob: z.int().min(0).max(KNOB.highest),
    celsius: z.number().min(0).max(300),
    butter: butterSchema.nullable(),
    foods: z.array(foodSchema),
    grip: gripSchema.nullable(),
    dwell: dwellSchema,
    smokeMess: z.number().min(0),
    spatterMess: z.number().min(0),
  })
  .refine(({ food, foods }) => foods.length === PAN_FOODS[food].count, 'some food is missing')
  .refine(({ grip, foods }) => grip?.on !== 'food' || grip.index < foods.length, 'no such food');

/** A skillet on the hob, with everything around it. */
export type Pan = z.infer<typeof panSchema>;

export function createPan(food: PanFoodId, random: Random, bulk = 1): Pan {
  const kind = PAN_FOODS[food];
  return {
    food,
    bulk,
    knob: 0,
    celsius: PAN_HEAT.roomCelsius,
    butter: null,
    foods: Array.from({ length: kind.count }, (_, index) => createFood(index, kind, random)),
    grip: null,
    dwell: createDwell(),
    smokeMess: 0,
    spatterMess: 0,
  };
}

/** The temperature that the pan is heading for. */
export function knobCelsius(knob: number): number {
  return knob === 0 ? PAN_HEAT.roomCelsius : PAN_HEAT.baseCelsius + knob * PAN_HEAT.celsiusPerStep;
}

export function fatIn({ butter }: DeepReadonly<Pan>): ButterState | 'dry' {
  return butter ? butterState(butter) : 'dry';
}

export function isHeld({ grip, foods }: DeepReadonly<Pan>, food: DeepReadonly<Food>): boolean {
  return grip?.on === 'food' && foods[grip.index] === food;
}

/** The pieces that lie on the iron now. */
export function frying<Piece extends DeepReadonly<Food>>(
  pan: Omit<DeepReadonly<Pan>, 'foods'> & { foods: readonly Piece[] },
): Piece[] {
  return pan.foods.filter((food) => food.place === 'pan' && !isHeld(pan, food));
}

export function isStarted({ foods }: DeepReadonly<Pan>): boolean {
  return foods.some((food) => food.place !== 'tray');
}

export function isPlated({ foods }: DeepReadonly<Pan>): boolean {
  return foods.every((food) => food.place === 'plate');
}

export function panMess(pan: DeepReadonly<Pan>): number {
  return pan.smokeMess + pan.spatterMess;
}

/** Someone has lit it or put something in it, and the food is not yet out. */
export function isInUse(pan: Pan): boolean {
  return !isPlated(pan) && (pan.knob > 0 || pan.butter !== null || isStarted(pan));
}

import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { cos, hypot, sin, TAU } from '../../../../../core/maths';
import type { Random } from '../../../../../core/random';
import { BUTTER_STATES, HOB, SEAR, type PanFood } from '../../../content/jobs/fry/pan';
import { createField, fieldSchema, noiseField, shareSchema } from '../../parts/field';
import type { Point } from '../../parts/hand';
import { statistics } from '../../parts/statistics';

const field = fieldSchema(SEAR.fieldSize * SEAR.fieldSize);
const sideSchema = z.object({ browning: field, dryness: field });

export const foodSchema = z.object({
  place: z.enum(['tray', 'pan', 'plate']),
  x: z.number(),
  y: z.number(),
  sides: z.tuple([sideSchema, sideSchema]),
  /** Which side is underneath. */
  down: z.literal([0, 1]),
  /** How well each cell touches the iron. */
  contact: field,
  bitterness: field,
  /** The butter that it first met, or null until it has been in the pan. */
  landedIn: z.enum([...BUTTER_STATES, 'dry']).nullable(),
  spoonfuls: z.number().min(0),
  /** It has had brown butter, from the pan or from the spoon. */
  nutty: z.boolean(),
  /** How much hot butter lies on its upper side, from 0 to 1. */
  glaze: shareSchema,
});

/** One thing that can be picked up with the tongs. */
export type Food = z.infer<typeof foodSchema>;
type Side = Food['sides'][number];

const CONTACT_BLOBS = 5;
/** Several pieces lie in a ring of this radius. */
const RING_RADIUS = { tray: 0.47, pan: 0.66, plate: 0.47 };

/** Where a piece belongs on the tray, in the pan or on the plate. */
export function spotFor(place: Food['place'], index: number, count: number): Point {
  const radius = count === 1 ? 0 : RING_RADIUS[place];
  const angle = (TAU * index) / count;
  return { x: HOB[place].x - radius * sin(angle), y: HOB[place].y + radius * cos(angle) };
}

export function createFood(index: number, kind: PanFood, random: Random): Food {
  const size = SEAR.fieldSize;
  const side = (): Side => ({ browning: createField(size), dryness: createField(size) });
  return {
    place: 'tray',
    ...spotFor('tray', index, kind.count),
    sides: [side(), side()],
    down: 0,
    contact: noiseField(size, CONTACT_BLOBS, random).map((noise) => 1 + noise * SEAR.unevenness),
    bitterness: createField(size),
    landedIn: null,
    spoonfuls: 0,
    nutty: false,
    glaze: 0,
  };
}

export function underside(food: DeepReadonly<Food>): Side {
  return food.sides[food.down];
}

export function upperSide(food: DeepReadonly<Food>): Side {
  return food.sides[food.down === 0 ? 1 : 0];
}

export function searOf({ browning }: Side): number {
  return statistics(browning).mean;
}

/** 0 at the middle of a piece, and 1 at its edge once that is widened by the margin. */
export function offFood(food: DeepReadonly<Food>, kind: PanFood, point: Point, margin = 0): number {
  return hypot(
    (point.x - food.x) / (kind.halfWidth + margin),
    (point.y - food.y) / (kind.halfDepth + margin),
  );
}

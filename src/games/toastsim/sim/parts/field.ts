import * as z from 'zod';
import { decodeArray, encodeArray } from '../../../../core/arrays';
import { clamp, lerp, smoothstep } from '../../../../core/maths';
import { nextFloat, type Random } from '../../../../core/random';

/** A square grid of numbers, row by row. It covers (0, 0) to (1, 1), with row 0 at the bottom. */
export type Field = Float32Array;

export const shareSchema = z.number().min(0).max(1);

export function createField(size: number, value = 0): Field {
  return new Float32Array(size * size).fill(value);
}

function sizeOf(field: Field): number {
  return Math.round(Math.sqrt(field.length));
}

/** The index of the cell under a point, or of the nearest one. */
export function cellAt(field: Field, u: number, v: number): number {
  const size = sizeOf(field);
  const column = clamp(Math.floor(u * size), 0, size - 1);
  return clamp(Math.floor(v * size), 0, size - 1) * size + column;
}

/** Fills a new field from a function of each cell's centre. */
export function drawField(size: number, valueAt: (u: number, v: number) => number): Field {
  const field = createField(size);
  for (let cell = 0; cell < field.length; cell++) {
    field[cell] = valueAt(((cell % size) + 0.5) / size, (Math.floor(cell / size) + 0.5) / size);
  }
  return field;
}

/** Smooth noise from -1 to 1, with about `blobs` features across. */
export function noiseField(size: number, blobs: number, random: Random): Field {
  const stride = blobs + 1;
  const knots = createField(stride).map(() => nextFloat(random) * 2 - 1);
  return drawField(size, (u, v) => {
    const knot = Math.floor(v * blobs) * stride + Math.floor(u * blobs);
    const across = smoothstep(0, 1, (u * blobs) % 1);
    const below = lerp(knots[knot]!, knots[knot + 1]!, across);
    const above = lerp(knots[knot + stride]!, knots[knot + stride + 1]!, across);
    return lerp(below, above, smoothstep(0, 1, (v * blobs) % 1));
  });
}

interface Brush {
  u: number;
  v: number;
  radius: number;
}

/** Visits the cells under a round brush. The weight falls from 1 at its centre to 0 at its rim. */
export function forEachUnder(
  field: Field,
  { u, v, radius }: Brush,
  visit: (cell: number, weight: number) => void,
): void {
  const size = sizeOf(field);
  const first = (centre: number): number => Math.max(0, Math.floor((centre - radius) * size));
  const last = (centre: number): number => Math.min(size - 1, Math.floor((centre + radius) * size));
  for (let row = first(v); row <= last(v); row++) {
    const up = ((row + 0.5) / size - v) / radius;
    for (let column = first(u); column <= last(u); column++) {
      const across = ((column + 0.5) / size - u) / radius;
      const weight = 1 - across * across - up * up;
      if (weight > 0) {
        visit(row * size + column, weight);
      }
    }
  }
}

/** A typed array's own `every` is several times slower, and each save and load asks this of every field. */
function isWithin(field: Field, low: number, high: number): boolean {
  let cell = 0;
  while (cell < field.length && field[cell]! >= low && field[cell]! <= high) {
    cell++;
  }
  return cell === field.length;
}

/** An untouched field is saved as its one value, and any other as its exact bits. */
export function packField(field: Field): number | string {
  const first = field[0] ?? 0;
  return isWithin(field, first, first) ? first : encodeArray(field);
}

const FIELD_LIMIT = 1000;

/** Reads what `packField` wrote. Any `Float32Array` in the state is saved this way. */
export function fieldSchema(cells: number): z.ZodType<Field> {
  return z
    .union([z.number(), z.string()])
    .transform((packed): Field =>
      typeof packed === 'number'
        ? new Float32Array(cells).fill(packed)
        : decodeArray(packed, Float32Array, cells),
    )
    .refine(
      (field) => isWithin(field, -FIELD_LIMIT, FIELD_LIMIT),
      'a field holds something that is no number, or too large',
    );
}

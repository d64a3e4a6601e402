import * as z from 'zod';
import { lerp } from '../../../../../core/maths';
import { INTERIOR } from '../../../content/jobs/steak/steak';
import { cellAt, fieldSchema } from '../../parts/field';
import type { Food } from '../fry/food';
import { centreCelsius, conduct, type Boundary } from './conduction';

const { size, layers } = INTERIOR;
const COLUMNS = size * size;

export const interiorSchema = z.object({
  thicknessMetres: z.number().min(0.01).max(0.05),
  /** Column by column, each running from the steak's side 0 to its side 1. */
  celsius: fieldSchema(COLUMNS * layers),
  /** The hottest that each layer has been. Meat does not uncook, so this gives its colour. */
  peak: fieldSchema(COLUMNS * layers),
});

type Interior = z.infer<typeof interiorSchema>;

/** Long enough, in seconds of play, for the middle of any steak to stop climbing. */
const CARRY_OVER_SECONDS = 30;

export function createInterior(thicknessMetres: number): Interior {
  const celsius = new Float32Array(COLUMNS * layers).fill(INTERIOR.fridgeCelsius);
  return { thicknessMetres, celsius, peak: celsius.slice() };
}

export function temper(interior: Interior, tempered: number): void {
  interior.celsius.fill(lerp(INTERIOR.fridgeCelsius, INTERIOR.roomCelsius, tempered));
}

function columnOf(values: Float32Array, column: number): Float32Array {
  return values.subarray(column * layers, (column + 1) * layers);
}

/** The mean over all columns of the middle layer. */
export function coreOf(values: Float32Array): number {
  let sum = 0;
  for (let column = 0; column < COLUMNS; column++) {
    sum += centreCelsius(columnOf(values, column));
  }
  return sum / COLUMNS;
}

function advance(
  { celsius, peak, thicknessMetres }: Interior,
  facesOf: (column: number) => readonly [Boundary, Boundary],
  seconds: number,
): void {
  for (let column = 0; column < COLUMNS; column++) {
    const [first, last] = facesOf(column);
    const slab = { celsius: columnOf(celsius, column), thicknessMetres };
    conduct(slab, first, last, seconds * INTERIOR.clockRate);
  }
  for (let cell = 0; cell < peak.length; cell++) {
    peak[cell] = Math.max(peak[cell]!, celsius[cell]!);
  }
}

export function cookInterior(
  interior: Interior,
  food: Food,
  panCelsius: number,
  seconds: number,
): void {
  const { overPan, basted } = INTERIOR;
  const above = {
    celsius: lerp(overPan.celsius, basted.celsius, food.glaze),
    transfer: lerp(overPan.transfer, basted.transfer, food.glaze),
    evaporation: overPan.evaporation,
  };
  const facesOf = (column: number): [Boundary, Boundary] => {
    const u = ((column % size) + 0.5) / size;
    const v = (Math.floor(column / size) + 0.5) / size;
    const transfer = INTERIOR.panTransfer * food.contact[cellAt(food.contact, u, v)]!;
    const below = { celsius: panCelsius, transfer, evaporation: 1 };
    return food.down === 0 ? [below, above] : [above, below];
  };
  advance(interior, facesOf, seconds);
}

export function restInterior(interior: Interior, seconds: number): void {
  advance(interior, () => [INTERIOR.resting, INTERIOR.resting], seconds);
}

/** What the middle would reach if the steak rested from now on, so that haste can't change it. */
export function projectedPeak(interior: Interior): number {
  const copy = structuredClone(interior);
  for (let second = 0; second < CARRY_OVER_SECONDS; second++) {
    restInterior(copy, 1);
  }
  return coreOf(copy.peak);
}

import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp } from '../../../../../core/maths';
import { nextInteger, type Random } from '../../../../../core/random';
import { BREADS, SLICE, type BreadId } from '../../../content/jobs/toast/breads';
import { COVERED } from '../../../content/jobs/toast/knife';
import { SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import { CHAR_THRESHOLD } from '../../parts/browning';
import { createField, fieldSchema, shareSchema } from '../../parts/field';
import { idsOf } from '../../parts/ids';
import { shareAbove, statistics } from '../../parts/statistics';
import { outlineOf } from './outline';

const field = fieldSchema(SLICE.cells * SLICE.cells);
const GRAINS = 1_000_000;

export const breadSchema = z.enum(idsOf(BREADS));
export const spreadSchema = z.enum(idsOf(SPREADS));

export const sliceSchema = z.object({
  bread: breadSchema,
  /** Seeds this slice's own hot spots. */
  grain: z.int(),
  /** How much water it has to lose, where 1 is standard. */
  moisture: z.number().min(0.1).max(10),
  browning: field,
  dryness: field,
  spread: field,
  damage: field,
  /** The mean of `profile`, which runs from the top crust down. */
  thickness: z.number().positive().max(1),
  profile: z.array(z.number().positive().max(1)).length(SLICE.layers),
  /** 1 when fresh from the toaster, 0 when cold. */
  warmth: shareSchema,
  /** The most warmth that the spread has felt. */
  melt: shareSchema,
  /** How much of each spread has been laid on it. */
  laid: z.partialRecord(spreadSchema, z.number().min(0)),
});

export type Slice = z.infer<typeof sliceSchema>;

export function createSlice(bread: BreadId, random: Random, moisture = 1): Slice {
  return {
    bread,
    grain: nextInteger(random, 0, GRAINS),
    moisture,
    browning: createField(SLICE.cells),
    dryness: createField(SLICE.cells),
    spread: createField(SLICE.cells),
    damage: createField(SLICE.cells),
    thickness: SLICE.thickness,
    profile: new Array<number>(SLICE.layers).fill(SLICE.thickness),
    warmth: 0,
    melt: 0,
    laid: {},
  };
}

/** The slice's thickness at a height `v` of its fields. */
export function thicknessAt({ profile }: DeepReadonly<Slice>, v: number): number {
  const place = clamp(1 - v, 0, 1) * (profile.length - 1);
  const above = profile[Math.floor(place)]!;
  return above + (profile[Math.ceil(place)]! - above) * (place % 1);
}

export function measureBrowning(slice: DeepReadonly<Slice>): {
  mean: number;
  stdev: number;
  char: number;
} {
  const { mask } = outlineOf(slice.bread);
  const { mean, stdev } = statistics(slice.browning, mask);
  return { mean, stdev, char: shareAbove(slice.browning, CHAR_THRESHOLD, mask) };
}

export function meanOver(
  slice: DeepReadonly<Slice>,
  part: 'browning' | 'spread' | 'damage',
): number {
  // The toaster asks on every tick, so this is a bare loop.
  const { mask, cellCount } = outlineOf(slice.bread);
  const values = slice[part];
  let sum = 0;
  for (let cell = 0; cell < mask.length; cell++) {
    sum += values[cell]! * mask[cell]!;
  }
  return sum / cellCount;
}

export function coverageOf(slice: DeepReadonly<Slice>): number {
  return shareAbove(slice.spread, COVERED, outlineOf(slice.bread).mask);
}

export function totalLaid({ laid }: DeepReadonly<Slice>): number {
  // In the table's order, because a sum in the order of the keys could differ after a reload.
  return idsOf(SPREADS).reduce((sum, id) => sum + (laid[id] ?? 0), 0);
}

/** The share of all that was laid which is this spread. */
export function purityOf(slice: DeepReadonly<Slice>, spread: SpreadId): number {
  return (slice.laid[spread] ?? 0) / (totalLaid(slice) || 1);
}

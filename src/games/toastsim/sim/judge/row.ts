import * as z from 'zod';
import { scoreBand, type Band } from '../parts/band';

const meterSchema = z.object({
  value: z.number(),
  low: z.number(),
  high: z.number(),
  heart: z.object({ low: z.number(), high: z.number() }).optional(),
  min: z.number(),
  max: z.number(),
});

/** A measure against its band, on a scale from `min` to `max`. */
export type Meter = z.infer<typeof meterSchema>;

export const scoredRowSchema = z.object({
  label: z.string(),
  /** The heading that the row stands under, such as "The Cook". */
  group: z.string(),
  score: z.number(),
  /** The share of the whole mark that a score of 0 costs. */
  weight: z.number(),
  /** What the judge found, in a few words. */
  reading: z.string(),
  meter: meterSchema.nullable(),
  /** A flourish, which wins back this much of the mark. */
  bonus: z.number().optional(),
});

export type ScoredRow = z.infer<typeof scoredRowSchema>;

/** One line of the scorecard, with what the judge may say if it is the worst. */
export interface Row extends ScoredRow {
  remarks: readonly string[];
}

export function meterOf(
  value: number,
  { low, high, heart }: Omit<Band, 'slack'>,
  min: number,
  max: number,
): Meter {
  return { value, low, high, ...(heart && { heart: { ...heart } }), min, max };
}

/** A row that is scored by a band: its score and its meter. */
export function banded(
  value: number,
  band: Band,
  [min, max]: readonly [number, number] = [0, 1],
): Pick<Row, 'score' | 'meter'> {
  return { score: scoreBand(band, value), meter: meterOf(value, band, min, max) };
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function marked(
  value: number,
  { band, weight }: { band: Band; weight: number },
  scale?: readonly [number, number],
): Pick<Row, 'score' | 'meter' | 'weight'> {
  return { ...banded(value, band, scale), weight };
}

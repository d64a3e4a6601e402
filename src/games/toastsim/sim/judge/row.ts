import * as z from 'zod';
import { lerp } from '../../../../core/maths';
import { ESSENTIAL_WEIGHT } from '../../content/judge';
import { scoreBand, type Band } from '../parts/band';
import { scoreDose, type DoseCurve } from '../parts/dose';
import { shareSchema } from '../parts/field';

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

export const rowSchema = z.object({
  id: z.string(),
  /** The id of the heading that it stands under. */
  group: z.string(),
  /** The job on the ticket that it judges, or null for the plate as a whole. */
  job: z.int().min(0).nullable(),
  score: shareSchema,
  /** The share of the whole mark that a score of 0 costs. */
  weight: shareSchema,
  meter: meterSchema.nullable(),
  /** A flourish, which wins back this much of the mark. */
  bonus: shareSchema.optional(),
});

/** One line of the scorecard. */
export type ScoredRow = z.infer<typeof rowSchema>;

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

export function marked(
  value: number,
  { band, weight }: { band: Band; weight: number },
  scale?: readonly [number, number],
): Pick<Row, 'score' | 'meter' | 'weight'> {
  return { ...banded(value, band, scale), weight };
}

export type Row = Omit<ScoredRow, 'job'>;
export type Finding = Omit<Row, 'id' | 'group'>;

/** For a row without which it is not the dish that was ordered: the worse it is, the more it weighs. */
export function essential(finding: Finding): Finding {
  const miss = 1 - finding.score;
  return { ...finding, weight: lerp(finding.weight, ESSENTIAL_WEIGHT, miss * miss * miss) };
}

/** For a measure that only looks right because the dish is raw, burnt or absent. */
export function forfeitIf(vacuous: boolean, finding: Finding): Finding {
  return vacuous ? { ...finding, score: 0, meter: null } : finding;
}

/** Rows under one heading, from findings by row id. */
export function under(group: string, findings: Record<string, Finding | false>): Row[] {
  return Object.entries(findings).flatMap(([id, finding]) =>
    finding ? { id, group, ...finding } : [],
  );
}

/** A row that is scored by a dose curve. */
export function dosed(mass: number, dose: DoseCurve, weight: number, max = dose.ruin): Finding {
  const [low, high] = dose.band;
  return {
    score: scoreDose(dose, mass).score,
    weight,
    meter: { value: mass, low, high, min: 0, max },
  };
}

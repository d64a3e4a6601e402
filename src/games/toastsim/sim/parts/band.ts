import { clamp } from '../../../../core/maths';
import { BAND_EDGE_SCORE } from '../../content/judge';

export interface Band {
  low: number;
  high: number;
  /** How far outside the band the score reaches 0. */
  slack: number;
  /** The part of the band that earns full marks, if not all of it. */
  heart?: { low: number; high: number };
}

export function isInBand({ low, high }: Pick<Band, 'low' | 'high'>, value: number): boolean {
  return value >= low && value <= high;
}

/** 1 in the heart, a little less toward the band's edge, and falling to 0 beyond it. */
export function scoreBand(band: Band, value: number): number {
  const heart = band.heart ?? band;
  const beyond = Math.max(heart.low - value, value - heart.high, 0);
  const margin = value < heart.low ? heart.low - band.low : band.high - heart.high;
  const within = margin > 0 ? 1 - (1 - BAND_EDGE_SCORE) * Math.min(1, beyond / margin) : 1;
  return within * (1 - clamp((beyond - margin) / band.slack, 0, 1));
}

import { lerp } from '../../../../core/maths';

export interface DoseCurve {
  /** Below this, nobody notices that it is there. */
  under: number;
  band: readonly [low: number, high: number];
  /** Past this, the dish is ruined. */
  ruin: number;
}

const UNNOTICED_SCORE = 0.5;

/** Too little is dull and too much is fatal, so the curve rises gently and falls fast. */
export function scoreDose(curve: DoseCurve, mass: number): { score: number; ruined: boolean } {
  const [low, high] = curve.band;
  if (mass > curve.ruin) {
    return { score: 0, ruined: true };
  }
  if (mass > high) {
    const left = (curve.ruin - mass) / (curve.ruin - high);
    return { score: left * left, ruined: false };
  }
  const risen = mass >= low ? 1 : Math.max(0, (mass - curve.under) / (low - curve.under));
  return { score: lerp(UNNOTICED_SCORE, 1, risen), ruined: false };
}

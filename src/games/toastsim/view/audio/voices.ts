import type { Voice } from '../../../../shell/audio/sounds';
import type { Sound } from '../render/scene';

/** One voice several times over, so many seconds apart. */
export function repeated(voice: Voice, count: number, gapSeconds: number): Voice[] {
  return Array.from({ length: count }, (_, beat) => ({
    ...voice,
    delaySeconds: beat * gapSeconds,
  }));
}

/** A sound that is the same every time. */
export function fixed(voices: Voice | Voice[], caption?: string): Sound {
  return { voices: () => [voices].flat(), caption };
}

const MIDDLE_C_HERTZ = 261.63;

export function hertzOf(semitonesFromMiddleC: number): number {
  return MIDDLE_C_HERTZ * 2 ** (semitonesFromMiddleC / 12);
}

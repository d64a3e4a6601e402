import { fixed, repeated } from '../../audio/voices';
import type { Sound } from '../../render/scene';

const KNOCK = {
  wave: 'sine',
  hertz: 190,
  toHertz: 90,
  seconds: 0.1,
  gain: 0.3,
  delaySeconds: 0.05,
} as const;

export const CUTTING_SOUNDS: Record<string, Sound> = {
  cut: {
    voices: () => [{ wave: 'noise', hertz: 4200, toHertz: 1800, seconds: 0.1, gain: 0.22 }, KNOCK],
  },
  'cut-torn': fixed(
    [...repeated({ wave: 'noise', hertz: 1100, seconds: 0.08, gain: 0.25 }, 3, 0.055), KNOCK],
    'The blade wanders, and tears',
  ),
  'cut-short': {
    caption: 'Only a nick: go from edge to edge',
    voices: () => [{ wave: 'noise', hertz: 2600, seconds: 0.05, gain: 0.24 }],
  },
};

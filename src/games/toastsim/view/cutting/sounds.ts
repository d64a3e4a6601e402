import type { Sound } from '../stage/scene';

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
  'cut-torn': {
    caption: 'The blade wanders, and tears',
    voices: () => [
      ...[0, 0.05, 0.11].map(
        (delaySeconds) =>
          ({ wave: 'noise', hertz: 1100, seconds: 0.08, gain: 0.25, delaySeconds }) as const,
      ),
      KNOCK,
    ],
  },
  'cut-short': {
    caption: 'Only a nick: go from edge to edge',
    voices: () => [{ wave: 'noise', hertz: 2600, seconds: 0.05, gain: 0.12 }],
  },
};

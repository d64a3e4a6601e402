import { playSound, type Voice } from '../../../../shell/audio/sounds';
import { ITEMS } from '../../content/items';
import { CROPS, RECIPES } from '../../content/recipes';

// Everything is tuned to one pentatonic scale on D, so a busy factory rings like a carillon.
const ROOT_HERTZ = 293.66;
const SCALE_SEMITONES = [0, 2, 5, 7, 9];

export function hertzOf(degree: number): number {
  const octave = Math.floor(degree / SCALE_SEMITONES.length);
  const semitones = SCALE_SEMITONES[degree - octave * SCALE_SEMITONES.length] ?? 0;
  return ROOT_HERTZ * 2 ** (octave + semitones / 12);
}

export function bell(degree: number, delaySeconds = 0, gain = 0.12, seconds = 1.2): Voice[] {
  const hertz = hertzOf(degree);
  return [
    { wave: 'sine', hertz, seconds, gain, delaySeconds },
    { wave: 'sine', hertz: hertz * 2.76, seconds: seconds / 3, gain: gain / 4, delaySeconds },
  ];
}

function peal(degrees: readonly number[], gapSeconds: number, seconds = 1.4): Voice[] {
  return degrees.flatMap((degree, index) => bell(degree, index * gapSeconds, 0.12, seconds));
}

function organ(degrees: readonly number[], seconds: number): Voice[] {
  return degrees.map((degree) => ({
    wave: 'triangle',
    hertz: hertzOf(degree),
    seconds,
    gain: 0.09,
    attackSeconds: seconds / 5,
  }));
}

/** Short notes, and a long last one. */
function trumpet(degrees: readonly number[], gapSeconds: number): Voice[] {
  return degrees.map((degree, index) => ({
    wave: 'sawtooth',
    hertz: hertzOf(degree),
    seconds: index === degrees.length - 1 ? 1 : gapSeconds,
    gain: 0.06,
    delaySeconds: index * gapSeconds,
  }));
}

const CUES = {
  build: [
    { wave: 'sine', hertz: 170, toHertz: 70, seconds: 0.14, gain: 0.3 },
    { wave: 'noise', hertz: 900, seconds: 0.06, gain: 0.2 },
  ],
  remove: [
    { wave: 'noise', hertz: 1400, toHertz: 260, seconds: 0.22, gain: 0.22 },
    { wave: 'triangle', hertz: 210, toHertz: 110, seconds: 0.12, gain: 0.12 },
  ],
  refuse: [
    { wave: 'triangle', hertz: 156, seconds: 0.1, gain: 0.2 },
    { wave: 'triangle', hertz: 139, seconds: 0.16, gain: 0.2, delaySeconds: 0.09 },
  ],
  turn: [{ wave: 'triangle', hertz: 520, toHertz: 760, seconds: 0.06, gain: 0.1 }],
  quill: [{ wave: 'noise', hertz: 3200, toHertz: 5200, seconds: 0.14, gain: 0.12, resonance: 3 }],
  failure: [
    { wave: 'sawtooth', hertz: 147, toHertz: 98, seconds: 0.5, gain: 0.07 },
    { wave: 'noise', hertz: 500, seconds: 0.4, gain: 0.08 },
  ],
  stage: peal([5, 7], 0.09, 0.6),
  proved: [...peal([0, 3, 5, 7, 8, 10], 0.1), ...organ([-5, -2], 2)],
  warning: peal([3, 3, 3], 0.4),
  fanfare: [...trumpet([0, 0, 3, 5], 0.16), ...bell(10, 0.48)],
  portal: [
    {
      wave: 'noise',
      hertz: 300,
      toHertz: 2400,
      seconds: 0.5,
      gain: 0.07,
      resonance: 6,
      attackSeconds: 0.2,
    },
  ],
  segment: [
    { wave: 'noise', hertz: 110, seconds: 2.4, gain: 0.6, filter: 'lowpass', attackSeconds: 0.4 },
    ...bell(-5, 1.2, 0.3, 4),
  ],
  victory: [
    ...peal([0, 3, 5, 3, 5, 7, 8, 10, 8, 10, 13, 15], 0.26, 3),
    ...organ([-10, -5, -2, 0, 3], 9),
  ],
} satisfies Record<string, Voice[]>;

/** A batch ends with a knock, unless it is under one of the greater laws, which each have a voice. */
export function voicesOfBatch(item: string): Voice[] {
  const recipe = RECIPES.find(item);
  if (recipe?.ley) {
    return [0, 3, 5].flatMap((degree, index) => bell(degree, 0.11 * index, 0.025, 0.9));
  }
  if (recipe?.crop) {
    const hertz = 1800 + 700 * CROPS.indexOf(recipe);
    return [
      {
        wave: 'noise',
        hertz,
        toHertz: hertz / 2,
        seconds: 0.2,
        gain: 0.06,
        resonance: 2,
        attackSeconds: 0.06,
      },
    ];
  }
  if (recipe?.heat) {
    return [
      { wave: 'noise', hertz: 5200, toHertz: 2600, seconds: 0.5, gain: 0.04 },
      ...bell(-2, 0, 0.03, 0.4),
    ];
  }
  const hertz = 500 + 40 * ITEMS.get(item).index;
  return recipe?.parted
    ? [...bell(4, 0, 0.03, 0.7), ...bell(9, 0.16, 0.015, 0.7)]
    : [{ wave: 'noise', hertz, seconds: 0.07, gain: 0.07, resonance: 5 }];
}

export type Cue = keyof typeof CUES;

export function playCue(name: Cue): void {
  playSound(...CUES[name]);
}

/** The tick of one more tile in a drag. It climbs as the line grows. */
export function tickForLength(tiles: number): void {
  playSound({ wave: 'triangle', hertz: hertzOf(3 + (tiles % 10)), seconds: 0.05, gain: 0.06 });
}

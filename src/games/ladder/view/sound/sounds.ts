import { playSound, type Voice } from '../../../../shell/audio/sounds';
import type { Style } from '../../content/vocabulary';

export type Cue = 'deal' | 'answer' | 'locked' | 'lucky' | 'unlucky' | 'up' | 'down' | 'farewell';

const MIDDLE_C_HERTZ = 261.63;

/** Each style has an instrument: a desk bell, a banjo, a toy xylophone. */
const INSTRUMENTS: Record<Style, (hertz: number) => Voice[]> = {
  memo: (hertz) => [
    { wave: 'sine', hertz: hertz * 2, seconds: 0.7, gain: 0.12 },
    { wave: 'sine', hertz: hertz * 5.4, seconds: 0.25, gain: 0.03 },
  ],
  poster: (hertz) => [
    { wave: 'sawtooth', hertz: hertz * 0.76, toHertz: hertz * 0.75, seconds: 0.35, gain: 0.07 },
    { wave: 'triangle', hertz: hertz * 0.75, seconds: 0.7, gain: 0.14 },
  ],
  crayon: (hertz) => [
    { wave: 'sine', hertz: hertz * 2, seconds: 0.3, gain: 0.18 },
    { wave: 'triangle', hertz: hertz * 6, seconds: 0.06, gain: 0.05 },
  ],
};

/** A rubber stamp, a hammer on a nail, a bubble. */
const STRIKES: Record<Style, Voice[]> = {
  memo: [
    { wave: 'noise', hertz: 2600, seconds: 0.03, gain: 0.25 },
    { wave: 'sine', hertz: 150, toHertz: 55, seconds: 0.14, gain: 0.4, delaySeconds: 0.2 },
    { wave: 'noise', hertz: 700, seconds: 0.07, gain: 0.25, delaySeconds: 0.2 },
  ],
  poster: [0, 0.2].flatMap((delaySeconds): Voice[] => [
    { wave: 'triangle', hertz: 240, toHertz: 120, seconds: 0.09, gain: 0.3, delaySeconds },
    { wave: 'noise', hertz: 3400, resonance: 12, seconds: 0.12, gain: 0.4, delaySeconds },
  ]),
  crayon: [
    { wave: 'sine', hertz: 320, toHertz: 900, seconds: 0.1, gain: 0.22 },
    { wave: 'sine', hertz: 480, toHertz: 1300, seconds: 0.09, gain: 0.16, delaySeconds: 0.2 },
  ],
};

/** Semitones above middle C, and the time between notes. */
const TUNES = {
  lucky: { notes: [4, 7, 12], beatSeconds: 0.09 },
  unlucky: { notes: [3, -1, -4], beatSeconds: 0.16 },
  up: { notes: [0, 4, 7, 12, 7, 12, 16], beatSeconds: 0.11 },
  down: { notes: [2, 1, 0, -5], beatSeconds: 0.28 },
  farewell: { notes: [-5, 0, 0, 4, 2, 0, 2, 4, 0], beatSeconds: 0.3 },
};

const RUSTLE: Voice = {
  wave: 'noise',
  hertz: 1400,
  toHertz: 4200,
  seconds: 0.2,
  attackSeconds: 0.07,
  gain: 0.12,
};
const THUD: Voice = { wave: 'square', hertz: 110, toHertz: 80, seconds: 0.12, gain: 0.07 };

export function playCue(style: Style, cue: Cue): void {
  if (cue === 'answer') {
    playSound(...STRIKES[style]);
  } else if (cue === 'deal' || cue === 'locked') {
    playSound(cue === 'deal' ? RUSTLE : THUD);
  } else {
    const { notes, beatSeconds } = TUNES[cue];
    const voices = notes.flatMap((note, beat) =>
      INSTRUMENTS[style](MIDDLE_C_HERTZ * 2 ** (note / 12)).map((voice) => ({
        ...voice,
        delaySeconds: beat * beatSeconds,
      })),
    );
    playSound(...voices);
  }
}

import { playSound, type Voice } from '../../../../shell/audio/sounds';

const MIDDLE_C_HERTZ = 261.63;

export function pitch(semitones: number): number {
  return MIDDLE_C_HERTZ * 2 ** (semitones / 12);
}

function tune(
  notes: number[],
  beatSeconds: number,
  wave: 'triangle' | 'square' | 'sine' = 'triangle',
): Voice[] {
  return notes.map((note, index) => ({
    wave,
    hertz: pitch(note),
    seconds: beatSeconds * (index === notes.length - 1 ? 5 : 2),
    delaySeconds: index * beatSeconds,
    gain: wave === 'square' ? 0.06 : 0.16,
  }));
}

function slide(hertz: number, toHertz: number, seconds: number, delaySeconds = 0): Voice {
  return { wave: 'sine', hertz, toHertz, seconds, delaySeconds, gain: 0.2 };
}

function puff(hertz: number, seconds: number, gain: number, delaySeconds = 0): Voice {
  return { wave: 'noise', hertz, seconds, gain, delaySeconds };
}

const EFFECTS = {
  open: [slide(420, 760, 0.1)],
  close: [slide(620, 380, 0.08)],
  hmm: [slide(190, 170, 0.14), slide(170, 260, 0.25, 0.18)],
  raspberry: [{ wave: 'sawtooth', hertz: 95, toHertz: 60, seconds: 0.5, gain: 0.12 }],
  refused: tune([-5, -9], 0.08, 'square'),
  step: [puff(420, 0.06, 0.07)],
  hop: [slide(240, 620, 0.18)],
  boing: [slide(120, 520, 0.3), slide(180, 780, 0.3)],
  flutter: [0, 0.07, 0.14, 0.22, 0.31, 0.42].map((at) => puff(1300, 0.06, 0.14 - at * 0.2, at)),
  doorbell: tune([16, 12], 0.22, 'sine'),
  kick: [slide(330, 110, 0.14), puff(900, 0.05, 0.12)],
  bell: tune([31, 31], 0.11, 'sine'),
  buy: [puff(3200, 0.05, 0.12), ...tune([19, 24], 0.05)],
  till: [puff(2400, 0.09, 0.2), ...tune([24, 28, 31, 36], 0.06, 'sine')],
  coin: tune([23, 28], 0.06, 'sine'),
  plop: [slide(620, 150, 0.16), slide(200, 520, 0.1, 0.14)],
  transform: [slide(300, 1200, 0.25), ...tune([19, 24, 28], 0.07, 'sine')],
  drop: [slide(700, 90, 0.45)],
  mix: [
    puff(500, 0.6, 0.2),
    ...[0, 0.12, 0.24, 0.36].map((at) => slide(180 + at * 500, 560 + at * 900, 0.12, at)),
  ],
  discovery: tune([12, 16, 19, 24, 28], 0.07),
  pack: [0, 0.09, 0.18, 0.27].flatMap((at) => [
    puff(2600, 0.06, 0.16, at),
    slide(300 + at * 900, 200, 0.07, at),
  ]),
  rustle: [puff(1800, 0.22, 0.14), slide(260, 480, 0.12)],
  ready: tune([19, 16, 24], 0.1, 'sine'),
  sprinkle: tune([28, 35], 0.04, 'sine'),
  goal: tune([7, 12, 16, 19], 0.08),
  fanfare: [...tune([0, 4, 7, 12, 7, 12, 16], 0.11, 'square'), ...tune([-12, -5, 0], 0.22)],
  phone: tune([24, 28, 24, 28, 24, 28], 0.05, 'square'),
  whistle: [slide(2500, 2700, 0.16), slide(2500, 2900, 0.45, 0.2)],
  handcuffs: [
    ...[0, 0.05, 0.1, 0.15, 0.3].map((at) => puff(3400, 0.04, 0.2, at)),
    ...[0.45, 0.95].flatMap((at) => [slide(740, 740, 0.25, at), slide(590, 590, 0.25, at + 0.25)]),
  ],
  phew: [slide(900, 300, 0.5), puff(1100, 0.5, 0.08)],
  trombone: tune([-2, -3, -4, -5], 0.28, 'square'),
  lullaby: tune([16, 12, 7, 4, 0], 0.2, 'sine'),
  rocket: [puff(180, 4, 0.3), slide(60, 900, 4)],
  crash: [puff(700, 0.5, 0.3), slide(300, 50, 0.4), puff(2600, 0.2, 0.15, 0.15)],
  murmur: [slide(260, 340, 0.08), slide(380, 280, 0.08, 0.1), slide(300, 420, 0.1, 0.2)],
} satisfies Record<string, Voice[]>;

export type SoundEffect = keyof typeof EFFECTS;

export function playEffect(name: SoundEffect): void {
  playSound(...EFFECTS[name]);
}

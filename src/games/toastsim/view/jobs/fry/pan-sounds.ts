import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { Voice } from '../../../../../shell/audio/sounds';
import type { StationId } from '../../../content/stations';
import { searingHeat } from '../../../sim/jobs/fry/heat';
import { fatIn, frying, type Pan } from '../../../sim/jobs/fry/pan';
import { fixed } from '../../audio/voices';
import type { Sound, SoundLoop } from '../../render/scene';
import { foamOf } from './butter-pool';

const GAS = { wave: 'noise', hertz: 260, filter: 'lowpass' } as const;
const FOAM = { wave: 'noise', hertz: 2400, resonance: 1.4 } as const;
const SIZZLE = { wave: 'noise', hertz: 5200, filter: 'highpass' } as const;
/** How much of the pan is heard from across the kitchen. */
const FROM_AFAR = 0.35;

function hiss(seconds: number, gain: number): Voice {
  return { ...SIZZLE, hertz: 3200, seconds, gain, attackSeconds: 0.02 };
}

function crackle(count: number, hertz: number): Voice[] {
  return Array.from({ length: count }, (_, tick) => ({
    wave: 'noise',
    hertz: hertz * (0.7 + Math.random() * 0.6),
    resonance: 5,
    seconds: 0.03,
    gain: 0.6,
    delaySeconds: (tick + Math.random()) * 0.07,
  }));
}

const CLICK: Voice = { wave: 'square', hertz: 900, toHertz: 300, seconds: 0.03, gain: 0.1 };
const THUD: Voice = { wave: 'sine', hertz: 150, toHertz: 70, seconds: 0.12, gain: 0.3 };

export const PAN_SOUNDS: Record<string, Sound> = {
  gripped: fixed({ wave: 'triangle', hertz: 2300, seconds: 0.09, gain: 0.14 }),
  knob: fixed(CLICK),
  'gas-off': fixed([CLICK, { ...GAS, toHertz: 80, seconds: 0.3, gain: 0.3 }], 'The gas goes out'),
  ignite: {
    voices: () => [
      CLICK,
      { ...GAS, hertz: 500, toHertz: 150, seconds: 0.5, gain: 0.5, attackSeconds: 0.05 },
    ],
  },
  'knob-slipped': { caption: 'The knob is stiff: hold it on the number', voices: () => [CLICK] },
  'butter-in': fixed({ ...THUD, hertz: 260, gain: 0.18 }),
  'butter-melting': {
    caption: 'The butter slides, and starts to whisper',
    voices: () => [hiss(0.5, 0.04)],
  },
  'butter-foaming': { caption: 'The butter foams up, chattering', voices: () => crackle(8, 1500) },
  'butter-noisette': {
    caption: 'The foam goes quiet, and smells of hazelnuts',
    voices: () => crackle(3, 900),
  },
  'butter-burnt': {
    caption: 'Acrid smoke: the butter has burnt',
    voices: () => [
      { wave: 'sawtooth', hertz: 140, toHertz: 80, seconds: 0.6, gain: 0.08 },
      hiss(1, 0.12),
    ],
  },
  land: { voices: (celsius) => [THUD, hiss(1.2, Math.max(0, celsius - 100) / 450)] },
  flip: { voices: () => [THUD, hiss(0.9, 0.22)] },
  'flip-slipped': {
    caption: 'It slips back: hold it at the top until it turns',
    voices: () => [THUD],
  },
  baste: fixed({ ...FOAM, toHertz: 900, seconds: 0.5, gain: 0.25, attackSeconds: 0.08 }),
  plated: { voices: () => [THUD, { wave: 'triangle', hertz: 1900, seconds: 0.2, gain: 0.06 }] },
  'side-ready': { caption: 'The sizzle sharpens to a crackle', voices: () => crackle(6, 3000) },
  'side-catching': { caption: 'Something in the pan is catching', voices: () => crackle(10, 5000) },
  'pan-wiped': fixed({
    wave: 'noise',
    hertz: 600,
    toHertz: 1500,
    seconds: 0.35,
    gain: 0.2,
    attackSeconds: 0.1,
  }),
};

export function panLoops(pan: DeepReadonly<Pan>, station: StationId | null): SoundLoop[] {
  const nearness = station === 'pan' ? 1 : FROM_AFAR;
  const foam = foamOf(pan);
  // Foam is never steady, and brown butter is nearly silent: that is how a cook tells them apart.
  const chatter = fatIn(pan) === 'foaming' ? 0.6 + Math.random() * 0.8 : 0.25;
  return [
    { timbre: GAS, gain: nearness * pan.knob * 0.012 },
    { timbre: FOAM, gain: nearness * foam * chatter * 0.14, hertz: 1600 + foam * 1200 },
    { timbre: SIZZLE, gain: nearness * Math.sqrt(frying(pan).length) * searingHeat(pan) * 0.07 },
  ];
}

import type { Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { Voice } from '../../../../../shell/audio/sounds';
import type { Timbre } from '../../../../../shell/audio/sources';
import { SMELLS } from '../../../content/jobs/toast/toaster';
import type { Knife, ToastWork } from '../../../sim/jobs/toast/work';
import type { JobKind, Work } from '../../../sim/shift/ticket';
import { fixed, repeated } from '../../audio/voices';
import { group, shadow } from '../../graphics/shapes';
import type { JobView, Sound, SoundLoop } from '../../render/scene';
import { withFinishingSalt } from '../salt/grains';
import { TOAST_SCALE } from '../salt/salt-scene';
import { createBakeryScene } from './bakery-scene';
import { createBenchScene } from './bench-scene';
import { createSliceMesh } from './slice-mesh';
import { createToasterScene } from './toaster-scene';

const ELEMENT: Timbre = { wave: 'triangle', hertz: 100 };
const CRACKLE: Timbre = { wave: 'noise', hertz: 5200, resonance: 2 };
const BLADE: Timbre = { wave: 'noise', hertz: 1500, resonance: 0.8 };

const BLADE_SOUNDS: Record<Knife['doing'], Omit<SoundLoop, 'timbre'>> = {
  nothing: { gain: 0 },
  scooping: { gain: 0.09, hertz: 420 },
  spreading: { gain: 0.13, hertz: 1500 },
  tearing: { gain: 0.2, hertz: 700 },
  scraping: { gain: 0.16, hertz: 3600 },
  gouging: { gain: 0.28, hertz: 900 },
};

function crunch(hertz: number, gain: number): Voice[] {
  return [
    {
      wave: 'noise',
      hertz: hertz * (0.7 + 0.6 * Math.random()),
      resonance: 3,
      seconds: 0.04,
      gain,
    },
  ];
}

/** Two sniffs and a note, which climbs as the toast darkens. */
function sniff(aroma: number): Voice[] {
  const breaths = [0, 0.11].map((delaySeconds): Voice => ({
    wave: 'noise',
    hertz: 2600,
    toHertz: 4200,
    seconds: 0.09,
    attackSeconds: 0.04,
    gain: 0.18,
    delaySeconds,
  }));
  return [...breaths, { wave: 'sine', hertz: 440 * 2 ** (aroma * 1.4), seconds: 0.45, gain: 0.12 }];
}

const SOUNDS: Record<string, Sound> = {
  ...Object.fromEntries(SMELLS.map(({ name }) => [`smell:${name}`, { voices: sniff }])),
  'smell:acrid': { voices: sniff, caption: 'The toast is catching' },
  'smell:on fire': fixed(
    repeated({ wave: 'square', hertz: 2900, seconds: 0.16, gain: 0.05 }, 3, 0.25),
    'The smoke alarm',
  ),
  dial: {
    voices: (tilt) => [{ wave: 'square', hertz: 900 + 700 * tilt, seconds: 0.02, gain: 0.05 }],
  },
  latch: {
    voices: () => [
      { wave: 'triangle', hertz: 210, toHertz: 70, seconds: 0.12, gain: 0.35 },
      ...crunch(2400, 0.25),
    ],
  },
  pop: {
    voices: () => [
      { wave: 'triangle', hertz: 150, toHertz: 620, seconds: 0.16, gain: 0.3 },
      { wave: 'sine', hertz: 1860, seconds: 0.5, gain: 0.07, delaySeconds: 0.04 },
      ...crunch(3000, 0.3),
    ],
  },
  loaded: fixed({ wave: 'sine', hertz: 280, toHertz: 620, seconds: 0.11, gain: 0.2 }),
  tear: { voices: () => crunch(900, 0.3), caption: 'The toast tears' },
  'scraped:char': { voices: () => crunch(4200, 0.35) },
  'scraped:crumb': { voices: () => crunch(700, 0.35), caption: 'The knife gouges the bread' },
  saw: { voices: (amount) => crunch(1700, Math.min(0.35, 0.08 + amount)) },
  sliced: fixed({
    wave: 'sine',
    hertz: 140,
    toHertz: 70,
    seconds: 0.14,
    gain: 0.3,
    delaySeconds: 0.4,
  }),
};

function plateToast({ slice }: DeepReadonly<ToastWork>, works: readonly Work[]): Object3D | null {
  const includes = (wanted: JobKind): boolean => works.some(({ kind }) => kind === wanted);
  // A topping plates the toast that it stands on, and a steak takes the flakes for itself.
  if (includes('topping')) {
    return null;
  }
  const salted = withFinishingSalt(
    createSliceMesh(slice).root,
    includes('steak') ? [] : works,
    TOAST_SCALE,
  );
  return group(shadow(1.15, 1.15, 'square'), salted);
}

export const toastView: JobView<ToastWork> = {
  scenes: { bakery: createBakeryScene, toaster: createToasterScene, bench: createBenchScene },

  plate: plateToast,
  sounds: SOUNDS,
  loops: ({ stage, toaster, knife }) => [
    { timbre: BLADE, ...BLADE_SOUNDS[knife.doing] },
    { timbre: ELEMENT, gain: stage === 'toasting' ? 0.05 : 0 },
    { timbre: CRACKLE, gain: stage === 'toasting' ? 0.05 * toaster.aroma : 0 },
  ],
};

import { ASSEMBLY, OVEN } from '../../content/stove/oven';
import type { RoastWork } from '../../sim/oven/roast';
import type { ToppingWork } from '../../sim/oven/topping';
import { group } from '../kit/shapes';
import type { JobView, Sound } from '../stage/scene';
import { createAssemblyScene } from './assembly-scene';
import { createBruschetta } from './bruschetta';
import { createOvenScene } from './oven-scene';

const ELEMENT = { wave: 'triangle', hertz: 100 } as const;

function pops(caption: string, count: number, hertz: number): Sound {
  return {
    caption,
    voices: () =>
      Array.from({ length: count }, (_, pop) => ({
        wave: 'noise',
        hertz,
        resonance: 4,
        seconds: 0.05,
        gain: 0.3,
        delaySeconds: pop * 0.11,
      })),
  };
}

function plop(hertz: number): Sound {
  return { voices: () => [{ wave: 'sine', hertz, toHertz: hertz / 2, seconds: 0.06, gain: 0.12 }] };
}

export const roastView: JobView<RoastWork> = {
  scenes: { oven: createOvenScene },
  sounds: {
    'oven-door': {
      voices: () => [
        { wave: 'square', hertz: 130, toHertz: 60, seconds: 0.12, gain: 0.1 },
        { wave: 'noise', hertz: 900, seconds: 0.14, gain: 0.2 },
      ],
    },
    'roast-blistering': pops('Skins pop at the back of the oven', 3, 1800),
    'roast-sweet': pops('The tomatoes smell sweet and jammy', 5, 1200),
    'roast-catching': pops('Something in the oven is catching', 8, 3400),
  },
  hums: (work, station) => [
    { timbre: ELEMENT, gain: station || work.depth > OVEN.shutDepth ? 0.04 * work.heat : 0 },
  ],
};

export const toppingView: JobView<ToppingWork> = {
  scenes: { assembly: createAssemblyScene },
  plate(work, works) {
    const { root } = createBruschetta(work, works);
    root.scale.setScalar(1.1 / ASSEMBLY.toast.scale);
    return group(root);
  },
  sounds: {
    scoop: {
      voices: () => [{ wave: 'noise', hertz: 600, toHertz: 1400, seconds: 0.16, gain: 0.18 }],
    },
    'piece-placed': plop(420),
    'piece-dropped': { ...plop(200), caption: 'That one missed the toast' },
  },
};

import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import type { ToppingWork } from '../../../sim/jobs/topping/topping';
import { fixed } from '../../audio/voices';
import { group } from '../../graphics/shapes';
import type { JobView, Sound } from '../../render/scene';
import { createAssemblyScene } from './assembly-scene';
import { createBruschetta } from './bruschetta';

function plop(hertz: number): Sound {
  return fixed({ wave: 'sine', hertz, toHertz: hertz / 2, seconds: 0.06, gain: 0.12 });
}

export const toppingView: JobView<ToppingWork> = {
  scenes: { assembly: createAssemblyScene },
  plate(work, works) {
    const { root } = createBruschetta(work, works);
    root.scale.setScalar(1.1 / ASSEMBLY.toast.scale);
    return group(root);
  },
  sounds: {
    scoop: fixed({ wave: 'noise', hertz: 600, toHertz: 1400, seconds: 0.16, gain: 0.18 }),
    'piece-placed': plop(420),
    'piece-dropped': { ...plop(200), caption: 'That one missed the toast' },
  },
};

import { OVEN } from '../../../content/jobs/roast/oven';
import type { RoastWork } from '../../../sim/jobs/roast/roast';
import { fixed, repeated } from '../../audio/voices';
import type { JobView, Sound } from '../../render/scene';
import { createOvenScene } from './oven-scene';

const ELEMENT = { wave: 'triangle', hertz: 100 } as const;

function pops(caption: string, count: number, hertz: number): Sound {
  return fixed(
    repeated({ wave: 'noise', hertz, resonance: 4, seconds: 0.05, gain: 0.3 }, count, 0.11),
    caption,
  );
}

export const roastView: JobView<RoastWork> = {
  scenes: { oven: createOvenScene },
  sounds: {
    'oven-door': fixed([
      { wave: 'square', hertz: 130, toHertz: 60, seconds: 0.12, gain: 0.1 },
      { wave: 'noise', hertz: 900, seconds: 0.14, gain: 0.2 },
    ]),
    'roast-blistering': pops('Skins pop at the back of the oven', 3, 1800),
    'roast-sweet': pops('The tomatoes smell sweet and jammy', 5, 1200),
    'roast-catching': pops('Something in the oven is catching', 8, 3400),
  },
  loops: (work, station) => [
    { timbre: ELEMENT, gain: station || work.depth > OVEN.shutDepth ? 0.04 * work.heat : 0 },
  ],
};

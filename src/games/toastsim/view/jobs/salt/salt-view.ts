import type { Voice } from '../../../../../shell/audio/sounds';
import type { SaltWork } from '../../../sim/jobs/salt/work';
import { fixed, repeated } from '../../audio/voices';
import type { JobView, Sound } from '../../render/scene';
import { createSaltScene } from './salt-scene';

function patter(grains: number, hertz: number): Sound {
  const grain: Voice = { wave: 'noise', hertz, resonance: 2, seconds: 0.04, gain: 0.24 };
  return fixed(repeated(grain, grains, 0.22 / grains));
}

export const saltView: JobView<SaltWork> = {
  scenes: {
    season: (work, props) => createSaltScene('cooking', work, props),
    pass: (work, props) => createSaltScene('pass', work, props),
  },
  sounds: {
    'salt-chosen': patter(2, 2500),
    'pinch-table': patter(9, 7500),
    'pinch-flake': patter(5, 4000),
    'pinch-capers': patter(3, 900),
    'pinch-wasabi': fixed({ wave: 'sine', hertz: 260, toHertz: 520, seconds: 0.12, gain: 0.15 }),
    'pinch-spilt': { ...patter(6, 1800), caption: 'That pinch went on the bench' },
  },
};

import type { Voice } from '../../../../../shell/audio/sounds';
import type { ChopWork } from '../../../sim/jobs/chop/chop';
import { worksOf } from '../../../sim/jobs/job';
import { fixed, repeated } from '../../audio/voices';
import { group } from '../../graphics/shapes';
import type { JobView } from '../../render/scene';
import { createBoardScene, roastOf } from './board-scene';
import { CUTTING_SOUNDS } from './sounds';
import { createVegetable } from './vegetables';

const SNIFF: Voice = { wave: 'noise', hertz: 1500, toHertz: 3200, seconds: 0.16, gain: 0.1 };

export const chopView: JobView<ChopWork> = {
  scenes: { board: createBoardScene },
  plate(work, works) {
    // Dice that were spooned onto toast go out on the toast.
    if (worksOf({ works }, 'topping').length > 0) {
      return null;
    }
    const dice = createVegetable(work.item, roastOf(works)).follow(work.cutting);
    dice.scale.setScalar(0.58);
    return group(dice);
  },
  sounds: {
    ...CUTTING_SOUNDS,
    tears: fixed(repeated(SNIFF, 2, 0.22), 'Your eyes begin to sting'),
    'eyes-wiped': fixed({
      wave: 'noise',
      hertz: 700,
      seconds: 0.3,
      attackSeconds: 0.1,
      gain: 0.16,
    }),
  },
};

import { worksOf } from '../../sim/orders/job';
import type { ChopWork } from '../../sim/prep/chop';
import { CUTTING_SOUNDS } from '../cutting/sounds';
import { group } from '../kit/shapes';
import type { JobView } from '../stage/scene';
import { createBoardScene, roastOf } from './board-scene';
import { createVegetable } from './vegetables';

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
    tears: {
      caption: 'Your eyes begin to sting',
      voices: () =>
        [0, 0.22].map((delaySeconds) => ({
          wave: 'noise',
          hertz: 1500,
          toHertz: 3200,
          seconds: 0.16,
          attackSeconds: 0.06,
          gain: 0.1,
          delaySeconds,
        })),
    },
    'eyes-wiped': {
      voices: () => [{ wave: 'noise', hertz: 700, seconds: 0.3, attackSeconds: 0.1, gain: 0.16 }],
    },
  },
};

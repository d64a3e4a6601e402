import { fetched } from '../../sim/drawer/drawer';
import type { SteakWork } from '../../sim/steak/work';
import { CUTTING_SOUNDS } from '../cutting/sounds';
import { at, group } from '../kit/shapes';
import { createPanScene } from '../pan/pan-scene';
import { PAN_SOUNDS, panHums } from '../pan/pan-sounds';
import { withFinishingSalt } from '../salt/grains';
import type { JobView } from '../stage/scene';
import { createCarvingScene } from './carving-scene';
import { createDollop } from './mustard-jars';
import { createCarvedSteak, farSide } from './steak-mesh';

export const steakView: JobView<SteakWork> = {
  scenes: { pan: createPanScene, carving: createCarvingScene },
  plate(work, works) {
    const jar = fetched({ works }, 'mustard')?.taken;
    const dish = withFinishingSalt(createCarvedSteak(work).pieces, works);
    if (jar) {
      dish.add(at(createDollop(jar), [0.4 * farSide(work), 0, 0.9]));
    }
    dish.scale.setScalar(0.7);
    return group(dish);
  },
  sounds: {
    ...PAN_SOUNDS,
    ...CUTTING_SOUNDS,
    'steak-nag': {
      caption: 'The bell: “Is that steak coming, love?”',
      voices: () =>
        [0, 0.18].map((delaySeconds) => ({
          wave: 'sine',
          hertz: 2093,
          seconds: 0.7,
          gain: 0.12,
          delaySeconds,
        })),
    },
    'steak-rested': {
      caption: 'The steak sighs and slumps',
      voices: () => [
        { wave: 'noise', hertz: 900, toHertz: 300, seconds: 0.9, gain: 0.12, attackSeconds: 0.25 },
      ],
    },
    flood: {
      caption: 'The juice runs out across the board',
      voices: (flood) => [
        {
          wave: 'noise',
          hertz: 1300,
          toHertz: 350,
          seconds: 1.6,
          gain: 0.3 * flood,
          attackSeconds: 0.15,
        },
        ...[0.7, 1.1, 1.35, 1.8].map(
          (delaySeconds) =>
            ({
              wave: 'sine',
              hertz: 500,
              toHertz: 1100,
              seconds: 0.06,
              gain: 0.15 * flood,
              delaySeconds,
            }) as const,
        ),
      ],
    },
  },
  hums: ({ pan }, station) => panHums(pan, station),
};

import { STEAK_SIGNS } from '../../../content/jobs/steak/steak';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import type { SteakWork } from '../../../sim/jobs/steak/work';
import { fixed, repeated } from '../../audio/voices';
import { at, group } from '../../graphics/shapes';
import type { JobView } from '../../render/scene';
import { CUTTING_SOUNDS } from '../chop/sounds';
import { createPanScene } from '../fry/pan-scene';
import { PAN_SOUNDS, panLoops } from '../fry/pan-sounds';
import { withFinishingSalt } from '../salt/grains';
import { createCarvingScene } from './carving-scene';
import { createDollop } from './mustard-jars';
import { createCarvedSteak, farSide } from './steak-mesh';

const DRIP = { wave: 'sine', hertz: 500, toHertz: 1100, seconds: 0.06 } as const;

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
    // The words for these stand beside the pan, for as long as they hold.
    ...Object.fromEntries(
      STEAK_SIGNS.map(({ id }, stage) => [
        `steak-${id}`,
        fixed(repeated({ ...DRIP, hertz: 300 + stage * 90, gain: 0.12 }, stage, 0.08)),
      ]),
    ),
    'steak-nag': fixed(
      repeated({ wave: 'sine', hertz: 2093, seconds: 0.7, gain: 0.12 }, 2, 0.18),
      'The bell: “Is that steak coming, love?”',
    ),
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
        ...repeated({ ...DRIP, gain: 0.15 * flood }, 5, 0.4),
      ],
    },
  },
  loops: ({ pan }, station) => panLoops(pan, station),
};

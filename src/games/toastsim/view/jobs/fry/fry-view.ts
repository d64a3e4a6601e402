import type { FryWork } from '../../../sim/jobs/fry/fry';
import { saltedPan } from '../../../sim/jobs/salt/salt';
import { group } from '../../graphics/shapes';
import { withFinishingSalt } from '../salt/grains';
import type { JobView } from '../../render/scene';
import { arrangeFoods, createPanFoods } from './pan-foods';
import { createPanScene } from './pan-scene';
import { PAN_SOUNDS, panLoops } from './pan-sounds';

export const fryView: JobView<FryWork> = {
  scenes: { pan: createPanScene },
  plate(work, works) {
    const salted = saltedPan({ works }) === work.pan ? works : [];
    const pieces = withFinishingSalt(arrangeFoods(createPanFoods(work)), salted);
    pieces.scale.setScalar(0.8);
    return group(pieces);
  },
  sounds: PAN_SOUNDS,
  loops: ({ pan }, station) => panLoops(pan, station),
};

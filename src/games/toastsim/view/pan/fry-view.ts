import type { FryWork } from '../../sim/pan/fry';
import { saltedPan } from '../../sim/salt/salt';
import { group } from '../kit/shapes';
import { withFinishingSalt } from '../salt/grains';
import type { JobView } from '../stage/scene';
import { arrangeFoods, createPanFoods } from './pan-foods';
import { createPanScene } from './pan-scene';
import { PAN_SOUNDS, panHums } from './pan-sounds';

export const fryView: JobView<FryWork> = {
  scenes: { pan: createPanScene },
  plate(work, works) {
    const salted = saltedPan({ works }) === work.pan ? works : [];
    const pieces = withFinishingSalt(arrangeFoods(createPanFoods(work)), salted);
    pieces.scale.setScalar(0.8);
    return group(pieces);
  },
  sounds: PAN_SOUNDS,
  hums: ({ pan }, station) => panHums(pan, station),
};

import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { RIB_EYE } from '../../../content/jobs/steak/steak';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import { isRested, type SteakWork } from '../../../sim/jobs/steak/work';
import { BOARD_TOP, createBoard } from '../../graphics/crockery';
import { PALETTE } from '../../graphics/palette';
import { at, group, shadow } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { createGuides } from '../chop/guides';
import { createKnifeRig } from '../chop/knife';
import { CARVING_BOARD, createFlood, JUICE } from './flood';
import { createMustardJar } from './mustard-jars';
import { showResting } from './resting';
import { createRosemary } from './rosemary';
import { createCarvedSteak, farSide, STEAK_HEIGHT } from './steak-mesh';

const TOP = BOARD_TOP + STEAK_HEIGHT;
const FLOODING_RATE = 1.3;

export function createCarvingScene(
  work: DeepReadonly<SteakWork>,
  { works, particles, shift }: SceneContext,
): Scene {
  const steak = createCarvedSteak(work);
  const knife = createKnifeRig(TOP);
  const flood = createFlood();
  const blot = at(shadow(1.75, 1.1), [0, BOARD_TOP + 0.01, 0]);
  const guides = createGuides({
    cuts: RIB_EYE.cuts,
    width: 2 * RIB_EYE.outline.halfWidth,
    dashes: [-0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6],
    colour: PALETTE.china,
  });
  const root = group(
    at(guides, [0, TOP + 0.04, 0], work.grainRadians),
    at(steak.pieces, [0, BOARD_TOP, 0]),
    at(
      createRosemary(),
      [farSide(work) * 1.5, BOARD_TOP + 0.015, 0.55],
      Math.PI / 2 + farSide(work) * 2.1,
    ),
    flood.root,
    knife.root,
    blot,
  );
  const jar = fetched({ works }, 'mustard')?.taken;
  if (jar) {
    root.add(
      at(group(shadow(0.5), createMustardJar(jar)), [-1.3 * farSide(work), BOARD_TOP, -0.8]),
    );
  }
  blot.renderOrder = 2;
  let spilt = work.flood;
  return {
    root,
    scenery: createBoard(CARVING_BOARD.width, CARVING_BOARD.depth),
    plane: tabletop(TOP),
    toolRest: { x: 0.35, y: -0.8 },
    shot: {
      target: [0, 0.2, 0.12],
      width: 3,
      height: 2.05,
      pitch: 48,
      yaw: -14 * farSide(work),
      portrait: { width: 2.9, pitch: 56 },
    },
    draw(moment) {
      const { seconds } = moment;
      steak.update(seconds);
      knife.draw(work.cutting, moment);
      showResting(work, steak.pieces, particles, seconds);
      spilt = ease(spilt, work.flood, FLOODING_RATE, seconds);
      flood.show(spilt);
      guides.visible = shift.help && isRested(work) && work.cutting.cuts.length === 0;
      blot.scale.x = ease(
        blot.scale.x,
        1 + Math.min(RIB_EYE.cuts, work.cutting.cuts.length) * 0.07,
        7,
        seconds,
      );
    },
    cue({ name, amount = 0, x = 0, y = 0 }) {
      const drops = { colour: JUICE, radius: 0.4, floor: BOARD_TOP };
      if (name === 'flood') {
        particles.throw({
          ...drops,
          at: [x, TOP, -y],
          count: 24 * amount,
          size: 0.018,
          velocity: [0, 3.5, 1],
          scatter: 4,
          seconds: 0.6,
        });
      } else if (name === 'cut-torn') {
        particles.throw({
          ...drops,
          at: [x, TOP, -y],
          colour: '#8a4a34',
          count: 8,
          size: 0.03,
          scatter: 3,
          seconds: 90,
        });
      }
    },
  };
}

import type { Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { smoothstep } from '../../../../../core/maths';
import { BOARD, VEGETABLES } from '../../../content/jobs/chop/cutting';
import type { ChopWork } from '../../../sim/jobs/chop/chop';
import { worksOf } from '../../../sim/jobs/job';
import { roastStatistics, type RoastWork } from '../../../sim/jobs/roast/roast';
import type { Work } from '../../../sim/shift/ticket';
import { gingham } from '../../cafe/pictures';
import { BOARD_TOP, createBoard } from '../../graphics/crockery';
import { createDwellRing } from '../../graphics/dwell-ring';
import { gloss, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import type { Burst } from '../../graphics/particles';
import { at, bake, box, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { createGuides } from './guides';
import { createKnifeRig } from './knife';
import { createVegetable, DICE_COLOURS, VEGETABLE_HEIGHT } from './vegetables';

const TOP = BOARD_TOP + VEGETABLE_HEIGHT;

const MOST_BLUR_PIXELS = 7;

export function roastOf(works: DeepReadonly<Work[]>): number {
  const [roast] = worksOf<RoastWork>({ works }, 'roast');
  return roast ? roastStatistics(roast).mean : 0;
}

function createTeaTowel(): Object3D {
  const map = paint(128, 128, (pen) => gingham(pen, 128, 128, 16));
  const cloth = surface('matte', { map });
  return bake(
    shadow(0.95, 0.8, 'square'),
    mesh(box(0.95, 0.09, 0.8, 0.04), cloth, [0, 0.045, 0]),
    at(mesh(box(0.9, 0.09, 0.72, 0.04), cloth), [0.01, 0.12, -0.02], 0.08),
  );
}

/** The next one, waiting its turn. */
function createWhole(item: ChopWork['item']): Object3D {
  const neck = item === 'onion' ? 0.3 : -0.06;
  const bulb = lathe([
    [0, 0],
    [0.25, 0.03],
    [0.43, 0.16],
    [0.5, 0.36],
    [0.45, 0.56],
    [0.28, 0.72],
    [0.09, 0.76 + neck / 4],
    [0, 0.76 + neck],
  ]);
  const stalk = lathe(
    [
      [item === 'onion' ? 0.07 : 0.2, 0],
      [0.04, 0.05],
      [0.03, 0.2],
      [0, 0.21],
    ],
    5,
  );
  return group(
    shadow(0.9),
    mesh(bulb, gloss(item === 'onion' ? '#86234f' : PALETTE.tomato)),
    mesh(stalk, satin(item === 'onion' ? '#a9656b' : '#4d8a35'), [0, 0.77 + neck / 3, 0]),
  );
}

/** Notches on the board, like a ruler's, where even cuts would fall. */
function createNotches(width: number): Object3D {
  const reach = width / 2 + BOARD.notchGap;
  const guides = { cuts: BOARD.cutsEachWay, width, dashes: [-reach, reach], colour: PALETTE.cocoa };
  return group(...[0, Math.PI / 2].map((turn) => at(createGuides(guides), [0, TOP, 0], turn)));
}

export function createBoardScene(
  work: DeepReadonly<ChopWork>,
  { works, particles }: SceneContext,
): Scene {
  const food = at(createVegetable(work.item, roastOf(works)), [0, BOARD_TOP, 0]);
  const knife = createKnifeRig(TOP);
  const towel = at(createTeaTowel(), [BOARD.towel.x, BOARD_TOP, -BOARD.towel.y], -0.2);
  const ring = createDwellRing(BOARD.towel.radius);
  const width = 2 * VEGETABLES[work.item].outline.halfWidth;
  const notches = createNotches(width);
  const scene: Scene = {
    scenery: group(
      createBoard(3.3, 2.9),
      at(shadow(width * 0.95), [0, BOARD_TOP, 0]),
      at(createWhole(work.item), [-2.25, 0, -1.15]),
      towel,
    ),
    root: group(at(ring.root, [BOARD.towel.x, TOP, -BOARD.towel.y]), food, notches, knife.root),
    plane: tabletop(TOP),
    toolRest: { x: 1.15, y: 0.95 },
    steering: 'straight',
    shot: {
      target: [0.15, TOP, 0.25],
      width: 3.7,
      height: 2.9,
      pitch: 58,
      portrait: { target: [0.45, TOP, 0.25], width: 3.3, pitch: 72 },
    },
    anchors: { towel },
    draw(moment) {
      food.follow(work.cutting, moment.seconds);
      notches.visible = work.cutting.cuts.length < 2 * BOARD.cutsEachWay;
      knife.draw(work.cutting, moment);
      ring.show(work.towel.progress);
      const blur = smoothstep(0.15, 1, work.sting) * MOST_BLUR_PIXELS;
      scene.blur = ease(scene.blur ?? 0, blur, 6, moment.seconds);
      const count = work.sting * 5 * moment.seconds;
      particles.puff({ at: [0, TOP, 0], colour: '#e4f2b8', count, radius: 0.7, opacity: 0.22 });
    },
    cue({ name, amount = 0, x = 0, y = 0 }) {
      if (name === 'cut' || name === 'cut-torn') {
        const colour = DICE_COLOURS[work.item];
        const from: Burst = { at: [x, TOP, -y], colour, radius: 0.5, floor: BOARD_TOP };
        particles.throw({ ...from, count: 5, seconds: 0.7 });
        particles.throw({ ...from, count: amount * 200, size: 0.05, scatter: 6, seconds: 90 });
      }
    },
  };
  return scene;
}

import { Shape, type Group } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp } from '../../../../../core/maths';
import { createRandom } from '../../../../../core/random';
import { CUTS, SAW } from '../../../content/jobs/toast/bakery';
import { SLICE } from '../../../content/jobs/toast/breads';
import { outlineOf } from '../../../sim/jobs/toast/outline';
import { createSlice } from '../../../sim/jobs/toast/slice';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { createNapkin } from '../../cafe/pictures';
import { BOARD_TOP, createBoard } from '../../graphics/crockery';
import { gloss, matte, metal } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, mesh, shadow, slab } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { CRUMBS } from './crumb';
import { createLoaf, standSlice, statureOf } from './loaf';

const BLADE = { length: 2.5, height: 0.26, teeth: 40 };
/** How far the slice leans away by the time that the blade is through, in radians. */
const YAWN = 0.2;

function createBreadKnife(): Group {
  const { length, height, teeth } = BLADE;
  const outline = new Shape().moveTo(-length / 2, height);
  for (let tooth = 0; tooth <= teeth; tooth++) {
    outline.lineTo(length * (tooth / teeth - 0.5), (tooth % 2) * 0.035);
  }
  outline.quadraticCurveTo(length / 2, height, length / 2 - 0.3, height);
  const blade = slab(outline, 0.03, 0.008)
    .rotateX(Math.PI / 2)
    .rotateY(Math.PI / 2);
  const handle = mesh(box(0.15, 0.22, 0.95, 0.07), gloss(PALETTE.tomato), [
    0,
    0.16,
    length / 2 + 0.45,
  ]);
  return group(mesh(blade, metal()), handle);
}

/** Dots over the top of the loaf, where the ticket wants it cut. */
function createGuide({ bread, cut }: DeepReadonly<ToastWork>): Group {
  const { low, high } = CUTS[cut ?? 'medium'].band;
  const { centre } = statureOf(bread);
  const dots = outlineOf(bread)
    .points.filter(({ y }, index) => y > -0.3 && index % 2 === 0)
    .map(({ x, y }) =>
      mesh(box(0.035, 0.05, 0.06, 0.015), matte(PALETTE.cocoa), [0, centre + y + 0.01, -x]),
    );
  return at(bake(...dots), [SAW.loafEnd - (low + high) / 2, BOARD_TOP, 0]);
}

export function createBakeryScene(
  work: DeepReadonly<ToastWork>,
  { particles }: SceneContext,
): Scene {
  const { height } = statureOf(work.bread);
  const plain = createSlice(work.bread, createRandom('loaf'));
  const cutFace = standSlice(plain);
  cutFace.scale.x = 0.05;
  const loaf = group(createLoaf(work.bread), cutFace, at(shadow(2, 1.1, 'square'), [-1, 0, 0]));
  // A plain slice is stretched to size until the sawing is over and the true one is known.
  const standIn = standSlice(plain);
  const slice = group(standIn);
  const knife = createBreadKnife();
  const guide = createGuide(work);
  let fall = work.stage === 'loaf' ? 0 : 1;

  function drawSlice(seconds: number): void {
    const { thickness } = work.slice;
    standIn.scale.x = thickness / SLICE.thickness;
    if (work.stage !== 'loaf') {
      if (standIn.visible) {
        standIn.visible = false;
        slice.add(standSlice(work.slice));
      }
      fall = Math.min(1, fall + seconds * (0.6 + 5 * fall));
    }
    const uncut = work.saw.depth === 0;
    loaf.position.set(SAW.loafEnd - (uncut ? 0 : thickness), BOARD_TOP, 0);
    slice.visible = !uncut;
    slice.position.set(loaf.position.x + 0.02 + 0.3 * fall, BOARD_TOP + thickness * fall, 0);
    slice.rotation.z = -Math.max(YAWN * work.saw.depth, (Math.PI / 2) * fall);
  }

  return {
    scenery: group(
      at(createNapkin(2.4), [-1.1, 0, 0.25], 0.2),
      at(createBoard(4.3, 2), [0.15, 0.01, 0]),
    ),
    root: group(loaf, slice, knife, guide),
    plane: tabletop(BOARD_TOP + height),
    steering: 'straight',
    // Square on to the cut, so that a stroke straight up the screen is a straight cut.
    shot: { target: [0.4, 0.85, 0], width: 3.4, height: 2.7, pitch: 46, portrait: { width: 2.8 } },

    draw({ pointer, hand, seconds }) {
      const sawing = work.stage === 'loaf' && work.saw.depth > 0;
      const level =
        BOARD_TOP + (sawing ? height * (1 - work.saw.depth) : height + (hand.down ? 0 : 0.1));
      knife.position.x = sawing ? SAW.loafEnd - work.saw.thickness + 0.02 : pointer.x;
      knife.position.y = ease(knife.position.y || level, level, 18, seconds);
      knife.position.z = -clamp(pointer.y, -0.7, 0.7);
      guide.visible = work.saw.depth === 0;
      drawSlice(seconds);
    },
    cue({ name, amount = 0 }) {
      if (name === 'saw') {
        const side = Math.random() < 0.5 ? -0.6 : 0.6;
        const { x, y } = knife.position;
        particles.throw({
          at: [x, y, side],
          colour: CRUMBS[work.bread].crust,
          count: amount * 7,
          size: 0.016,
          velocity: [0, 1, side * 1.5],
          floor: BOARD_TOP,
        });
      }
    },
  };
}

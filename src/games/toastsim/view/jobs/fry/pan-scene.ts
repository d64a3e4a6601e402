import { Vector3, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import type { Food } from '../../../sim/jobs/fry/food';
import { flipRise } from '../../../sim/jobs/fry/gestures';
import { isHeld, type Pan } from '../../../sim/jobs/fry/pan';
import { BOARD_TOP, createBoard, createPlate, PLATE_TOP } from '../../graphics/crockery';
import { PALETTE } from '../../graphics/palette';
import { at, group, shadow } from '../../graphics/shapes';
import {
  ease,
  tabletop,
  type FrameInfo,
  type Scene,
  type SceneContext,
  type Shot,
} from '../../render/scene';
import { showResting } from '../steak/resting';
import { createButterPool } from './butter-pool';
import { createHob, createRing } from './hob';
import { emitFromPan, splash } from './pan-effects';
import { createPanFoods, type FoodMesh, type PanWork } from './pan-foods';
import { createPanHand } from './pan-hand';
import { PAN_FLOOR } from './skillet';
import { createButterOnPaper } from './utensils';

const FLOORS = { tray: BOARD_TOP, pan: PAN_FLOOR.height + 0.01, plate: PLATE_TOP + 0.02 };
const CARRYING_HEIGHT = 0.75;
/** Lifted for a flip, a piece tips back this far and shows the cook its underside. */
const PEEK_RADIANS = -1.75;

const WIDE: Shot = {
  target: [0, 0.25, 0.1],
  width: 5.4,
  height: 3.7,
  pitch: 56,
  portrait: { width: 5.3, pitch: 70 },
};
/** Once the board is empty, the camera leans in. The knob and the plate stay within reach. */
const CLOSE: Shot = {
  target: [0.1, 0.25, -0.04],
  width: 4.2,
  height: 3.35,
  pitch: 56,
  portrait: { target: [0.05, 0.25, 0], width: 4.7, pitch: 70 },
};

interface Piece {
  /** At the middle of the piece. */
  root: Object3D;
  blot: Object3D;
  draw(moment: FrameInfo): void;
}

/** Carries a piece between its places, and turns it over when its sides have swapped. */
function animate(pan: DeepReadonly<Pan>, food: DeepReadonly<Food>, look: FoodMesh): Piece {
  const { halfWidth, halfDepth } = PAN_FOODS[pan.food];
  const restingPlace = (): Vector3 =>
    new Vector3(food.x, FLOORS[food.place] + look.height / 2, -food.y);
  const root = group(at(look.root, [0, -look.height / 2, 0]));
  const blot = shadow(halfWidth * 1.8, halfDepth * 1.8);
  let { down } = food;
  root.position.copy(restingPlace());
  return {
    root,
    blot,
    draw({ pointer, seconds }) {
      const goal = restingPlace();
      let tip = 0;
      if (pan.grip?.on === 'food' && isHeld(pan, food)) {
        const rise = flipRise(food, pan.grip, pointer);
        goal.add(
          new Vector3(pointer.x - pan.grip.x, 0, (pan.grip.y - pointer.y) * (1 - rise * 0.7)),
        );
        goal.y = CARRYING_HEIGHT + rise * halfDepth * 0.8;
        tip = rise * PEEK_RADIANS;
      }
      if (down !== food.down) {
        ({ down } = food);
        root.rotation.x += Math.PI;
      }
      root.position.lerp(goal, ease(0, 1, 20, seconds));
      root.rotation.x = ease(root.rotation.x, tip, 14, seconds);
      blot.position.set(food.x, FLOORS[food.place], -food.y);
      blot.visible = food.place !== 'pan' && !isHeld(pan, food);
      look.update();
    },
  };
}

function place(thing: Object3D, name: keyof typeof HOB, height = 0, turn = 0): Object3D {
  return at(thing, [HOB[name].x, height, -HOB[name].y], turn);
}

export function createPanScene(work: DeepReadonly<PanWork>, { particles }: SceneContext): Scene {
  const { pan } = work;
  const hob = createHob(pan);
  const pool = createButterPool();
  const hand = createPanHand();
  const looks = createPanFoods(work);
  const pieces = pan.foods.map((food, index) => animate(pan, food, looks[index]!));
  return {
    root: group(
      hob.root,
      hand.root,
      place(pool.root, 'pan', PAN_FLOOR.height),
      ...pieces.flatMap(({ root, blot }) => [root, blot]),
    ),
    scenery: group(
      createRing(),
      place(createButterOnPaper(), 'butter', 0, 0.15),
      place(createBoard(1.9, 1.85), 'tray'),
      place(createPlate(HOB.plate.radius - 0.06, PALETTE.deepMint), 'plate'),
    ),
    plane: tabletop(0.25),
    get shot() {
      return pan.foods.some((food) => food.place === 'tray') ? WIDE : CLOSE;
    },
    anchors: { setting: hob.setting },
    draw(moment) {
      hob.draw(moment);
      pool.draw(pan, moment.seconds);
      pieces.forEach((piece) => piece.draw(moment));
      hand.draw(pan, moment, pan.grip?.on === 'food' ? pieces[pan.grip.index]?.root : undefined);
      emitFromPan(pan, particles, moment.seconds);
      if (work.kind === 'steak') {
        showResting(work, looks[0]!.root, particles, moment.seconds);
      }
    },
    cue: (cue) => splash(cue, pan, particles),
  };
}

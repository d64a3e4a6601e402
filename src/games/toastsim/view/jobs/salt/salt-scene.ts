import { CapsuleGeometry, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { disposeTree } from '../../../../../shell/graphics/dispose';
import { PINCH, type SaltTiming } from '../../../content/jobs/salt/salt';
import type { FryWork } from '../../../sim/jobs/fry/fry';
import { isStarted } from '../../../sim/jobs/fry/pan';
import { worksOf } from '../../../sim/jobs/job';
import { garnishOf, massOf, potsAt, type Pinch, type SaltWork } from '../../../sim/jobs/salt/work';
import type { SteakWork } from '../../../sim/jobs/steak/work';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Point } from '../../../sim/parts/hand';
import type { Work } from '../../../sim/shift/ticket';
import { BOARD_TOP, createBoard, createPlate, PLATE_TOP } from '../../graphics/crockery';
import { matte, satin } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { createButterPool } from '../fry/butter-pool';
import { arrangeFoods, createPanFoods, type PanWork } from '../fry/pan-foods';
import { createSkillet } from '../fry/skillet';
import { createCarvedSteak } from '../steak/steak-mesh';
import { createSliceMesh } from '../toast/slice-mesh';
import { createPea, GARNISH_POTS, placeGarnish } from './garnish';
import { Grains, GRAINS } from './grains';
import { createCellar, createFlakeDish } from './salt-pots';

const SPOON_HEIGHT = 0.85;
export const TOAST_SCALE = 1.45;

interface Dish {
  root: Object3D;
  draw?(seconds: number): void;
}

function inSkillet(work: DeepReadonly<PanWork>): Dish {
  const pool = createButterPool();
  const foods = createPanFoods(work);
  return {
    root: at(group(createSkillet(), pool.root, arrangeFoods(foods)), [0, 0.08, 0]),
    draw(seconds) {
      pool.draw(work.pan, seconds);
      foods.forEach((food) => food.update());
    },
  };
}

function platedFood(
  cooked: DeepReadonly<DeepReadonly<PanWork> | undefined>,
  works: DeepReadonly<Work[]>,
): Object3D {
  const [toast] = worksOf<ToastWork>({ works }, 'toast');
  if (cooked) {
    return cooked.kind === 'steak'
      ? createCarvedSteak(cooked).pieces
      : arrangeFoods(createPanFoods(cooked));
  }
  const slice = toast && createSliceMesh(toast.slice);
  slice?.update();
  slice?.root.scale.setScalar(TOAST_SCALE);
  return slice?.root ?? group();
}

/** The ticket's main dish as it is now: raw on its board, in the pan, or plated at the pass. */
function createDish(when: SaltTiming, works: DeepReadonly<Work[]>): Dish {
  const cooked = worksOf<SteakWork>({ works }, 'steak')[0] ?? worksOf<FryWork>({ works }, 'fry')[0];
  if (when === 'pass' || !cooked) {
    const plate = createPlate(PINCH.dish.halfWidth + 0.1);
    plate.scale.z = 0.8;
    return { root: group(plate, at(platedFood(cooked, works), [0, PLATE_TOP + 0.02, 0])) };
  }
  if (isStarted(cooked.pan)) {
    return inSkillet(cooked);
  }
  const raw = group(shadow(1.7, 1.2), arrangeFoods(createPanFoods(cooked)));
  raw.scale.setScalar(cooked.kind === 'steak' ? 1.3 : 1.05);
  return { root: group(createBoard(3, 2.1), at(raw, [0, BOARD_TOP, 0])) };
}

/** A tiny wooden salt spoon, and the heap in it. */
function createSaltSpoon(): { root: Object3D; heap: Object3D } {
  const wood = satin(PALETTE.teak);
  const heap = mesh(
    lathe(
      [
        [0.12, 0.01],
        [0.06, 0.06],
        [0, 0.08],
      ],
      7,
    ),
    matte('#ffffff'),
  );
  const spoon = bake(
    mesh(
      lathe(
        [
          [0, -0.06],
          [0.11, -0.04],
          [0.15, 0.03],
          [0.13, 0.03],
          [0, -0.02],
        ],
        18,
      ),
      wood,
    ),
    mesh(new CapsuleGeometry(0.03, 0.6).rotateZ(-1.3).translate(0.43, 0.09, 0).rotateY(-0.6), wood),
  );
  return { root: group(spoon, heap), heap };
}

export function createSaltScene(
  when: SaltTiming,
  work: DeepReadonly<SaltWork>,
  { works, particles }: SceneContext,
): Scene {
  const dish = createDish(when, works);
  const food = at(group(dish.root), [PINCH.dish.x, 0, -PINCH.dish.y]);
  const grains = new Grains();
  const spoon = createSaltSpoon();
  const makers = { table: createCellar, flake: createFlakeDish, ...GARNISH_POTS };
  const pots = potsAt(work, when).map(({ id, x, y }) => ({
    id,
    model: at(group(makers[id]()), [x, 0, -y]),
  }));
  const garnish = group();
  const pea = when === 'pass' && work.garnish === 'wasabi' ? [at(createPea(), [0, 0, -0.95])] : [];
  let shownMass = 0;

  /** Wasabi swells under the tube as it is squeezed. */
  function drawGarnish({ x, y }: Point): void {
    const squeeze: Pinch[] =
      work.squeezed > 0
        ? [{ salt: 'wasabi', when, mass: work.squeezed, x, y, landed: true, soakSeconds: 0 }]
        : [];
    const pinches = when === 'pass' ? [...garnishOf(work), ...squeeze] : [];
    if (massOf(pinches) !== shownMass) {
      shownMass = massOf(pinches);
      disposeTree(garnish, { keepShaders: true });
      garnish.clear().add(placeGarnish(pinches, food));
    }
  }
  return {
    root: group(food, grains, garnish, spoon.root, ...pea, ...pots.map(({ model }) => model)),
    plane: tabletop(0.35),
    shot: { target: [0, 0.25, -0.2], width: 3.4, height: 3.35, pitch: 52 },
    anchors: { food, ...Object.fromEntries(pots.map(({ id, model }) => [id, model])) },
    draw({ hand, pointer, seconds }) {
      dish.draw?.(seconds);
      drawGarnish(pointer);
      grains.scatter(
        work.pinches.filter((pinch) => pinch.when === when),
        food,
      );
      spoon.root.position.set(
        pointer.x,
        ease(spoon.root.position.y, SPOON_HEIGHT - (hand.down ? 0.15 : 0), 20, seconds),
        -pointer.y + 0.25,
      );
      spoon.root.rotation.z = ease(spoon.root.rotation.z, 0, 6, seconds);
      spoon.root.visible = work.chosen !== 'wasabi';
      spoon.heap.visible = work.chosen === 'table' || work.chosen === 'flake';
      for (const { id, model } of pots) {
        model.scale.setScalar(ease(model.scale.x, work.chosen === id ? 1.14 : 1, 14, seconds));
      }
    },
    cue({ x, y }) {
      if (
        x !== undefined &&
        y !== undefined &&
        (work.chosen === 'table' || work.chosen === 'flake')
      ) {
        const { count, size } = GRAINS[work.chosen];
        spoon.root.rotation.z = 1.2;
        particles.throw({
          at: [x, SPOON_HEIGHT, -y],
          colour: '#ffffff',
          count,
          size,
          velocity: [0, 0, 0],
          seconds: 0.25,
          floor: 0.3,
        });
      }
    },
  };
}

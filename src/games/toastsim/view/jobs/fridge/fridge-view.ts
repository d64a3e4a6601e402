import { SphereGeometry, Vector3, type Group, type Object3D } from 'three';
import { FRIDGE } from '../../../content/jobs/fridge/fridge';
import type { FridgeWork } from '../../../sim/jobs/fridge/fridge';
import { fixed } from '../../audio/voices';
import { createNapkin } from '../../cafe/pictures';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import { gloss, matte, metal, satin } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, createHandle, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { ease, upright, type JobView, type Scene, type SceneContext } from '../../render/scene';
import { createRawSteak } from '../steak/steak-mesh';
import { createBrie, createPot } from '../toast/pots';

const CABINET = { width: 2.3, height: 2.8, depth: 1.7, wall: 0.2 };
const ENAMEL = '#f2b84b';

function createMilkBottle(): Group {
  const glass = lathe(
    [
      [0.16, 0],
      [0.19, 0.04],
      [0.19, 0.5],
      [0.1, 0.76],
      [0.1, 0.86],
    ],
    16,
  );
  return group(
    mesh(glass, gloss('#ffffff')),
    mesh(
      lathe(
        [
          [0.115, 0.84],
          [0.115, 0.89],
          [0, 0.9],
        ],
        16,
      ),
      metal('#ff6a55'),
    ),
  );
}

function createCabinet(): Group {
  const { width, height, depth, wall } = CABINET;
  const [enamel, liner] = [gloss(ENAMEL), satin('#f4ffff')];
  const eggs = [0, 1, 2].map((egg) =>
    mesh(new SphereGeometry(0.13, 12, 10).scale(1, 1.3, 1), satin('#e8b484'), [
      0.2 + egg * 0.27,
      0.47,
      0.45,
    ]),
  );
  const door = group(
    mesh(box(width, height, 0.28, 0.13), enamel, [width / 2, height / 2, 0]),
    mesh(box(width - 0.4, height - 0.4, 0.1), liner, [width / 2, height / 2, -0.14]),
    ...[0.4, 1.5].map((y) =>
      mesh(box(width - 0.5, 0.06, 0.42, 0.02), liner, [width / 2, y, -0.36]),
    ),
    ...[0.6, 1.1].map((x) => at(createMilkBottle(), [x, 0.43, -0.38])),
    ...(['jam', 'peanut'] as const).map((spread, place) =>
      at(createPot(spread), [0.75 + place * 0.75, 1.53, -0.4], Math.PI),
    ),
    ...[0.7, 1.7].map((y) =>
      at(createHandle(width / 2 - 0.3, metal(), 0.42), [width / 2, y, -0.2], Math.PI),
    ),
  );
  return bake(
    shadow(width, depth, 'square'),
    ...[-1, 1].map((side) =>
      mesh(box(wall, height, depth, 0.09), enamel, [(side * (width - wall)) / 2, height / 2, 0]),
    ),
    ...[wall / 2, height - wall / 2].map((y) =>
      mesh(box(width, wall, depth, 0.09), enamel, [0, y, 0]),
    ),
    mesh(box(width - 0.2, height - 0.2, 0.1), matte('#bfe0e8'), [0, height / 2, 0.1 - depth / 2]),
    ...[-1, 1].map((side) =>
      mesh(box(0.04, height - 0.4, depth - 0.2, 0.01), liner, [
        side * (width / 2 - wall),
        height / 2,
        0,
      ]),
    ),
    ...[wall + 0.05, FRIDGE.shelf.y - 0.05].map((y) =>
      mesh(box(width - 0.4, 0.08, depth - 0.2, 0.03), liner, [0, y, 0]),
    ),
    at(createMilkBottle(), [-0.65, wall + 0.09, 0.4]),
    at(createMilkBottle(), [-0.22, wall + 0.09, 0.25]),
    mesh(box(0.9, 0.14, 0.4), matte('#b9c4b4'), [0.47, 0.35, 0.45]),
    at(door, [-width / 2 - 0.1, 0, depth / 2], -2.75),
    ...eggs,
  );
}

function createItem({ item }: FridgeWork): Object3D {
  const food = item === 'brie' ? createBrie() : createRawSteak();
  food.scale.setScalar(item === 'brie' ? 1.7 : 0.72);
  return group(createPlate(0.78, PALETTE.deepMint), at(group(food), [0, PLATE_TOP, 0]));
}

function createFridgeScene(work: FridgeWork, { particles }: SceneContext): Scene {
  const item = createItem(work);
  const places = {
    shelf: new Vector3(FRIDGE.shelf.x, FRIDGE.shelf.y, -0.45),
    counter: new Vector3(FRIDGE.counter.x, 0.01, 0.4),
  };
  item.position.copy(places[work.place === 'counter' ? 'counter' : 'shelf']);
  return {
    scenery: group(
      at(createCabinet(), [FRIDGE.shelf.x, 0, -0.6]),
      at(createNapkin(1.9), [FRIDGE.counter.x, 0, 0.4], -0.15),
    ),
    root: item,
    plane: upright(0.4),
    handHome: FRIDGE.shelf,
    shot: { target: [0.1, 1.25, 0], width: 5.4, height: 3.3, pitch: 19 },

    draw({ pointer, seconds }) {
      const goal =
        work.place === 'hand'
          ? new Vector3(pointer.x, Math.max(0.1, pointer.y), 1)
          : places[work.place];
      item.position.lerp(goal, ease(0, 1, 16, seconds));
      particles.puff({
        at: [FRIDGE.shelf.x, 0.5, 0.3],
        colour: '#eaf8ff',
        count: 5 * seconds,
        radius: 0.8,
        velocity: [0, -0.2, 0.5],
        opacity: 0.25,
      });
    },
  };
}

const COMPRESSOR = { wave: 'triangle', hertz: 58 } as const;

export const fridgeView: JobView<FridgeWork> = {
  scenes: { fridge: createFridgeScene },
  sounds: {
    'pick-up': fixed({ wave: 'sine', hertz: 900, toHertz: 1300, seconds: 0.08, gain: 0.1 }),
    'set-down': fixed([
      { wave: 'triangle', hertz: 1500, seconds: 0.12, gain: 0.1 },
      { wave: 'sine', hertz: 160, seconds: 0.08, gain: 0.25 },
    ]),
  },
  loops: (_, station) => [{ timbre: COMPRESSOR, gain: station ? 0.08 : 0 }],
};

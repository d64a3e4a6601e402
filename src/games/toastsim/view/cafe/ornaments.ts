import {
  ConeGeometry,
  CylinderGeometry,
  Object3D,
  SphereGeometry,
  type Material,
  type Vector3Tuple,
} from 'three';
import type { OrnamentId } from '../../content/equipment';
import { gloss, matte, metal, satin } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';
import { at, bake, box, group, lathe, mesh, shadow, tube } from '../graphics/shapes';

const WALL_Z = -2.97;

function createGeraniums(): Object3D {
  const plant = (x: number): Object3D[] => [
    mesh(new CylinderGeometry(0.2, 0.14, 0.3, 14), matte('#cf6f3e'), [x, 0.15, 0]),
    ...Array.from({ length: 11 }, (_, index) => {
      const flower = index > 5;
      const [across, deep] = [Math.cos(index * 2.4), Math.sin(index * 2.4)];
      const ball = new SphereGeometry(flower ? 0.1 : 0.14, 8, 6).scale(1, flower ? 0.9 : 0.5, 1);
      return mesh(ball, satin(flower ? '#e8323c' : '#4d9a44'), [
        x + across * 0.18,
        flower ? 0.46 + (index % 3) * 0.09 : 0.36,
        deep * 0.12,
      ]);
    }),
  ];
  return at(bake(...[-1.1, 0, 1.1].flatMap(plant)), [-2.9, 1.49, WALL_Z + 0.17]);
}

function createCakeStand(): Object3D {
  const tier = (height: number, colour: string, y: number): Object3D =>
    mesh(new CylinderGeometry(0.42, 0.42, height, 24), satin(colour), [0, y, 0]);
  const cherries = [0, 1, 2, 3, 4, 5].map((place) =>
    mesh(new SphereGeometry(0.05, 8, 6), gloss(PALETTE.tomato), [
      0.3 * Math.cos(place * 1.05),
      0.93,
      0.3 * Math.sin(place * 1.05),
    ]),
  );
  const stand = lathe([
    [0.3, 0],
    [0.07, 0.1],
    [0.07, 0.4],
    [0.55, 0.48],
    [0, 0.5],
  ]);
  return at(
    bake(
      shadow(0.8),
      mesh(stand, gloss(PALETTE.china)),
      tier(0.16, '#e8b468', 0.58),
      tier(0.05, '#b3202c', 0.68),
      tier(0.14, '#e8b468', 0.77),
      tier(0.06, '#fff6ea', 0.87),
      ...cherries,
    ),
    [-0.75, 0, -2.5],
  );
}

function createDucks(): Object3D {
  const duck = (size: number, place: number): Object3D => {
    const blob = (
      colour: string,
      scale: Vector3Tuple,
      position: Vector3Tuple,
      lean = 0,
    ): Object3D =>
      mesh(new SphereGeometry(1, 12, 8).scale(...scale).rotateZ(lean), gloss(colour), position);
    const bird = group(
      blob('#b98a5a', [0.32, 0.11, 0.06], [0, 0, 0]),
      blob('#5f7fa8', [0.3, 0.1, 0.04], [-0.1, 0.22, 0.03], -1),
      blob('#2f7a4f', [0.16, 0.065, 0.06], [0.36, 0.05, 0]),
      blob('#f0b429', [0.08, 0.025, 0.03], [0.55, 0.04, 0]),
    );
    bird.scale.setScalar(size);
    return at(bird.rotateZ(0.3), [3.75 + place * 0.8, 1.62 + place * 0.16, WALL_Z + 0.05]);
  };
  return bake(...[1, 0.8, 0.62].map(duck));
}

function createClock(): Object3D {
  const ray = (turn: number, length: number, width: number, material: Material): Object3D =>
    mesh(
      box(width, length, 0.03, 0.01)
        .translate(0, length / 2, 0)
        .rotateZ(turn),
      material,
    );
  const rays = Array.from({ length: 24 }, (_, index) =>
    ray(
      (index * Math.PI) / 12,
      index % 2 ? 0.36 : 0.48,
      0.035,
      index % 2 ? satin(PALETTE.teak) : metal('#ffd27a'),
    ),
  );
  const hands = [
    ray(2.7, 0.12, 0.025, matte(PALETTE.cocoa)),
    ray(0.5, 0.17, 0.02, matte(PALETTE.cocoa)),
  ].map((hand) => at(hand, [0, 0, 0.06]));
  const face = mesh(
    new CylinderGeometry(0.2, 0.2, 0.08, 24).rotateX(Math.PI / 2),
    satin(PALETTE.china),
  );
  return at(bake(...rays, face, ...hands), [2.7, 1.68, WALL_Z + 0.03]);
}

function createBunting(): Object3D {
  const heightAt = (x: number): number => 2.55 - 0.3 * Math.abs(Math.sin((x * Math.PI) / 3.2));
  const places = Array.from({ length: 33 }, (_, flag) => flag * 0.4 - 6.4);
  const flags = places.map((x, flag) =>
    mesh(
      new ConeGeometry(0.16, 0.36, 3).rotateX(Math.PI).scale(1, 1, 0.1),
      matte([PALETTE.tomato, PALETTE.china, '#2f62a8'][flag % 3]),
      [x, heightAt(x) - 0.18, 0],
    ),
  );
  return at(
    bake(
      mesh(
        tube(
          places.map((x) => [x, heightAt(x), 0]),
          0.012,
        ),
        matte(PALETTE.china),
      ),
      ...flags,
    ),
    [0, 0, WALL_Z + 0.75],
  );
}

export const ORNAMENT_MODELS: Record<OrnamentId, () => Object3D> = {
  geraniums: createGeraniums,
  'cake-stand': createCakeStand,
  ducks: createDucks,
  clock: createClock,
  bunting: createBunting,
};

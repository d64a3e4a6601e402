import { Box3, Object3D, PlaneGeometry, Vector3, type Group, type Mesh } from 'three';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { useSettings } from '../../../../shell/settings/settings';
import type { Work } from '../../sim/shift/ticket';
import { fill, gingham } from '../cafe/pictures';
import { createCupOfTea, createSauceTomato, createSugarPourer } from '../cafe/props';
import { paintedSurface } from '../cafe/surfaces';
import { createPlate, PLATE_TOP } from '../graphics/crockery';
import { gloss, paint, satin } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';
import { at, bake, box, group, mesh } from '../graphics/shapes';
import { viewOf } from '../jobs/registry';
import { tabletop, type Scene, type Shot } from '../render/scene';

/** Table one is well away from the counter, out of the kitchen's sight. */
const TABLE_X = 70;
const FAR_EDGE_Z = -1.35;
/** Close on the plate, for a result card. */
export const PLATE_SHOT: Shot = { target: [TABLE_X, 0.1, 0.4], width: 3.6, height: 2.2, pitch: 48 };
const TURNS_PER_SECOND = 0.05;
const SIDE_PLACES = [
  [-1.85, 0.1],
  [1.85, 0.1],
  [-1.6, 1.4],
  [1.6, 1.4],
] as const;

function createWallpaper(): Mesh {
  const map = paint(256, 256, (pen) => {
    fill(pen, '#6e3d1f', 'M0 0h256v256H0z');
    for (const [x, y] of [
      [128, 128],
      [0, 0],
      [256, 0],
      [0, 256],
      [256, 256],
    ] as const) {
      ['#9a5524', '#c4762a', '#dfa040', '#6e3d1f'].forEach((colour, ring) =>
        fill(
          pen,
          colour,
          `M${x} ${y - 88 + ring * 20}a${88 - ring * 20} ${88 - ring * 20} 0 1 0 .1 0z`,
        ),
      );
    }
  });
  const light =
    'mix(vec3(0.42, 0.38, 0.38), vec3(1.05), 1.0 - smoothstep(0.5, 6.0, length(place.xy - vec2(0.0, 0.6))))';
  return mesh(
    new PlaneGeometry(30, 24).translate(0, 3, -3.4),
    paintedSurface(map, 'place.xy / 1.5', light),
  );
}

function createTablecloth(): Mesh {
  const map = paint(128, 128, (pen) => gingham(pen, 128, 128, 64));
  const light =
    'mix(vec3(0.62, 0.55, 0.52), vec3(1.02, 1.0, 0.96), 1.0 - smoothstep(1.0, 5.0, length(place.xz)))';
  const cloth = new PlaneGeometry(30, 14).rotateX(-Math.PI / 2).translate(0, 0, FAR_EDGE_Z + 7);
  return mesh(
    cloth,
    paintedSurface(map, 'vec2(place.x + place.z, place.x - place.z) / 0.8', light),
  );
}

function createBooth(): Group {
  const flutes = Array.from({ length: 22 }, (_, flute) =>
    mesh(box(0.72, 3, 0.5, 0.22), gloss('#2f6f60'), [(flute - 10.5) * 0.7, -1.35, -3]),
  );
  return bake(...flutes, mesh(box(16, 0.14, 0.5), satin(PALETTE.teak), [0, 0.18, -3.15]));
}

function footprint(food: Object3D): number {
  const { x, z } = new Box3().setFromObject(food).getSize(new Vector3());
  return x * z;
}

/** The main dish first: a steak if there is one, or else the biggest. */
function foodsOf(works: DeepReadonly<Work[]>): Object3D[] {
  return works
    .flatMap((work) => {
      const food = viewOf(work).plate?.(work, works);
      return food ? { food, rank: work.kind === 'steak' ? Infinity : footprint(food) } : [];
    })
    .sort((a, b) => b.rank - a.rank)
    .map(({ food }) => food);
}

/** The judge's table, with the very food that was made turning on his plate. */
export function createTableScene(works: DeepReadonly<Work[]>): Scene {
  const [main, ...sides] = foodsOf(works);
  const turntable = group(
    createPlate(1.15, PALETTE.deepMint),
    ...(main ? [at(group(main), [0, PLATE_TOP + 0.01, 0])] : []),
  );
  const extras = sides.slice(0, SIDE_PLACES.length).map((side, place) => {
    const [x, z] = SIDE_PLACES[place]!;
    const dish = group(
      createPlate(0.95, PALETTE.deepMint),
      at(group(side), [0, PLATE_TOP + 0.01, 0]),
    );
    dish.scale.setScalar(0.66);
    return at(dish, [x, 0, z]);
  });
  const seat = at(new Object3D(), [0, 0, FAR_EDGE_Z]);
  const scenery = group(
    createWallpaper(),
    createTablecloth(),
    createBooth(),
    bake(at(createSauceTomato(), [2.3, 0, -0.9]), at(createSugarPourer(), [-2.5, 0, -1])),
    ...(sides.length === 0 ? [at(createCupOfTea(), [-1.85, 0, -0.1], 2.7)] : []),
    ...extras,
  );
  return {
    scenery: at(scenery, [TABLE_X, 0, 0]),
    root: at(group(at(turntable, [0, 0, 0.35]), seat), [TABLE_X, 0, 0]),
    plane: tabletop(),
    shot: {
      target: [TABLE_X, 0.45, -1.45],
      width: 4.9,
      height: 4.9,
      pitch: 36,
      portrait: { width: sides.length > 0 ? 5 : 4.3, height: 4.6 },
    },
    anchors: { seat },
    draw({ time }) {
      turntable.rotation.y = useSettings.getState().reducedMotion
        ? 0
        : time * TURNS_PER_SECOND * Math.PI * 2 - 0.4;
    },
  };
}

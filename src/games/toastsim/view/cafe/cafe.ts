import { CylinderGeometry, PlaneGeometry, type Group, type Object3D } from 'three';
import { once } from '../../../../shell/graphics/dispose';
import { gloss, matte, metal, satin } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';
import { at, bake, box, createHandle, group, mesh } from '../graphics/shapes';
import { createPriceList, createStreetView } from './pictures';
import {
  createCanister,
  createMug,
  createPlant,
  createRadio,
  createSauceTomato,
  createSugarPourer,
  createTeapot,
} from './props';
import { laminate, linoleum, tiles } from './surfaces';

/** Enough that no end of the room shows on the widest screen. */
const LENGTH = 80;
const WALL_Z = -3;
export const COUNTER_EDGE_Z = 2.4;
export const FLOOR_Y = -7;

function createWindowFrame(): Group {
  const bar = (width: number, height: number, x: number, y: number, depth = 0.14): Object3D =>
    mesh(box(width, height, depth), gloss(PALETTE.china), [x, y, 0.05]);
  return group(
    bar(3.6, 0.16, 0, 1.33),
    bar(3.9, 0.14, 0, -1.33, 0.5),
    bar(0.16, 2.7, -1.73, 0),
    bar(0.16, 2.7, 1.73, 0),
    bar(0.08, 1.6, 0, 0.5, 0.06),
    mesh(
      new CylinderGeometry(0.03, 0.03, 3.4, 8).rotateZ(Math.PI / 2),
      metal('#ffd27a'),
      [0, -0.3, 0.1],
    ),
  );
}

function createShelf(): Group {
  const mugs = [PALETTE.orange, PALETTE.china, PALETTE.deepMint, PALETTE.butter].map(
    (colour, place) => at(createMug(colour), [place * 0.82 - 1.3, 0.05, 0], -0.5),
  );
  return group(mesh(box(3.6, 0.11, 0.7), satin(PALETTE.teak)), ...mugs);
}

function createCupboards(): Group {
  const front = (y: number, height: number): Object3D[] => [
    mesh(box(2.45, height, 0.2, 0.07), satin('#f0963c'), [0, y - height / 2, COUNTER_EDGE_Z - 0.1]),
    at(createHandle(), [0, y - 0.55, COUNTER_EDGE_Z]),
  ];
  const bay = bake(...front(-0.35, 1.1), ...front(-1.55, 5));
  const doors = Array.from({ length: 10 }, (_, place) =>
    at(bay.clone(), [(place - 4.5) * 2.55, 0, 0]),
  );
  const carcass = mesh(box(LENGTH, 7, 0.1), matte(PALETTE.cocoa), [0, -3.6, COUNTER_EDGE_Z - 0.3]);
  const floor = mesh(
    new PlaneGeometry(LENGTH, 16).rotateX(-Math.PI / 2).translate(0, FLOOR_Y, 9),
    linoleum(),
  );
  floor.renderOrder = 2;
  return group(
    bake(
      mesh(box(LENGTH, 0.3, 0.16, 0.07), metal(), [0, -0.13, COUNTER_EDGE_Z]),
      carcass,
      ...doors,
    ),
    floor,
  );
}

function createFittings(): Group {
  return bake(
    at(createWindowFrame(), [-2.9, 2.75, WALL_Z]),
    mesh(box(2.18, 1.68, 0.16), satin(PALETTE.teak), [0.7, 3.05, WALL_Z]),
    at(createShelf(), [4, 2.3, WALL_Z + 0.35]),
    at(createPlant(), [-5.3, 0, -2.4]),
    at(createRadio(), [-3.7, 0, -2.5], 0.12),
    at(createSugarPourer(), [-2.35, 0, -2.55]),
    at(createSauceTomato(), [-1.6, 0, -2.45]),
    at(createTeapot(), [2.5, 0, -2.4], 0.2),
    at(createCanister(PALETTE.orange, 1.15), [3.9, 0, -2.55]),
    at(createCanister(PALETTE.teak, 0.9), [4.75, 0, -2.5]),
    at(createCanister(PALETTE.deepMint, 0.7), [5.6, 0, -2.5]),
  );
}

function createCafe(): Group {
  const depth = COUNTER_EDGE_Z - WALL_Z;
  const counter = new PlaneGeometry(LENGTH, depth)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, WALL_Z + depth / 2);
  const wall = new PlaneGeometry(LENGTH, 14).translate(0, 7, WALL_Z);
  const backdrop = [mesh(counter, laminate()), mesh(wall, tiles())];
  // Drawn after the other solid things, so that no hidden pixel of them is shaded.
  backdrop.forEach((part) => (part.renderOrder = 1));
  return group(
    ...backdrop,
    at(createStreetView(), [-2.9, 2.75, WALL_Z + 0.02]),
    at(createPriceList(), [0.7, 3.05, WALL_Z + 0.1]),
    fittings(),
    cupboards(),
  );
}

const cupboards = once(createCupboards);
const fittings = once(createFittings);

/** The counter, the wall behind it, and what stands along the back. */
export const cafe = once(createCafe);

/** The same a part at a time, for a page that must not freeze. */
export const CAFE_STEPS = [cupboards, fittings, cafe];

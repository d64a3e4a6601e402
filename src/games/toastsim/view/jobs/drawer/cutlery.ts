import {
  DoubleSide,
  Path,
  Shape,
  SphereGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Group,
  type Material,
} from 'three';
import { once } from '../../../../../shell/graphics/dispose';
import type { PieceId } from '../../../content/jobs/drawer/drawer';
import { gloss, metal, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { group, mesh, slab } from '../../graphics/shapes';

/** A piece lies along x, with its handle behind the origin and its working end ahead of it. */
interface Design {
  handle: { length: number; width: number; colour?: string };
  head: { length: number; width: number };
  /** Draws the head's outline. Without it, the head is an oval bowl. */
  outline?(): Shape;
}

const HEAD_THICKNESS = 0.022;
const BONE = '#f6e7c1';

function polygon(...coordinates: number[]): Shape {
  return new Shape(
    coordinates.flatMap((x, index) => (index % 2 ? [] : new Vector2(x, coordinates[index + 1]))),
  );
}

function roundBlade(length: number, back: number, belly: number): Shape {
  return new Shape()
    .moveTo(0, -0.04)
    .bezierCurveTo(0.12, -0.04, 0.1, -belly, length * 0.5, -belly)
    .bezierCurveTo(length * 0.85, -belly, length, -belly * 0.8, length, (back - belly) / 2)
    .bezierCurveTo(length, back, length * 0.9, back, length * 0.6, back)
    .lineTo(0, 0.04);
}

function fork(tines: number, length: number, width: number): Shape {
  const pitch = width / (tines - 0.45);
  const shape = new Shape()
    .moveTo(0, -0.035)
    .bezierCurveTo(0.1, -0.035, 0.08, -width / 2, length * 0.4, -width / 2);
  for (let tine = 0; tine < tines; tine++) {
    const edge = tine * pitch - width / 2;
    shape
      .lineTo(length * 0.42, edge)
      .lineTo(length, edge + pitch * 0.14)
      .lineTo(length, edge + pitch * 0.41);
    shape.lineTo(length * 0.42, edge + pitch * 0.55);
  }
  return shape.bezierCurveTo(0.08, width / 2, 0.1, 0.035, 0, 0.035);
}

function steakBlade(): Shape {
  const teeth = Array.from({ length: 17 }, (_, tooth) => [
    0.1 + tooth * 0.04,
    tooth % 2 ? -0.075 : -0.11,
  ]);
  return polygon(0, -0.05, ...teeth.flat(), 0.88, -0.04, 1.02, 0.07, 0, 0.06);
}

function cheeseBlade(): Shape {
  const shape = polygon(
    0,
    -0.04,
    0.14,
    -0.12,
    0.62,
    -0.13,
    0.8,
    -0.07,
    0.95,
    0.07,
    0.8,
    0.03,
    0.86,
    0.19,
    0.66,
    0.09,
    0.12,
    0.09,
    0,
    0.04,
  );
  shape.holes = [0.24, 0.42, 0.6].map((x) => new Path().absarc(x, -0.015, 0.058, 0, Math.PI * 2));
  return shape;
}

function design(
  handle: [number, number, string?],
  head: [number, number],
  outline?: () => Shape,
): Design {
  return {
    handle: { length: handle[0], width: handle[1], colour: handle[2] },
    head: { length: head[0], width: head[1] },
    outline,
  };
}

// prettier-ignore
const DESIGNS: Partial<Record<PieceId, Design>> = {
  'butter-knife': design([0.75, 0.15, BONE], [0.76, 0.24], () => roundBlade(0.76, 0.055, 0.185)),
  'dinner-knife': design([1, 0.15], [1.05, 0.18], () => roundBlade(1.05, 0.06, 0.115)),
  'steak-knife': design([0.9, 0.15, '#4a2a1a'], [1.02, 0.18], steakBlade),
  'fish-knife': design([0.9, 0.15, BONE], [0.88, 0.28], () => polygon(0, -0.04, 0.12, -0.12, 0.35, -0.16, 0.62, -0.13, 0.88, 0.02, 0.6, 0.13, 0.44, 0.14, 0.38, 0.05, 0.28, 0.12, 0.12, 0.09, 0, 0.04)),
  'cheese-knife': design([0.8, 0.15, PALETTE.teak], [0.95, 0.24], cheeseBlade),
  'palette-knife': design([0.75, 0.17, PALETTE.tomato], [1.15, 0.2], () => roundBlade(1.15, 0.1, 0.1)),
  'dinner-fork': design([1.3, 0.17], [0.62, 0.29], () => fork(4, 0.62, 0.29)),
  'dessert-fork': design([0.95, 0.15], [0.5, 0.23], () => fork(3, 0.5, 0.23)),
  'pickle-fork': design([1.25, 0.1], [0.45, 0.2], () => polygon(0, -0.025, 0.12, -0.07, 0.32, -0.07, 0.3, -0.12, 0.46, -0.05, 0.15, -0.025, 0.15, 0.025, 0.46, 0.05, 0.3, 0.12, 0.32, 0.07, 0.12, 0.07, 0, 0.025)),
  teaspoon: design([0.8, 0.13], [0.38, 0.25]),
  'soup-spoon': design([1.2, 0.17], [0.48, 0.48]),
  'dessert-spoon': design([1.15, 0.17], [0.62, 0.38]),
  'jam-spoon': design([0.9, 0.14], [0.42, 0.34], () => polygon(0, -0.03, 0.04, -0.14, 0.1, -0.16, 0.38, -0.18, 0.42, -0.14, 0.42, 0.14, 0.38, 0.18, 0.1, 0.16, 0.04, 0.14, 0, 0.03)),
  'sundae-spoon': design([1.7, 0.09], [0.3, 0.2]),
};

const bowlMetal = once(() => surface('metal', { side: DoubleSide }));

/** Flat steel would mirror one spot of the room, so its normals are bowed as if it were not flat. */
function polish(geometry: BufferGeometry, width: number): BufferGeometry {
  const [position, normal] = [geometry.getAttribute('position'), geometry.getAttribute('normal')];
  const bowed = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    bowed.fromBufferAttribute(normal, vertex);
    bowed.x += (position.getX(vertex) - 0.3) * 0.3;
    bowed.z += (position.getZ(vertex) / width) * 0.75;
    normal.setXYZ(vertex, ...bowed.normalize().toArray());
  }
  return geometry;
}

function handleOutline({ length, width, colour }: Design['handle']): Shape {
  const [neck, butt] = [colour ? width * 0.36 : 0.032, width / 2];
  return new Shape()
    .moveTo(0.03, neck)
    .bezierCurveTo(-length * 0.4, neck, -length * 0.6, butt, butt - length, butt)
    .absarc(butt - length, 0, butt, Math.PI / 2, Math.PI * 1.5)
    .bezierCurveTo(-length * 0.6, -butt, -length * 0.4, -neck, 0.03, -neck);
}

function createHandle(handle: Design['handle']): [BufferGeometry, Material] {
  const { width, colour } = handle;
  const outline = handleOutline(handle);
  const thickness = colour ? 0.085 : 0.04;
  const geometry = slab(outline, thickness, thickness * 0.36).translate(0, -thickness / 2, 0);
  return [polish(geometry, width), colour ? gloss(colour) : metal()];
}

function createHead({ head: { length, width }, outline }: Design): [BufferGeometry, Material] {
  if (outline) {
    return [
      polish(slab(outline(), HEAD_THICKNESS, 0.006).translate(0, -HEAD_THICKNESS / 2, 0), width),
      metal(),
    ];
  }
  const bowl = new SphereGeometry(0.5, 20, 6, 0, Math.PI * 2, Math.PI / 2, Math.PI / 2);
  return [bowl.scale(length, 0.13, width).translate(length / 2, 0.02, 0), bowlMetal()];
}

export function isCutlery(piece: PieceId): boolean {
  return piece in DESIGNS;
}

/** Its children are the handle and then the head. */
export function createCutlery(piece: PieceId): Group {
  const drawn = DESIGNS[piece];
  return drawn ? group(mesh(...createHandle(drawn.handle)), mesh(...createHead(drawn))) : group();
}

/** The handle and then the head, seen from above. A part with no colour is steel. */
export function outlinesOf(piece: PieceId): { shape: Shape; colour?: string }[] {
  const drawn = DESIGNS[piece];
  if (!drawn) {
    return [];
  }
  const { length, width } = drawn.head;
  const bowl = new Shape().absellipse(length / 2, 0, length / 2, width / 2, 0, Math.PI * 2);
  return [
    { shape: handleOutline(drawn.handle), colour: drawn.handle.colour },
    { shape: drawn.outline?.() ?? bowl },
  ];
}

export function headLength(piece: PieceId): number {
  return DESIGNS[piece]?.head.length ?? 0;
}

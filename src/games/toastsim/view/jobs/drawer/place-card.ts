import type { Mesh, Path } from 'three';
import type { PieceId } from '../../../content/jobs/drawer/drawer';
import { picture } from '../../cafe/pictures';
import { PALETTE } from '../../graphics/palette';
import { outlinesOf } from './cutlery';

const CARD = { width: 2.5, depth: 0.6 };
const STEEL = '#c4d2d8';

function traced(path: Path): string {
  return `M${path
    .getPoints()
    .map(({ x, y }) => `${x * 100} ${y * -100}`)
    .join('L')}Z`;
}

/** How far a piece's origin must lie from a place for its middle to lie there. */
export function centringShift(piece: PieceId): number {
  const reaches = outlinesOf(piece).flatMap(({ shape }) => shape.getPoints().map(({ x }) => x));
  return -(Math.min(0, ...reaches) + Math.max(0, ...reaches)) / 2;
}

/** A life-size drawing of a piece of cutlery, to match against the pile. */
export function createPlaceCard(piece: PieceId): Mesh {
  const [width, depth] = [CARD.width * 100, CARD.depth * 100];
  const card = picture(CARD.width, CARD.depth, (pen) => {
    pen.fillStyle = PALETTE.china;
    pen.fillRect(0, 0, width, depth);
    Object.assign(pen, { strokeStyle: '#b8321f', lineWidth: 3, lineJoin: 'round' });
    pen.strokeRect(0, 0, width, depth);
    pen.translate(width / 2 + centringShift(piece) * 100, depth / 2);
    Object.assign(pen, { strokeStyle: PALETTE.cocoa, lineWidth: 1.4 });
    for (const { shape, colour = STEEL } of outlinesOf(piece)) {
      const path = new Path2D([shape, ...shape.holes].map(traced).join(''));
      pen.fillStyle = colour;
      pen.fill(path, 'evenodd');
      pen.stroke(path);
    }
  });
  card.geometry.rotateX(-Math.PI / 2).translate(0, 0.012, 0);
  return card;
}

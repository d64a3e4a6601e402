import { archway, circle, type Pen } from '../pen';
import { GOLD, INK } from '../palette';

/** The materials that a land builds in. */
export interface Materials {
  wall: string;
  roof: string;
  light: string;
  paving: string;
}

type Spot = readonly [x: number, y: number];

/** A building seen from the front, in a square of 100 units that its roof may rise above. */
export interface Body {
  paint(pen: Pen, materials: Materials): void;
  /** Where smoke or sparks leave it while it works. */
  chimney?: Spot;
  /** Where a light burns while it works. */
  hearth?: Spot;
  /** Where a wheel turns while it works. */
  wheel?: Spot;
}

export function paintWindow(pen: Pen, x: number, sill: number, light: string, width = 8): void {
  pen.shape(archway(x, sill, width, width * 1.7), light, 0.7);
}

export function paintDoor(pen: Pen, x: number, sill: number, width: number, colour: string): void {
  pen.shape(archway(x, sill, width, width * 1.4), colour, 0.8);
  pen.line(`M${x} ${sill}v${-width * 1.4}`, INK, 0.45);
}

export function paintFinial(pen: Pen, x: number, y: number, radius = 3.2): void {
  pen.shape(circle(x, y, radius), GOLD, 0.7);
}

export function paintPennant(pen: Pen, x: number, y: number, colour: string, size = 1): void {
  pen.at(x, y, size, () => {
    pen.shape('M0-15q5-3 9 0t10 0q-3 6-9 6t-10 1Z', colour, 0.6);
    pen.line('M0 0v-16', INK, 0.8);
  });
}

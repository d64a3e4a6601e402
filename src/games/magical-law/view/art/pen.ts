import { TAU } from '../../../../core/maths';
import { ICON_UNITS, iconPath, type IconName } from './icons';
import { darker, faded, GOLD, INK, lighter, OLD_GOLD, PALE_GOLD } from './palette';

/** SVG path data, or a path that is already built. */
export type Outline = string | Path2D;
type Fill = string | CanvasGradient;

const OUTLINE_UNITS = 3.6;

export function circle(x: number, y: number, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, TAU);
  return path;
}

export function box(x: number, y: number, width: number, height: number, corner = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, corner);
  return path;
}

/** A round-headed doorway or window, by the middle of its sill. */
export function archway(x: number, sill: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x - radius} ${sill}v${radius - height}a${radius} ${radius} 0 0 1 ${width} 0V${sill}Z`;
}

export function star(x: number, y: number, radius: number, points = 4, waist = 0.32): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const reach = corner % 2 === 0 ? radius : radius * waist;
    const angle = (corner * Math.PI) / points;
    path.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  path.closePath();
  return path;
}

function toPath(outline: Outline): Path2D {
  return typeof outline === 'string' ? new Path2D(outline) : outline;
}

/** Draws as an illuminator does: flat colour, a little hatching, gold leaf, and an ink line last. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Ink lines keep their width however much a picture is scaled with `at`. */
  private scale = 1;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  wash(outline: Outline, fill: Fill): void {
    this.context.fillStyle = fill;
    this.context.fill(toPath(outline));
  }

  /** A stroke whose width grows with the picture. */
  stroke(outline: Outline, fill: Fill, width: number): void {
    this.context.strokeStyle = fill;
    this.context.lineWidth = width;
    this.context.stroke(toPath(outline));
  }

  /** An ink line. A `weight` of 1 is the outline of a building. */
  line(outline: Outline, colour: Fill = INK, weight = 1): void {
    this.stroke(outline, colour, (OUTLINE_UNITS * weight) / this.scale);
  }

  shape(outline: Outline, fill: Fill, weight = 1): void {
    this.wash(outline, fill);
    this.line(outline, INK, weight);
  }

  /** A thick stroke with an ink edge: a beam, a bough, a pipe. */
  rod(outline: Outline, fill: Fill, width: number): void {
    this.stroke(outline, INK, width + (1.6 * OUTLINE_UNITS) / this.scale);
    this.stroke(outline, fill, width);
  }

  /** A shape lit from the upper left. `texture` is painted inside it. */
  solid(outline: Outline, colour: string, texture?: () => void): void {
    const path = toPath(outline);
    this.wash(path, darker(colour, 0.26));
    this.within(path, () => {
      this.at(-7, -2, 1, () => this.wash(path, colour));
      texture?.();
      this.at(2, 2, 1, () => this.line(path, faded(lighter(colour, 0.6), 0.55), 0.9));
    });
    this.line(path);
  }

  masonry(outline: Outline, colour: string, course = 8): void {
    let joints = '';
    for (let row = 0; row * course < 140; row++) {
      const y = row * course - 40;
      joints += `M0 ${y}H100`;
      for (let x = (row % 2) * course; x < 100; x += 2 * course) {
        joints += `M${x} ${y}v${course}`;
      }
    }
    this.solid(outline, colour, () => this.line(joints, faded(INK, 0.24), 0.45));
  }

  shingles(outline: Outline, colour: string, size = 7): void {
    let scales = '';
    for (let row = 0; row * size < 130; row++) {
      const scale = `q${size / 2} ${size} ${size} 0`;
      scales += `M${(-(row % 2) * size) / 2} ${row * size * 0.8 - 40}${scale.repeat(110 / size)}`;
    }
    this.solid(outline, colour, () => this.line(scales, faded(lighter(colour, 0.6), 0.5), 0.45));
  }

  /** Burnished gold leaf, with its highlight running across the given span. */
  gold(from = 0, to = 100): CanvasGradient {
    const leaf = this.context.createLinearGradient(from, from, to, to);
    [GOLD, PALE_GOLD, GOLD, OLD_GOLD, GOLD].forEach((colour, stop) => {
      leaf.addColorStop(stop / 4, colour);
    });
    return leaf;
  }

  glow(x: number, y: number, radius: number, colour: string, opacity = 1): void {
    const light = this.context.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0, faded(colour, opacity));
    light.addColorStop(0.45, faded(colour, opacity * 0.45));
    light.addColorStop(1, faded(colour, 0));
    this.wash(circle(x, y, radius), light);
  }

  /** An icon by its centre, with an ink edge of the given weight. */
  icon(name: IconName, x: number, y: number, size: number, fill: Fill, weight = 1.5): void {
    this.at(x - size / 2, y - size / 2, size / ICON_UNITS, () => {
      const path = iconPath(name);
      if (weight > 0) {
        this.line(path, INK, weight);
      }
      this.wash(path, fill);
    });
  }

  within(outline: Outline, paint: () => void): void {
    this.context.save();
    this.context.clip(toPath(outline));
    paint();
    this.context.restore();
  }

  at(x: number, y: number, scale: number, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    this.scale *= Math.abs(scale);
    paint();
    this.scale /= Math.abs(scale);
    this.context.restore();
  }

  /** Paints the same thing `count` times around the origin. */
  around(count: number, paint: (index: number) => void): void {
    for (let index = 0; index < count; index++) {
      this.context.save();
      this.context.rotate((index * TAU) / count);
      paint(index);
      this.context.restore();
    }
  }
}

import { Pen } from './pen';

/** Art is painted in hundredths of a tile. */
export const UNITS_PER_TILE = 100;

/** A vector picture. It is painted afresh for each zoom, so it is always sharp. */
export interface Art {
  /** Left, top, width and height around the point by which the picture is placed. */
  bounds: readonly [number, number, number, number];
  paint(pen: Pen): void;
}

/** A picture placed by its centre, which reaches `radius` units each way. */
export function centredArt(radius: number, paint: (pen: Pen) => void): Art {
  return { bounds: [-radius, -radius, 2 * radius, 2 * radius], paint };
}

/** The atlas knows a picture by its identity, so each key must always give the same object. */
export function cached<Key, Value>(create: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) {
      values.set(key, create(key));
    }
    return values.get(key) as Value;
  };
}

/** Paints a picture with the top left of its bounds at the context's origin. */
export function paintArt(context: CanvasRenderingContext2D, art: Art, pixelsPerUnit: number): void {
  context.save();
  context.scale(pixelsPerUnit, pixelsPerUnit);
  context.translate(-art.bounds[0], -art.bounds[1]);
  art.paint(new Pen(context));
  context.restore();
}

/** Painted on the processor: these canvases are only ever read back, as textures or pictures. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) {
    throw new Error('This browser could not make a canvas to paint the map on.');
  }
  return context;
}

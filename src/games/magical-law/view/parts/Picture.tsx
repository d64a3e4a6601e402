import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { paintArt, type Art } from '../art/art';
import { rems } from './rems';

interface Props {
  art: Art;
  /** The box that it is fitted into, in CSS pixels: square unless given a width. */
  size: number;
  width?: number;
}

const LEAST_PIXEL_RATIO = 2;

/** One of the map's pictures in a panel. It is decoration: put its name beside it. */
export function Picture({ art, size, width = size }: Props): ReactNode {
  const element = useRef<HTMLCanvasElement>(null);
  const pixelRatio = Math.max(devicePixelRatio, LEAST_PIXEL_RATIO);

  useLayoutEffect(() => {
    const context = element.current?.getContext('2d', { willReadFrequently: true });
    if (!context) {
      return;
    }
    const canvas = Object.assign(context.canvas, {
      width: width * pixelRatio,
      height: size * pixelRatio,
    });
    const [, , artWidth, artHeight] = art.bounds;
    const scale = Math.min(canvas.width / artWidth, canvas.height / artHeight);
    context.translate(
      (canvas.width - artWidth * scale) / 2,
      (canvas.height - artHeight * scale) / 2,
    );
    paintArt(context, art, scale);
  }, [art, size, width, pixelRatio]);

  return (
    <canvas
      ref={element}
      className="picture"
      style={{ width: rems(width), aspectRatio: width / size }}
      aria-hidden
    />
  );
}

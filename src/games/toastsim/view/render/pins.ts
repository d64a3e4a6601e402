import { Vector3 } from 'three';
import type { Point } from '../../sim/parts/hand';
import type { CameraRig } from './camera-rig';
import type { Scene } from './scene';

/** Moves each element with a `data-pin` to the thing in the scene that it names. */
export function pinPanels({ anchors }: Scene, rig: CameraRig, keyCursor: Point | null): void {
  for (const panel of document.querySelectorAll<HTMLElement>('[data-pin]')) {
    const name = panel.dataset.pin ?? '';
    const place = anchors?.[name]?.getWorldPosition(new Vector3());
    const pixel = name === 'cursor' ? keyCursor : place && rig.pixelOf(place);
    panel.toggleAttribute('data-pinned', Boolean(pixel));
    if (pixel) {
      const beside = place && rig.pixelOf(place.clone().add(new Vector3(1, 0, 0)));
      panel.style.setProperty('--x', `${Math.round(pixel.x)}px`);
      panel.style.setProperty('--y', `${Math.round(pixel.y)}px`);
      panel.style.setProperty('--unit', `${Math.round((beside?.x ?? 0) - pixel.x)}px`);
    }
  }
}

/** Lays the hint's stroke, which it keeps in `data-stroke`, over the hand's plane. */
export function traceStroke({ plane }: Scene, rig: CameraRig): void {
  const guide = document.querySelector<HTMLElement>('[data-stroke]');
  const stroke: Point[] = JSON.parse(guide?.dataset.stroke ?? '[]');
  const pixels = stroke.map((point) => rig.pixelOn(plane, point));
  const path = `M${pixels.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join('L')}`;
  guide?.style.setProperty('--path', `path('${path}')`);
  guide?.querySelectorAll('.stroke-trail path').forEach((line) => line.setAttribute('d', path));
}

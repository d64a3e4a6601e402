import { yieldIfBusy } from '../../../../shell/graphics/warm-up';
import { detectGraphics } from '../../../../shell/graphics/webgl';
import { useSettings } from '../../../../shell/settings/settings';
import { createHand } from '../../sim/parts/hand';
import { CAFE_STEPS } from '../cafe/cafe';
import { SHADINGS } from '../graphics/matcaps';
import { matcapOf } from '../graphics/materials';
import { toasted } from '../jobs/toast/chart';
import { crumbOf } from '../jobs/toast/crumb';
import { createSliceMesh } from '../jobs/toast/slice-mesh';
import { sharedRenderer } from '../render/renderer';
import { createStillLife } from './still-life';

/** The dearest things that the still life needs. Each is kept once it is made. */
const GROUNDWORK: readonly (() => unknown)[] = [
  ...SHADINGS.map((shading) => () => matcapOf(shading)),
  ...(['white', 'multigrain'] as const).flatMap((bread) => [
    () => crumbOf(bread),
    () => createSliceMesh(toasted(bread, 0)),
  ]),
  ...CAFE_STEPS,
  sharedRenderer,
];
/** Laying it out and compiling its shaders are about this many steps more. */
const LAST_STEPS = 3;

/**
 * Builds the still life a step at a time, and draws it until `signal` ends that. It steams only
 * where frames come cheap.
 */
export async function showBackdrop(
  surface: HTMLElement,
  frame: HTMLElement,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const [index, step] of GROUNDWORK.entries()) {
    step();
    onProgress((index + 1) / (GROUNDWORK.length + LAST_STEPS));
    await yieldIfBusy();
    if (signal.aborted) {
      return;
    }
  }
  const renderer = sharedRenderer();
  const hand = createHand();
  let request = 0;
  let drawnAt: number | undefined;
  const draw = (): void => {
    const now = performance.now();
    const seconds = (now - (drawnAt ?? now)) / 1000;
    drawnAt = now;
    renderer.aim(frame, Infinity);
    renderer.draw({ seconds, hand, pointer: hand });
    cancelAnimationFrame(request);
    if (detectGraphics() === 'hardware' && !useSettings.getState().reducedMotion) {
      request = requestAnimationFrame(draw);
    }
  };
  const resizes = new ResizeObserver(() => drawnAt !== undefined && draw());
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    cancelAnimationFrame(request);
    renderer.show(null);
  });
  renderer.mountIn(surface);
  renderer.show(createStillLife(renderer.particles));
  renderer.aim(frame, Infinity);
  resizes.observe(frame);
  await renderer.reveal(draw, signal);
  onProgress(1);
}

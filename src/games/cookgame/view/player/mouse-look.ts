import { preventFling } from '../../../../shell/input/fling';
import { wheelNotches } from '../../../../shell/input/wheel';
import { useSettings } from '../../../../shell/settings/settings';
import { useView } from '../store';
import type { FollowCamera } from './camera';

const RADIANS_PER_PIXEL = { locked: 0.0026, dragged: 0.006 };
const CLICK_PIXELS = 5;

/** A turn of the camera, at the player's sensitivity and the way up that they like. */
export function asPreferred(right: number, down: number): [right: number, down: number] {
  const { lookSensitivity, invertLook } = useSettings.getState();
  return [right * lookSensitivity, down * lookSensitivity * (invertLook ? -1 : 1)];
}

/** A click captures the mouse where the browser allows it. Dragging always works, as does a finger. */
export function watchMouseLook(canvas: HTMLCanvasElement, camera: FollowCamera): () => void {
  const listening = new AbortController();
  let drag: { id: number; x: number; y: number; pixels: number } | null = null;
  let wasClick = false;
  let lockedBeforePanel = false;
  const isLocked = (): boolean => document.pointerLockElement === canvas;
  // A refusal needs no answer: dragging goes on working.
  const lock = (): void => void Promise.resolve(canvas.requestPointerLock?.()).catch(() => {});

  const press = (event: PointerEvent): void => {
    if (!isLocked() && !drag) {
      drag = { id: event.pointerId, x: event.clientX, y: event.clientY, pixels: 0 };
      canvas.setPointerCapture(event.pointerId);
    }
  };
  const move = (event: PointerEvent): void => {
    if (isLocked()) {
      const rate = RADIANS_PER_PIXEL.locked;
      camera.look(...asPreferred(event.movementX * rate, event.movementY * rate));
    } else if (drag?.id === event.pointerId) {
      const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
      camera.look(
        ...asPreferred(right * RADIANS_PER_PIXEL.dragged, down * RADIANS_PER_PIXEL.dragged * 0.6),
      );
      drag = {
        id: drag.id,
        x: event.clientX,
        y: event.clientY,
        pixels: drag.pixels + Math.hypot(right, down),
      };
    }
  };
  const release = (event: PointerEvent): void => {
    if (drag?.id === event.pointerId) {
      wasClick = drag.pixels < CLICK_PIXELS && event.pointerType === 'mouse';
      drag = null;
    }
  };
  // The rest of a double click that closed a panel lands here, and must not take the pointer away.
  const click = ({ detail }: MouseEvent): void => {
    if (wasClick && detail === 1) {
      lock();
    }
    wasClick = false;
  };
  preventFling(canvas, listening.signal);
  canvas.addEventListener('pointerdown', press, listening);
  canvas.addEventListener('pointermove', move, listening);
  canvas.addEventListener('pointerup', release, listening);
  canvas.addEventListener('pointercancel', release, listening);
  canvas.addEventListener('click', click, listening);
  canvas.addEventListener('wheel', (event) => camera.zoomBy(wheelNotches(event)), {
    signal: listening.signal,
    passive: true,
  });

  const unsubscribe = useView.subscribe((view, before) => {
    if (view.panel && !before.panel) {
      lockedBeforePanel = isLocked();
    } else if (!view.panel && before.panel && lockedBeforePanel) {
      lock();
    }
  });
  return () => {
    listening.abort();
    unsubscribe();
  };
}

import { create } from 'zustand';
import { isTextField } from './focus';

/** The mouse counts as part of the keyboard. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

const useDeviceStore = create<Device>(() =>
  globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);

/** The device that the player used last. Style sheets read it as `:root[data-device]`. */
export function useDevice(): Device {
  return useDeviceStore();
}

export const currentDevice = useDeviceStore.getState;

export function noteDevice(device: Device): void {
  if (document.documentElement.dataset.device !== device) {
    document.documentElement.dataset.device = device;
    useDeviceStore.setState(device);
  }
}

export function watchDevice(): void {
  const early = { capture: true, passive: true };
  noteDevice(currentDevice());
  window.addEventListener(
    'pointerdown',
    ({ pointerType }) => noteDevice(pointerType === 'mouse' ? 'keyboard' : 'touch'),
    early,
  );
  window.addEventListener(
    'pointermove',
    ({ pointerType, movementX, movementY }) => {
      // A page that scrolls under a resting mouse reports a move of no length.
      if (pointerType === 'mouse' && (movementX !== 0 || movementY !== 0)) {
        noteDevice('keyboard');
      }
    },
    early,
  );
  window.addEventListener(
    'keydown',
    ({ target }) => {
      // A phone's own keyboard sends keys too.
      if (currentDevice() !== 'touch' || !isTextField(target)) {
        noteDevice('keyboard');
      }
    },
    early,
  );
}

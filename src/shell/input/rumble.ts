import { clamp } from '../../core/maths';
import { useSettings } from '../settings/settings';
import { currentDevice } from './device';
import { currentPad } from './gamepad';

/** Shakes the gamepad, if one is being played with and the player allows it. `strength` is 0 to 1. */
export function rumble(strength: number, seconds = 0.12): void {
  if (currentDevice() !== 'gamepad' || !useSettings.getState().rumble) {
    return;
  }
  const level = clamp(strength, 0, 1);
  const effect = { duration: seconds * 1000, weakMagnitude: level, strongMagnitude: level ** 2 };
  // A pad without motors refuses, which is no fault.
  currentPad()
    ?.vibrationActuator?.playEffect('dual-rumble', effect)
    .catch(() => {});
}

import { Vector2 } from 'three';
import type { Keys } from '../../../../shell/input/keys';
import { propertyAt } from '../../content/town/town';
import { SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { useView } from '../store';
import type { SceneContext } from '../scene/context';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const TURN_RADIANS_PER_SECOND = 2.4;
/** The share of the gap to the wanted velocity that closes in a tick. A bicycle coasts. */
const GRIP = { foot: 0.45, bicycle: 0.14 };
/** A stick pushed this far sprints. */
const STICK_SPRINTS_AT = 0.92;
const STICK_TRAIL_PER_SECOND = 1.1;
const ORIGIN = new Vector2();

/** Turns held keys and the touch stick into a velocity over the ground, as x and z. */
export function steer(velocity: Vector2, keys: Keys, { state, follow }: SceneContext): void {
  const { stick, panel } = useView.getState();
  if (panel || state.player.hidingPlaceId) {
    velocity.set(0, 0);
    return;
  }
  const held = (...codes: string[]): number => Number(codes.some(keys.isHeld));
  follow.look((held('ArrowRight') - held('ArrowLeft')) * TURN_RADIANS_PER_SECOND * TICK_SECONDS, 0);
  const wanted = new Vector2(
    held('KeyD') - held('KeyA') + stick.right,
    held('KeyS', 'ArrowDown') - held('KeyW', 'ArrowUp') - stick.forward,
  );
  const push = Math.hypot(stick.right, stick.forward);
  const riding = state.player.riding && !propertyAt(state.player);
  const sprinting = held('ShiftLeft', 'ShiftRight') || push > STICK_SPRINTS_AT;
  const speed = SPEEDS[riding ? 'bicycle' : sprinting ? 'sprint' : 'walk'];
  wanted.clampLength(0, 1).rotateAround(ORIGIN, -follow.yaw).multiplyScalar(speed);
  velocity.lerp(wanted, GRIP[riding ? 'bicycle' : 'foot']);
  // One thumb is enough to get about: the camera swings after the stick.
  follow.look(stick.right * STICK_TRAIL_PER_SECOND * TICK_SECONDS, 0);
}

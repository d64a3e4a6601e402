import { Vector2 } from 'three';
import { propertyAt } from '../../content/town/town';
import { SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { isCarrying, traitsOf } from '../../sim/effects/traits';
import { controls } from '../controls';
import type { SceneContext } from '../scene/context';
import { useView } from '../store';
import { asPreferred } from './mouse-look';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const TURN_RADIANS_PER_SECOND = 2.4;
/** The share of the gap to the wanted velocity that closes in a tick. A bicycle coasts. */
const GRIP = { foot: 0.45, bicycle: 0.14, skates: 0.06 };
const VEER = { radians: 0.6, perTick: 0.09 };
/** A stick pushed this far sprints. */
const STICK_SPRINTS_AT = 0.92;
const STICK_TRAIL_PER_SECOND = 1.1;
const ORIGIN = new Vector2();

/** Turns keys and sticks into a velocity over the ground, as x and z. */
export function steer(velocity: Vector2, { state, follow }: SceneContext): void {
  const { stick, panel } = useView.getState();
  // One thumb is enough to get about: the camera swings after the touch stick.
  const trailing = stick.right * STICK_TRAIL_PER_SECOND * TICK_SECONDS;
  const [across, down] = asPreferred(
    controls.axis('lookLeft', 'lookRight'),
    controls.axis('lookUp', 'lookDown') / 2,
  );
  const turn = TURN_RADIANS_PER_SECOND * TICK_SECONDS;
  follow.turnOverTick(across * turn + trailing, down * turn);
  if (panel || state.player.hidingPlaceId) {
    velocity.set(0, 0);
    return;
  }
  const { x, y } = controls.vector('left', 'right', 'up', 'down');
  const wanted = new Vector2(x + stick.right, y - stick.forward);
  const push = Math.hypot(stick.right, stick.forward);
  const riding = state.player.riding && !propertyAt(state.player);
  // A thumb rests at the stick's edge, which must not spill a crate unless there is a chase.
  const careful = isCarrying(state) && state.police.wanted === 0;
  const sprinting = controls.isHeld('run') || (push > STICK_SPRINTS_AT && !careful);
  const traits = traitsOf(state);
  const speed = riding ? SPEEDS.bicycle : SPEEDS[sprinting ? 'sprint' : 'walk'] * traits.speed;
  const astray =
    (traits.reversed ? Math.PI : 0) +
    (traits.veers ? VEER.radians * Math.sin(state.tick * VEER.perTick) : 0);
  wanted
    .clampLength(0, 1)
    .rotateAround(ORIGIN, astray - follow.yaw)
    .multiplyScalar(speed);
  velocity.lerp(wanted, GRIP[riding ? 'bicycle' : traits.slides ? 'skates' : 'foot']);
}

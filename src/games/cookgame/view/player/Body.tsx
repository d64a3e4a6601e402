import { CapsuleCollider, RigidBody, useRapier, type RapierRigidBody } from '@react-three/rapier';
import { useEffect, useRef, type ReactNode } from 'react';
import { Vector2 } from 'three';
import { moveCommand } from '../../sim/town/movement';
import { controls } from '../controls';
import { skirting } from '../people/avoidance';
import { castOf } from '../people/cast';
import type { SceneContext } from '../scene/context';
import { useView, type GameSession } from '../store';
import { steer, TICK_SECONDS } from './steering';

const RADIUS = 0.4;
const HALF_HEIGHT = 0.45;
// The town is flat, so the capsule glides just clear of the ground and can never sink into it.
const CENTRE_HEIGHT = RADIUS + HALF_HEIGHT + 0.06;
const SKIN = 0.03;
const STILL_METRES_PER_SECOND = 0.3;

/** Rapier decides how far the capsule gets, and the rules are told where it ended up. */
export function Body({
  context,
  session,
}: {
  context: SceneContext;
  session: GameSession;
}): ReactNode {
  const { world, rapier, step } = useRapier();
  const body = useRef<RapierRigidBody>(null);

  useEffect(() => {
    const controller = world.createCharacterController(SKIN);
    const velocity = new Vector2();
    const stopListening = controls.listen('town', {
      hop: () => context.hop.jump(),
      zoom: () => context.follow.cycleZoom(),
    });
    const stopHopping = useView.subscribe(
      (view, before) => view.hops > before.hops && context.hop.jump(),
    );
    const walk = (capsule: RapierRigidBody): void => {
      const { x, z } = session.state.player;
      capsule.setTranslation({ x, y: CENTRE_HEIGHT, z }, true);
      world.propagateModifiedBodyPositionsToColliders();
      steer(velocity, context);
      if (session.spectating || velocity.length() < STILL_METRES_PER_SECOND) {
        return;
      }
      const people = castOf(session.state).map((role) => role.body);
      const stride = skirting(people, { x, z }, { x: velocity.x, z: velocity.y });
      const wanted = { x: stride.x * TICK_SECONDS, y: 0, z: stride.z * TICK_SECONDS };
      controller.computeColliderMovement(
        capsule.collider(0),
        wanted,
        rapier.QueryFilterFlags.EXCLUDE_DYNAMIC,
      );
      const moved = controller.computedMovement();
      session.send(moveCommand(x + moved.x, z + moved.z, Math.atan2(velocity.x, velocity.y)));
      capsule.setNextKinematicTranslation({ ...session.state.player, y: CENTRE_HEIGHT });
    };
    const stopTicking = session.onTick(() => {
      if (body.current) {
        walk(body.current);
        step(TICK_SECONDS);
      }
    });
    return () => {
      stopTicking();
      stopHopping();
      stopListening();
      world.removeCharacterController(controller);
    };
  }, [world, rapier, step, session, context]);

  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[0, -10, 0]}>
      <CapsuleCollider args={[HALF_HEIGHT, RADIUS]} />
    </RigidBody>
  );
}

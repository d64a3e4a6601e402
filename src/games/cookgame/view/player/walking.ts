import { Vector2 } from 'three';
import { moveCommand } from '../../sim/town/movement';
import { controls } from '../controls';
import { skirting } from '../people/avoidance';
import { castOf } from '../people/cast';
import type { SceneContext } from '../scene/context';
import { useView, type GameSession } from '../store';
import { slide } from './collision';
import { changingSolids, fixedSolids } from './town-solids';
import { steer, TICK_SECONDS } from './steering';

const STILL_METRES_PER_SECOND = 0.3;

/** The view decides how far the player gets, and tells the rules where they ended up. */
export function listenForWalking(session: GameSession, context: SceneContext): () => void {
  const velocity = new Vector2();
  const fixed = fixedSolids();
  const walk = (): void => {
    steer(velocity, context);
    if (session.spectating || velocity.length() < STILL_METRES_PER_SECOND) {
      return;
    }
    const { state } = session;
    const people = castOf(state).map((role) => role.body);
    const { x, z } = skirting(people, state.player, { x: velocity.x, z: velocity.y });
    const solids = [...fixed, ...changingSolids(state, context.clutter)];
    const to = slide(solids, state.player, { x: x * TICK_SECONDS, z: z * TICK_SECONDS });
    session.send(moveCommand(to.x, to.z, Math.atan2(velocity.x, velocity.y)));
  };
  const stops = [
    session.onTick(walk),
    controls.listen('town', {
      hop: () => context.hop.jump(),
      zoom: () => context.follow.cycleZoom(),
    }),
    useView.subscribe((view, before) => view.hops > before.hops && context.hop.jump()),
  ];
  return () => stops.forEach((stop) => stop());
}

import type { Point } from '../../content/town/shapes';
import type { Emit } from '../state/events';
import type { State } from '../state/state';

export function teleport(state: State, to: Point, emit: Emit): void {
  Object.assign(state.player, { x: to.x, z: to.z, hidingPlaceId: null });
  emit({ type: 'teleported' });
}

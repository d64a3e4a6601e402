import { Group, Mesh, type PerspectiveCamera } from 'three';
import { lerp } from '../../../../core/maths';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOURS } from '../../content/people/favours';
import { boxAround, type Point } from '../../content/town/shapes';
import { PLACES, propertyAt } from '../../content/town/town';
import { isCarrying } from '../../sim/effects/traits';
import { riddleFrom } from '../../sim/people/favours';
import type { Customer } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { SceneContext, type Layer } from '../scene/context';
import { KEEPSAKES } from './keepsake-models';

const BESIDE_DOOR_METRES = 2.7;
const OUT_METRES = 0.8;
const DRAWN_METRES = 34;
const TAGGED_METRES = 6;
const FOOTPRINT_METRES = 0.8;
/** A keepsake is this large after a favour's first part, and full size after its last. */
const FIRST_SIZE = 0.72;

/** Outside their door, looking at the street. */
export function keepsakeSpot(customerId: string): Point & { facing: Point } {
  const { x, z, facing: inward } = placeOf(CUSTOMERS.get(customerId).homeId);
  const facing = { x: -inward.x, z: -inward.z };
  const spotAt = (across: number): Point => ({
    x: x + facing.x * OUT_METRES + facing.z * across,
    z: z + facing.z * OUT_METRES - facing.x * across,
  });
  const crowded = PLACES.some(
    (place) =>
      place.kind !== 'home' && distance(place, spotAt(BESIDE_DOOR_METRES)) < BESIDE_DOOR_METRES,
  );
  return { ...spotAt(crowded ? -BESIDE_DOOR_METRES : BESIDE_DOOR_METRES), facing };
}

const SPOTS = new Map(CUSTOMERS.all.map(({ id }) => [id, keepsakeSpot(id)]));

function buildKeepsake({ id, favoursDone }: Customer): Mesh {
  const [trouble, keepsake] = KEEPSAKES[id]!;
  const { x, z, facing } = SPOTS.get(id)!;
  const model = buildInked((mesh) => {
    trouble(mesh);
    if (favoursDone > 0) {
      keepsake(mesh);
    }
  });
  model.position.set(x, 0, z);
  model.rotation.y = Math.atan2(facing.x, facing.z);
  model.userData.favoursDone = favoursDone;
  return model;
}

/** What each neighbour's trouble looks like, and what a favour leaves outside their door for good. */
export class Keepsakes extends Group implements Layer {
  private readonly models = new Map<string, Mesh>();

  draw(context: SceneContext, camera: PerspectiveCamera): void {
    const { state, follow, playing, tags } = context;
    // With the police to watch, any other words only get in the way.
    const atLeisure = !isCarrying(state) && state.police.wanted === 0;
    this.models.forEach((model) => (model.visible = false));
    for (const customer of state.customers) {
      const { id, favoursDone } = customer;
      const spot = SPOTS.get(id)!;
      const metres = distance(spot, follow.focus);
      if (metres > DRAWN_METRES || (favoursDone === 0 && !riddleFrom(state, customer))) {
        continue;
      }
      const { parts, plaque, title } = FAVOURS.get(id);
      const starring = playing?.beat.actors[0]?.id === id;
      // In its own scene it starts as it was, and then springs up.
      const since = starring ? playing.seconds - 0.5 : 9;
      const shownDone = since < 0 ? favoursDone - 1 : favoursDone;
      const model = this.modelOf({ ...customer, favoursDone: shownDone });
      const spring = since < 0 ? 1 : 1 - 0.6 * Math.exp(-4 * since) * Math.cos(12 * since);
      model.visible = starring || !playing || !context.blocksView(spot, camera);
      model.scale.setScalar(lerp(FIRST_SIZE, 1, shownDone / parts.length) * spring);
      context.clutter.push(boxAround(spot, FOOTPRINT_METRES, FOOTPRINT_METRES));
      if (atLeisure && metres < TAGGED_METRES && !propertyAt(context.player)) {
        tags.show(
          `${id} keepsake`,
          'name',
          favoursDone === parts.length ? plaque : title,
          spot,
          3.2,
        );
      }
    }
  }

  private modelOf(customer: Customer): Mesh {
    const known = this.models.get(customer.id);
    if (known?.userData.favoursDone === customer.favoursDone) {
      return known;
    }
    known?.removeFromParent().geometry.dispose();
    const model = buildKeepsake(customer);
    this.models.set(customer.id, model);
    this.add(model);
    return model;
  }
}

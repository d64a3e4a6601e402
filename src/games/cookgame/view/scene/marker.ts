import { Group } from 'three';
import { lerp } from '../../../../core/maths';
import type { Point } from '../../content/town/shapes';
import { distance } from '../../sim/town/places';
import { buildMesh } from '../meshes/model';
import { neon } from '../meshes/paint';
import { routeAmong } from '../player/route';
import { SOLIDS } from '../player/solids';
import { changingSolids } from '../player/town-solids';
import { useView } from '../store';
import { GOLD, HOT_PINK } from '../scenery/palette';
import { destinationOf, hasArrived, wantsTrail, type Destination } from './destination';
import type { Layer, SceneContext } from './context';

/** The ring glides after a target that walks, and leaps to one that is farther off than this. */
const LEAP_METRES = 2.2;
/** Finding the best buyer prices the whole bag for everybody, which is too dear for every frame. */
const RETHINK_SECONDS = 0.25;
/** So is a route. It is kept until either end has moved this far. */
const REPLAN_METRES = 0.6;
const CHEVRONS = 7;
const CHEVRON_SPACING = 1.25;

/** The point this far along a route and the way that it leads, or null past its end. */
function along(route: readonly Point[], metres: number): (Point & { heading: number }) | null {
  let left = metres;
  for (const [index, to] of route.slice(1).entries()) {
    const from = route[index]!;
    const length = distance(from, to);
    if (left < length) {
      const [east, south] = [(to.x - from.x) / length, (to.z - from.z) / length];
      return {
        x: from.x + east * left,
        z: from.z + south * left,
        heading: Math.atan2(east, south),
      };
    }
    left -= length;
  }
  return null;
}

/** An arrow over where to go next, and a trail of chevrons that sets off toward it. */
export class Marker extends Group implements Layer {
  private readonly arrow = buildMesh((mesh) => {
    mesh.lathe(
      neon(HOT_PINK),
      [
        [0, 0],
        [0.42, 0.55],
        [0.17, 0.55],
        [0.17, 0.95],
        [0, 0.95],
      ],
      [0, 0, 0],
      4,
    );
  });
  private readonly ring = buildMesh((mesh) => {
    mesh.within({ tilt: Math.PI / 2 }, () => mesh.hoop(neon(HOT_PINK), [0.95, 0.07], [0, 0, 0]));
  });
  private readonly chevron = buildMesh((mesh) => {
    mesh.within({ tilt: Math.PI / 2 }, () => {
      mesh.prism(
        neon(GOLD),
        [
          [0, 0.3],
          [-0.36, -0.05],
          [-0.36, -0.3],
          [0, 0.03],
          [0.36, -0.3],
          [0.36, -0.05],
        ],
        0.05,
      );
    });
  });
  private readonly trail = Array.from({ length: CHEVRONS }, () => this.chevron.clone());

  private target: Destination | null = null;
  private secondsSinceThought = Infinity;
  private plan: { from: Point; to: Point; corners: Point[] } | null = null;

  constructor() {
    super();
    this.add(this.arrow, this.ring, ...this.trail);
  }

  draw(context: SceneContext): void {
    const { state, player, elapsedSeconds, tags, lingerOn } = context;
    const { waypointId, panel } = useView.getState();
    const target = panel || lingerOn ? null : this.find(context, waypointId);
    this.visible = target !== null;
    if (!target) {
      return;
    }
    const metres = distance(player, target);
    const arrived = hasArrived(state, target);
    if (arrived && waypointId) {
      useView.setState({ waypointId: null });
    }
    this.arrow.visible = !arrived;
    const spot = this.ring.position;
    const share = distance(spot, target) > LEAP_METRES ? 1 : context.ease(8);
    spot.set(lerp(spot.x, target.x, share), 0.1, lerp(spot.z, target.z, share));
    this.arrow.position.set(spot.x, 2.9 + Math.sin(elapsedSeconds * 4) * 0.18, spot.z);
    this.arrow.rotation.y = elapsedSeconds * 2;
    this.ring.scale.setScalar(1 + Math.sin(elapsedSeconds * 4) * 0.08);
    if (!arrived) {
      tags.withdraw(target.replaces ?? target.name);
      tags.show('goal', 'goal', `${target.name} · ${Math.round(metres)}\u00a0m`, spot, 4.2);
    }
    const guided = !arrived && wantsTrail(state, target, waypointId);
    this.layTrail(guided ? this.routeTo(target, context) : [], elapsedSeconds);
  }

  private find({ state, seconds }: SceneContext, waypointId: string | null): Destination | null {
    this.secondsSinceThought += seconds;
    // A waypoint is cheap to find, and must not be taken as reached on arriving at the old target.
    if (waypointId !== null || this.secondsSinceThought > RETHINK_SECONDS) {
      this.secondsSinceThought = 0;
      this.target = destinationOf(state, waypointId);
      useView.setState({ marked: this.target });
    }
    return this.target;
  }

  private routeTo({ x, z }: Point, { state, player, clutter }: SceneContext): Point[] {
    const [from, to] = [{ ...player }, { x, z }];
    if (!this.plan || distance(this.plan.from, from) + distance(this.plan.to, to) > REPLAN_METRES) {
      const solids = [...SOLIDS, ...changingSolids(state, clutter)];
      this.plan = { from, to, corners: routeAmong(solids, from, to).slice(1) };
    }
    return [from, ...this.plan.corners];
  }

  private layTrail(route: readonly Point[], seconds: number): void {
    for (const [index, chevron] of this.trail.entries()) {
      const place = index + (seconds % 1);
      const spot = along(route, 0.9 + place * CHEVRON_SPACING);
      chevron.visible = spot !== null;
      if (spot) {
        chevron.position.set(spot.x, 0.1, spot.z);
        chevron.rotation.y = spot.heading;
        chevron.scale.setScalar(Math.min(1, place + 0.3, (CHEVRONS - place) / 2));
      }
    }
  }
}

import { isCarrier } from '../belts/track';
import type { Building } from '../state';
import { beltPerMinute } from './batches';

/** A stretch of belt as seen from the machines: `far` is the end that is away from them. */
interface Lane {
  near: Building;
  far: Building | null;
  spare: number;
  carried: number;
}

/**
 * The most items a minute that belts can bring to some machines, or take from them: the maximum flow
 * between them and whatever `serves` them. A belt that ends nowhere, or outside, may serve anything.
 */
export function carriageOf(
  machines: readonly Building[],
  side: 'inputs' | 'outputs',
  inside: ReadonlySet<Building>,
  serves: (building: Building) => boolean,
): number {
  const isEnd = (far: Building | null): boolean =>
    !far || !inside.has(far) || (!isCarrier(far) && serves(far));
  const lanesAt = new Map<Building, Lane[]>();
  const note = (building: Building, lane: Lane): void =>
    void lanesAt.set(building, [...(lanesAt.get(building) ?? []), lane]);
  const reached = new Set(machines);
  for (const near of reached) {
    for (const track of near[side]) {
      const far = side === 'inputs' ? track.source : track.target;
      const [belt] = track.belts;
      const lane = { near, far, spare: belt ? beltPerMinute(belt.type.speed) : 1e6, carried: 0 };
      if (isEnd(far)) {
        note(near, { ...lane, far: null });
      } else if (isCarrier(far!)) {
        note(near, lane);
        note(far!, lane);
        reached.add(far!);
      }
    }
  }

  let total = 0;
  const spent = new Set<Building>();
  // A machine that has no path left never gains one, so each is served in turn, and only once.
  for (const machine of machines) {
    for (let path; (path = findPath(machine, lanesAt, spent));) {
      const flow = Math.min(...path.map(([lane, from]) => roomOn(lane, from)));
      for (const [lane, from] of path) {
        const change = lane.near === from ? flow : -flow;
        lane.spare -= change;
        lane.carried += change;
      }
      total += flow;
    }
  }
  return total;
}

/** Going back along a lane takes up flow that was sent down it. */
function roomOn(lane: Lane, from: Building): number {
  return lane.near === from ? lane.spare : lane.carried;
}

type Hop = [lane: Lane, from: Building];

/** If there is none, all that it tried is added to `spent`, and is not tried again. */
function findPath(
  machine: Building,
  lanesAt: Map<Building, Lane[]>,
  spent: Set<Building>,
): Hop[] | null {
  const cameBy = new Map<Building, Hop | null>([[machine, null]]);
  for (const from of cameBy.keys()) {
    for (const lane of lanesAt.get(from) ?? []) {
      const next = lane.near === from ? lane.far : lane.near;
      if (roomOn(lane, from) <= 0 || (next && (cameBy.has(next) || spent.has(next)))) {
        continue;
      }
      if (next) {
        cameBy.set(next, [lane, from]);
        continue;
      }
      const path: Hop[] = [];
      for (let hop: Hop | null = [lane, from]; hop; hop = cameBy.get(hop[1])!) {
        path.push(hop);
      }
      return path;
    }
  }
  cameBy.forEach((_, building) => spent.add(building));
  return null;
}

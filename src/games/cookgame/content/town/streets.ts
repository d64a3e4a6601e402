import { clamp } from '../../../../core/maths';
import { middleOf } from './lots';
import { RING, type DistrictPlan } from './plans';
import type { Gate, Place, Point, Property, StreetNode } from './shapes';

export interface Streets {
  nodes: StreetNode[];
  /** Pairs of node ids. Each is a straight walk in either direction with nothing in the way. */
  edges: [string, string][];
}

const SQUARE_PATH = 5.5;
const SQUARE_APPROACH = 9;
const COMPASS = [
  ['north', 0, -1],
  ['east', 1, 0],
  ['south', 0, 1],
  ['west', -1, 0],
] as const;

/** The ring's corners and midpoints, clockwise. */
const RING_STOPS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

function ringId(district: DistrictPlan, offset: Point): string {
  return `${district.id}@${offset.x},${offset.z}`;
}

function ringStop(east: number, south: number): Point {
  return { x: east * RING.x, z: south * RING.z };
}

export function patrolOf(district: DistrictPlan): string[] {
  return RING_STOPS.map(([east, south]) => ringId(district, ringStop(east, south)));
}

/** Metres clockwise round the ring from its north-west corner. */
function ringDistance({ x, z }: Point): number {
  const fromCorner = x + RING.x + z + RING.z;
  const outbound = z === -RING.z || x === RING.x;
  return outbound ? fromCorner : 4 * (RING.x + RING.z) - fromCorner;
}

function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) * (from.x - to.x) + (from.z - to.z) * (from.z - to.z);
}

/** Paths from the ring's four midpoints in to a diamond round the landmark. */
function laySquare(streets: Streets, district: DistrictPlan): StreetNode[] {
  const paths: StreetNode[] = [];
  for (const [index, [name, east, south]] of COMPASS.entries()) {
    const nodeAt = (part: string, reach: number): StreetNode => ({
      id: `${district.id}-${part}-${name}`,
      district: district.id,
      x: district.centreX + east * reach,
      z: south * reach,
    });
    const inner = nodeAt('square', SQUARE_PATH);
    const outer = nodeAt('approach', SQUARE_APPROACH);
    const next = COMPASS[(index + 1) % COMPASS.length]![0];
    paths.push(inner, outer);
    streets.edges.push(
      [ringId(district, ringStop(east, south)), outer.id],
      [outer.id, inner.id],
      [inner.id, `${district.id}-square-${next}`],
    );
  }
  streets.nodes.push(...paths);
  return paths;
}

function layDistrict(streets: Streets, district: DistrictPlan, places: readonly Place[]): void {
  const paths = laySquare(streets, district);
  const stops = new Map<string, Point>();
  const addStop = (offset: Point): string => {
    stops.set(ringId(district, offset), offset);
    return ringId(district, offset);
  };
  RING_STOPS.forEach(([east, south]) => addStop(ringStop(east, south)));
  for (const place of places) {
    const x = Math.round((place.x - district.centreX) * 10) / 10;
    const inSquare = Math.abs(x) < RING.x && Math.abs(place.z) < RING.z;
    const link = inSquare
      ? paths.reduce((best, node) =>
          squaredDistance(node, place) < squaredDistance(best, place) ? node : best,
        ).id
      : addStop({ x: clamp(x, -RING.x, RING.x), z: clamp(place.z, -RING.z, RING.z) });
    streets.nodes.push({ id: place.id, district: district.id, x: place.x, z: place.z });
    streets.edges.push([place.id, link]);
  }
  const round = [...stops].sort(([, one], [, other]) => ringDistance(one) - ringDistance(other));
  for (const [index, [id, offset]] of round.entries()) {
    streets.nodes.push({ id, district: district.id, x: district.centreX + offset.x, z: offset.z });
    streets.edges.push([id, round[(index + 1) % round.length]![0]]);
  }
}

function layInterior(streets: Streets, property: Property): void {
  const { district, insideId } = property;
  streets.nodes.push({ id: insideId, district, ...middleOf(property) });
  streets.edges.push([property.id, insideId]);
  for (const { id, x, z } of [...property.slots, property.bed, property.stash]) {
    streets.nodes.push({ id, district, x, z });
    streets.edges.push([insideId, id]);
  }
}

export function layStreets(
  districts: readonly DistrictPlan[],
  outdoors: readonly Place[],
  properties: readonly Property[],
  gates: readonly Gate[],
): Streets {
  const streets: Streets = { nodes: [], edges: [] };
  for (const district of districts) {
    const places = outdoors.filter((place) => place.district === district.id);
    layDistrict(streets, district, places);
  }
  properties.forEach((property) => layInterior(streets, property));
  for (const gate of gates) {
    streets.nodes.push({ id: gate.id, district: gate.opens, x: gate.x, z: gate.z });
    for (const district of districts.filter(({ id }) => id === 'suburb' || id === gate.opens)) {
      const stop = ringStop(Math.sign(gate.x - district.centreX), 0);
      streets.edges.push([gate.id, ringId(district, stop)]);
    }
  }
  return streets;
}

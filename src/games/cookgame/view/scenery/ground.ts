import { RING } from '../../content/town/plans';
import type { District, DistrictId } from '../../content/town/shapes';
import { blend, darker, WHITE, hashToUnit } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from './facades';
import { BUTTER, CREAM, GRASS, HOT_PINK, PEACH } from './palette';

interface Surfaces {
  open: readonly [string, string];
  paving: readonly [string, string];
  road: string;
  line: string;
}

const SURFACES: Record<DistrictId, Surfaces> = {
  suburb: { open: [GRASS, '#8fd680'], paving: [CREAM, '#fbdcc2'], road: '#9d97c4', line: BUTTER },
  wharf: {
    open: ['#e6c193', '#d9b083'],
    paving: ['#d5e3e6', '#b9ced8'],
    road: '#7f9bb5',
    line: WHITE,
  },
  downtown: {
    open: ['#e4d6fa', '#c9b5ef'],
    paving: ['#fbe9f3', '#ebd2ee'],
    road: '#716a9f',
    line: HOT_PINK,
  },
};

const ROAD_OUTER = { x: RING.x - 1.5, z: RING.z - 1.5 };
const ROAD_INNER = { x: 14, z: 8 };
const PAVING_OUTER = { x: 21, z: 15 };
const SIDE_ROAD_HALF_WIDTH = 2;
/** One shadow makes a whole run of tiles read the light map, so runs are kept short. */
const LONGEST_RUN_METRES = 4;

function inside(limit: { x: number; z: number }, x: number, z: number): boolean {
  return Math.abs(x) < limit.x && Math.abs(z) < limit.z;
}

function gateSides(id: DistrictId): number[] {
  return { suburb: [-1, 1], wharf: [1], downtown: [-1] }[id];
}

function surfaceAt(id: DistrictId, x: number, z: number): 'open' | 'paving' | 'road' {
  const towardGate = gateSides(id).includes(Math.sign(x)) && Math.abs(x) > ROAD_INNER.x;
  if (towardGate && Math.abs(z) < SIDE_ROAD_HALF_WIDTH) {
    return 'road';
  }
  if (inside(ROAD_INNER, x, z)) {
    const onPath = Math.abs(x) < 1 || Math.abs(z) < 1;
    return onPath || !inside({ x: ROAD_INNER.x - 1, z: ROAD_INNER.z - 1 }, x, z)
      ? 'paving'
      : 'open';
  }
  if (inside(ROAD_OUTER, x, z)) {
    return 'road';
  }
  return inside(PAVING_OUTER, x, z) || (towardGate && Math.abs(z) < 4) ? 'paving' : 'open';
}

function colorAt(id: DistrictId, x: number, z: number): string {
  const surfaces = SURFACES[id];
  const surface = surfaceAt(id, x, z);
  if (surface === 'road') {
    return surfaces.road;
  }
  if (surface === 'paving') {
    return blend(
      ...surfaces.paving,
      Math.abs(x + z) % 2 === 0 ? 0.15 : 0.6 + 0.4 * hashToUnit(x, z),
    );
  }
  const band = {
    suburb: Math.floor(x / 2),
    wharf: Math.floor(z),
    downtown: Math.floor(x / 2) + Math.floor(z / 2),
  };
  return surfaces.open[Math.abs(band[id]) % 2]!;
}

/** Metre squares, with runs of one colour joined, so that no pixel of ground is drawn twice. */
function layTiles(mesh: MeshBuilder, { id, bounds, centre }: District): void {
  const half = bounds.maxX - centre.x;
  for (let z = bounds.minZ + 0.5; z < bounds.maxZ; z++) {
    let start = -half;
    for (let end = start + 1; end <= half; end++) {
      const color = colorAt(id, end - 0.5, z);
      if (
        end === half ||
        end - start === LONGEST_RUN_METRES ||
        color !== colorAt(id, end + 0.5, z)
      ) {
        // The slight overlap closes cracks where a long run meets several short ones.
        mesh.tile(color, [end - start + 0.004, 1.004], [(start + end) / 2, 0, z]);
        start = end;
      }
    }
  }
}

function paintRoad(mesh: MeshBuilder, id: DistrictId): void {
  const { line, road } = SURFACES[id];
  for (const side of [-1, 1]) {
    for (const x of spread(12, 2.6).filter((along) => Math.abs(along) > 2)) {
      mesh.tile(line, [1.2, 0.16], [x, 0.015, side * 10]);
    }
    for (const z of spread(8, 2.4).filter((along) => Math.abs(along) > 2)) {
      mesh.tile(line, [0.16, 1.2], [side * 16, 0.015, z]);
    }
    for (const offset of spread(5, 0.76)) {
      mesh.tile(WHITE, [2.2, 0.42], [0, 0.015, side * 10 + offset]);
      mesh.tile(WHITE, [0.42, 2], [side * 16 + offset, 0.015, 0]);
    }
    mesh.disc(darker(road, 0.2), 0.5, [side * 11, 0.015, side * 9]);
    spread(3, 0.22).forEach((z) => mesh.tile(road, [0.66, 0.08], [side * 11, 0.03, side * 9 + z]));
    mesh.slab(WHITE, [2 * ROAD_OUTER.x, 0.07, 0.2], [0, 0, side * ROAD_OUTER.z]);
    mesh.slab(WHITE, [2 * ROAD_INNER.x, 0.07, 0.2], [0, 0, side * ROAD_INNER.z]);
    mesh.slab(WHITE, [0.2, 0.07, 2 * ROAD_INNER.z], [side * ROAD_INNER.x, 0, 0]);
    [-7, 7].forEach((z) => mesh.slab(WHITE, [0.2, 0.07, 10], [side * ROAD_OUTER.x, 0, z]));
  }
}

export function buildGround(mesh: MeshBuilder, district: District): void {
  const { paving } = SURFACES[district.id];
  mesh.within({ at: [district.centre.x, 0, 0] }, () => {
    layTiles(mesh, district);
    paintRoad(mesh, district.id);
    mesh.disc(blend(paving[1], PEACH, 0.4), 5.4, [0, 0.012, 0]);
    mesh.disc(paving[0], 5, [0, 0.024, 0]);
  });
}

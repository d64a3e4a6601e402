import { BufferAttribute, Vector3, type BufferGeometry, type TypedArray } from 'three';
import { yieldIfBusy } from '../../../../shell/graphics/warm-up';
import { MAP_AREA, SUN_DIRECTION, TALLEST_SHADOW_METRES } from '../meshes/material';

/** Finer than the shadow of a lamp post. */
const PROBE_METRES = 0.14;
/** A face as big as a field is probed more coarsely. */
const MOST_STEPS = 120;
const CORNERS_PER_SLICE = 3 * 64;
/** Out of 255. Less lamplight than this can't be seen. */
const FAINTEST_LAMPLIGHT = 4;

/** A light map, read back. Four bytes a pixel. */
export interface Pixels {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

type Probe = (point: Vector3) => boolean;

const [SUN_X, SUN_Y, SUN_Z] = SUN_DIRECTION;
const [first, second, third, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Where in a map's bytes to find the pixel that lies these shares across it and along it. */
function offsetIn({ width, height }: Pixels, across: number, along: number): number {
  const column = Math.min(width - 1, Math.max(0, Math.floor(across * width)));
  const row = Math.min(height - 1, Math.max(0, Math.floor(along * height)));
  return 4 * (row * width + column);
}

/** As in the shader. The rows of this map run from south to north. */
function shadedIn(shadows: Pixels): Probe {
  return ({ x, y, z }) => {
    const across = (x - (SUN_X / SUN_Y) * y - MAP_AREA.minX) / MAP_AREA.width;
    const along = (z - (SUN_Z / SUN_Y) * y - MAP_AREA.minZ) / MAP_AREA.depth;
    const at = offsetIn(shadows, across, 1 - along);
    return shadows.data[at + 1]! * TALLEST_SHADOW_METRES > shadows.data[at]! * (y * 1.08 + 0.05);
  };
}

function lamplitIn(lamps: Pixels): Probe {
  return ({ x, z }) => {
    const at = offsetIn(
      lamps,
      (x - MAP_AREA.minX) / MAP_AREA.width,
      (z - MAP_AREA.minZ) / MAP_AREA.depth,
    );
    return lamps.data[at]! + lamps.data[at + 1]! + lamps.data[at + 2]! > FAINTEST_LAMPLIGHT;
  };
}

function anywhereOnTriangle(probe: Probe): boolean {
  const longest = Math.max(
    first.distanceTo(second),
    second.distanceTo(third),
    third.distanceTo(first),
  );
  const steps = Math.min(MOST_STEPS, Math.ceil(longest / PROBE_METRES) || 1);
  for (let toSecond = 0; toSecond <= steps; toSecond++) {
    for (let toThird = 0; toSecond + toThird <= steps; toThird++) {
      point
        .copy(first)
        .multiplyScalar(1 - (toSecond + toThird) / steps)
        .addScaledVector(second, toSecond / steps)
        .addScaledVector(third, toThird / steps);
      if (probe(point)) {
        return true;
      }
    }
  }
  return false;
}

/**
 * Reading a light map is the dearest part of a pixel. This marks the vertices of fixed geometry
 * that no shadow comes near, and those that no lamp does, so that the shader can skip it there.
 * The chunks share their vertices, and get their marks all at once.
 */
export async function markUnlit(
  chunks: readonly BufferGeometry[],
  shadows: Pixels,
  lamps: Pixels,
): Promise<void> {
  const position = chunks[0]!.getAttribute('position');
  const probes = [shadedIn(shadows), lamplitIn(lamps)];
  const marks = new Float32Array(position.count * probes.length).fill(1);
  const skipsMaps = new BufferAttribute(marks, probes.length);
  const markTriangles = (corners: TypedArray): void => {
    for (let at = 0; at < corners.length; at += 3) {
      const triangle = [corners[at]!, corners[at + 1]!, corners[at + 2]!] as const;
      first.fromBufferAttribute(position, triangle[0]);
      second.fromBufferAttribute(position, triangle[1]);
      third.fromBufferAttribute(position, triangle[2]);
      probes.forEach((probe, map) => {
        const isOpen = triangle.some((corner) => skipsMaps.getComponent(corner, map));
        if (isOpen && anywhereOnTriangle(probe)) {
          triangle.forEach((corner) => skipsMaps.setComponent(corner, map, 0));
        }
      });
    }
  };
  for (const { index } of chunks) {
    for (let start = 0; start < index!.count; start += CORNERS_PER_SLICE) {
      markTriangles(index!.array.subarray(start, start + CORNERS_PER_SLICE));
      await yieldIfBusy();
    }
  }
  chunks.forEach((chunk) => chunk.setAttribute('skipsMaps', skipsMaps));
}

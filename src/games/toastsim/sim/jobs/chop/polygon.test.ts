import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  areaOf,
  centreOf,
  contains,
  ovalOutline,
  splitPolygon,
  thicknessOf,
  type Polygon,
} from './polygon';

const STRIP: Polygon = [
  [0, 0],
  [3, 0],
  [3, 1],
  [0, 1],
];
const OVAL = ovalOutline({ halfWidth: 0.9, halfDepth: 0.6, squareness: 2.5, taper: 0.15 });

describe('polygons', () => {
  it('measures a strip', () => {
    expect([areaOf(STRIP), centreOf(STRIP), thicknessOf(STRIP)]).toEqual([3, [1.5, 0.5], 1]);
    expect([contains(STRIP, 2, 0.5), contains(STRIP, 2, 1.5)]).toEqual([true, false]);
  });

  it('is not split by a line that misses', () => {
    expect(splitPolygon(STRIP, { x: 0, y: 2, alongX: 1, alongY: 0 })).toBeNull();
  });

  it('loses nothing to any cut', () => {
    const inside = fc.double({ min: -0.35, max: 0.35, noNaN: true });
    const angle = fc.double({ min: 0, max: 7, noNaN: true });
    fc.assert(
      fc.property(inside, inside, angle, (x, y, radians) => {
        const split = splitPolygon(OVAL, {
          x,
          y,
          alongX: Math.cos(radians),
          alongY: Math.sin(radians),
        })!;
        expect(areaOf(split.left) + areaOf(split.right)).toBeCloseTo(areaOf(OVAL), 9);
        expect(Math.min(areaOf(split.left), areaOf(split.right))).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

import { expect, it } from 'vitest';
import { boxHolds } from '../../content/town/shapes';
import { SUSPECTS } from '../../content/trouble/suspects';
import { distance, placeOf } from '../../sim/town/places';
import { slide } from '../player/collision';
import { barsAt } from './custody';

it('stops the player at the bars of every landmark, and leaves its regulars their place', () => {
  for (const place of SUSPECTS.all.map(({ id }) => placeOf(id))) {
    const bars = barsAt(place);
    const [x, z] = [(bars.minX + bars.maxX) / 2 - place.x, (bars.minZ + bars.maxZ) / 2 - place.z];
    expect(boxHolds(bars, place)).toBe(false);
    expect(distance(slide([bars], place, { x: 3 * x, z: 3 * z }), place)).toBeLessThan(0.6);
  }
});

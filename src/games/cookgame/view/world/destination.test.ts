import { expect, it } from 'vitest';
import { PLACES, START } from '../../content/town/town';
import { isClear } from '../../sim/town/walls';
import { routeBetween } from './destination';

it('lays a trail from the start to every place without crossing a wall', () => {
  for (const place of PLACES) {
    const route = routeBetween(START, place);
    expect(route.at(-1)).toBe(place);
    expect(
      route.slice(1).every((corner, index) => isClear(route[index], corner)),
      place.id,
    ).toBe(true);
  }
});

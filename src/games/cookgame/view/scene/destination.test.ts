import { expect, it } from 'vitest';
import { findPlace, PLACES, START } from '../../content/town/town';
import { simulation } from '../../sim/simulation';
import { isClear } from '../../sim/town/walls';
import { destinationOf, routeBetween } from './destination';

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

it('leads to the nearest cover in a chase, but never past the officer', () => {
  const state = simulation.create({ seed: '1', sandbox: true });
  const [officer] = state.police.officers;
  Object.assign(state.player, { x: 0, z: -11 });
  state.police.wanted = 2;
  officer.mode = 'chase';
  const coverFrom = (x) => {
    Object.assign(officer.walker, { x, z: -13.5 });
    return destinationOf(state, null).x;
  };
  expect(coverFrom(7)).toBe(findPlace('suburb-hide-1').x);
  expect(coverFrom(-7)).toBe(findPlace('suburb-hide-3').x);
});

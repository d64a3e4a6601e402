import { expect, it } from 'vitest';
import { boxAround } from '../../content/town/shapes';
import { findPlace, GATES, PLACES, START } from '../../content/town/town';
import { distance } from '../../sim/town/places';
import { slide } from './collision';
import { routeAmong } from './route';
import { ON_FOOT } from './solids';

/** Where somebody ends up who heads for each corner in turn. */
function follow(solids, from, to) {
  let at = from;
  for (const corner of routeAmong(solids, from, to)) {
    at = slide(solids, at, { x: corner.x - at.x, z: corner.z - at.z });
  }
  return at;
}

it.each([
  ['the start', START],
  ['behind the garage', { x: -9, z: -27.5 }],
  ['inside the garage', findPlace('garage-slot-1')],
])('can be walked from %s to places all over town', (_, from) => {
  const sample = PLACES.filter((place, index) => index % 5 === 0);
  const missed = sample.filter((place) => distance(follow(ON_FOOT, from, place), place) > 0.5);
  expect(missed.map(({ id }) => id)).toEqual([]);
});

it('goes round what has been put up in the street', () => {
  const [from, to] = [
    { x: 0, z: -10 },
    { x: 0, z: -16 },
  ];
  const solids = [...ON_FOOT, boxAround({ x: 0, z: -13 }, 4.6, 2.6)];
  expect(routeAmong(ON_FOOT, from, to)).toEqual([from, to]);
  expect(distance(follow(solids, from, to), to)).toBeLessThan(0.1);
});

it('leads nowhere through a shut gate', () => {
  const solids = [...ON_FOOT, ...GATES.map(({ box }) => box)];
  expect(routeAmong(solids, START, { x: 60, z: -12 })).toEqual([]);
});

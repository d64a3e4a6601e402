import { expect, it } from 'vitest';
import { findPlace } from '../../content/town/town';
import { simulation } from '../../sim/simulation';
import { destinationOf } from './destination';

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

import { expect, it } from 'vitest';
import { findPlace, PROPERTIES } from '../../content/town/town';
import { simulation } from '../../sim/simulation';
import { findPrompt } from '../player/prompts';
import { destinationOf, hasArrived } from './destination';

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

it('keeps the marker up indoors until the prompt is for what it marks', () => {
  const state = simulation.create({ seed: '1' });
  const [mixer, packer] = state.stations.map(({ slotId }) => findPlace(slotId));
  const { box } = PROPERTIES[0];
  const prompted = new Set();
  for (let x = box.minX - 2; x < box.maxX + 2; x += 0.25) {
    for (let z = box.minZ - 2; z < box.maxZ + 2; z += 0.25) {
      Object.assign(state.player, { x, z, heading: Math.PI });
      if (hasArrived(state, mixer)) {
        prompted.add(findPrompt(state)?.action);
        expect(hasArrived(state, packer)).toBe(false);
      }
    }
  }
  expect([...prompted]).toEqual(['Use the mixer']);
});

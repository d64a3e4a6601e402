import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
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
      for (const marked of [mixer, packer].filter((place) => hasArrived(state, place))) {
        prompted.add(`${marked.id}: ${findPrompt(state, marked)?.action}`);
      }
    }
  }
  expect([...prompted]).toEqual([`${mixer.id}: Use the mixer`, `${packer.id}: Use the packer`]);
});

it('leads to a meeting by way of the goods for it', () => {
  const scene = createScene({ rank: 3 });
  const terms = { customerId: 'doris', effectId: 'giggly', units: 5, leastValue: 0 };
  scene.state.orders.push({ ...terms, status: 'agreed', placeId: 'bus-stop' });
  const names = ['tub', 'stash', 'bag'].map((form) => {
    scene.give(form, 5, ['canned-laughter']);
    return destinationOf(scene.state, null).name;
  });
  expect(names).toEqual([
    'Packer, for the order',
    'Stash, for the order',
    'Meeting at The Bus Stop',
  ]);
});

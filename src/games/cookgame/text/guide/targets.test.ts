import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { nextErrand } from './targets';

it('leads from the shop to the mixer, the packer and the buyer who pays most', () => {
  const scene = createScene();
  const errand = () => nextErrand(scene.state).name;
  expect(errand()).toBe('The Corner Case');
  scene.give('tub', 1);
  expect(errand(), 'a tub, with nothing to mix into it').toBe('The Corner Case');
  scene.state.supplies['spare-boing'] = 1;
  expect(errand()).toBe('Mixer');
  scene.give('tub', 1, ['spare-boing']);
  expect(errand()).toBe('Packer');
  scene.give('bag', 5, ['spare-boing']);
  expect(errand()).toBe('Kevin Sprocket');
});

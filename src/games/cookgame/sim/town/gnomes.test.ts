import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { GNOMES } from '../../content/town/gnomes';
import { isClear } from './walls';
import { nearestNode } from './routes';

it('pays for a gnome once, in cash and a rule, and only to somebody beside it', () => {
  const scene = createScene({ cash: 0 });
  const rescue = { type: 'rescueGnome', gnomeId: 'nora' } as const;
  expect(scene.refusal(rescue)).toBe('Find Gnora first.');
  scene.stand(GNOMES.get('nora'));
  scene.do(rescue);
  expect(scene.state).toMatchObject({ cash: 20, gnomes: ['nora'] });
  expect(scene.state.knownRules).toHaveLength(1);
  expect(scene.refusal(rescue)).toBe('That gnome is not missing.');
});

it('leaves every gnome where it can be walked to from a street', () => {
  expect(GNOMES.all.filter((gnome) => !isClear(gnome, nearestNode(gnome)))).toEqual([]);
});

import { expect, it } from 'vitest';
import { OVEN } from '../../content/jobs/roast/oven';
import { openMenu, perform } from '../../harness/cook/kitchen';
import { nextMove } from './progress';

it('leads back to a lit oven before it leads on to the toaster', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '14' });
  const fromTheOnion = () => {
    kitchen.send({ type: 'go', ticket: 0, job: 2, station: 'board' });
    return nextMove(kitchen.state.shift).command;
  };
  expect(fromTheOnion()).toMatchObject({ station: 'toaster' });
  kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'oven' });
  perform(kitchen, (cook) => cook.drag([OVEN.outY, OVEN.inY].map((y) => ({ x: 0, y }))));
  expect(fromTheOnion()).toMatchObject({ station: 'oven' });
});

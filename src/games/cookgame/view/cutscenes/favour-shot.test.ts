import { expect, it } from 'vitest';
import { CUSTOMERS } from '../../content/people/customers';
import { boxAround } from '../../content/town/shapes';
import { isClear } from '../../sim/town/walls';
import { favourShot } from './favour-shot';

it('has no house between the camera and any neighbour', () => {
  const hidden = CUSTOMERS.all.filter(({ id }) => {
    const { eye, spot } = favourShot(id, []);
    return !isClear(eye, spot);
  });
  expect(hidden.map(({ id }) => id)).toEqual([]);
});

it('looks round a parked car', () => {
  const car = { ...favourShot('gary', []).eye, radius: 1 };
  const { eye, spot } = favourShot('gary', [car]);
  expect(isClear(eye, spot, [boxAround(car, 2, 2)])).toBe(true);
});

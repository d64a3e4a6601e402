import { expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../sim/parts/clock';
import { Detent } from './detent';

function hold(seconds, from, change) {
  const detent = new Detent();
  let tilt = from;
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    tilt += detent.pass(tilt, change, 0.62);
  }
  return tilt;
}

it('rests a held trigger on the line, and then lets it through', () => {
  expect(hold(1.4, 0.55, 0.02)).toBeCloseTo(0.62, 9);
  expect(hold(2, 0.55, 0.02)).toBeGreaterThan(0.7);
});

it('catches neither a fresh press on the line nor the way down', () => {
  expect(hold(0.2, 0.62, 0.02)).toBeGreaterThan(0.7);
  expect(hold(0.3, 0.7, -0.02)).toBeLessThan(0.55);
});

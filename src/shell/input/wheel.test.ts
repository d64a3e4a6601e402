import { expect, it } from 'vitest';
import { wheelNotches } from './wheel';

it('measures mice and trackpads on one scale', () => {
  expect(wheelNotches({ deltaY: 100, deltaMode: 0 })).toBe(1);
  expect(wheelNotches({ deltaY: -3, deltaMode: 1 })).toBe(-1);
  expect(wheelNotches({ deltaY: 4, deltaMode: 0 })).toBe(0.04);
  expect(wheelNotches({ deltaY: 900, deltaMode: 0 })).toBe(1.2);
});

it('lets a pinch that doubles the gap between the fingers double the zoom', () => {
  const nudge = { deltaY: (-100 * Math.log(2)) / 20, deltaMode: 0, ctrlKey: true };
  expect(1.25 ** (-20 * wheelNotches(nudge))).toBeCloseTo(2);
});

import { expect, it } from 'vitest';
import { wheelNotches } from './wheel';

it('measures mice and trackpads on one scale', () => {
  expect(wheelNotches({ deltaY: 100, deltaMode: 0 })).toBe(1);
  expect(wheelNotches({ deltaY: -3, deltaMode: 1 })).toBe(-1);
  expect(wheelNotches({ deltaY: 4, deltaMode: 0 })).toBe(0.04);
  expect(wheelNotches({ deltaY: 900, deltaMode: 0 })).toBe(1.2);
});

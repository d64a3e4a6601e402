import { expect, it } from 'vitest';
import { describeSpan, formatPosition } from './span';

it('writes a position as a clock, or as a count of turns', () => {
  const positions = [79, 7500, 37_230].map((steps) => formatPosition(steps, 10));
  expect([...positions, formatPosition(12, null)]).toEqual(['0:07', '12:30', '1:02:03', '12']);
});

it.each([
  [{ steps: 610, commands: 3 }, 10, 'the 1 minute 1 second of play since'],
  [{ steps: 72_600, commands: 3, trimmed: true }, 10, 'the last 2 hours 1 minute of play'],
  [{ steps: 4, commands: 4 }, null, 'the 4 moves since'],
  [{ steps: 90, commands: 0 }, 10, 'no move has been made'],
])('tells the span %j', (span, ticksPerSecond, words) => {
  expect(describeSpan(span, ticksPerSecond)).toContain(words);
});

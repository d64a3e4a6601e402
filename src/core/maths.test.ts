import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashData } from './hash';
import { atan2, cos, exp, log, pow, sin } from './maths';

const between = (min, max) => fc.double({ min, max, noNaN: true });

function expectNear(ours, theirs, inputs) {
  const property = fc.property(fc.tuple(...inputs), (values) => {
    const wanted = theirs(...values);
    expect(Math.abs(ours(...values) - wanted)).toBeLessThan(1e-13 * Math.max(1, Math.abs(wanted)));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
}

describe('portable maths', () => {
  it('agrees with the engine to thirteen places', () => {
    expectNear(sin, Math.sin, [between(-100, 100)]);
    expectNear(cos, Math.cos, [between(-100, 100)]);
    expectNear(exp, Math.exp, [between(-700, 700)]);
    expectNear(log, Math.log, [between(Number.MIN_VALUE, 1e300)]);
    expectNear(pow, Math.pow, [between(0.001, 100), between(-8, 8)]);
    const coordinate = fc.integer({ min: -1000, max: 1000 });
    expectNear(atan2, Math.atan2, [coordinate, coordinate]);
  });

  it('handles the edges', () => {
    expect([exp(0), exp(-1000), exp(1000)]).toEqual([1, 0, Infinity]);
    expect([log(1), log(0), log(-1), log(Infinity)]).toEqual([0, -Infinity, NaN, Infinity]);
    expect([pow(0, 1.5), pow(0, 0), pow(-2, 3), pow(2, -2)]).toEqual([0, 1, -8, 0.25]);
    expect([sin(0), atan2(0, 0), atan2(0, -1)]).toEqual([0, 0, Math.PI]);
  });

  it('keeps its bits, on which every replay depends', () => {
    const inputs = Array.from({ length: 200 }, (_, index) => 0.01 + index * 0.37);
    const results = inputs.map((x) => [
      sin(x),
      cos(x),
      exp(-x),
      log(x),
      pow(x, 1.267),
      atan2(x, 7 - x),
    ]);
    expect(hashData(results)).toMatchInlineSnapshot(`"89f9b76d0c2fd7ea"`);
  });
});

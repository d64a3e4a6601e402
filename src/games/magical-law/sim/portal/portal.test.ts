import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { shifted, sketch } from '../../content/sketch';
import { BIASES } from '../../content/tuning';
import { portal } from '../../harness/experiments/portal';
import { runTicks } from '../../harness/experiments/test-maps';
import { buildingAt, portalView } from '../queries';
import { simulation } from '../simulation';
import { outcomeOf, RANKS } from './exchange';

const measure = (strategy, seed) => portal.run({ strategy, minutes: 10, seed }, () => {});

describe('the portal', () => {
  it('keeps every possible draw under its caps', () => {
    const terms = fc.record({
      bias: fc.constantFrom(...BIASES),
      catalysed: fc.boolean(),
      entropy: fc.integer({ min: 0, max: 100 }),
      targetMass: fc.constantFrom(1, 2),
    });
    const property = fc.property(
      fc.constantFrom(...RANKS),
      fc.integer({ min: 20, max: 32 }),
      terms,
      (rank, mass, each) => {
        const { usable, exact } = outcomeOf(rank, mass, { ...each, aim: 1, yield: 1 });
        return usable <= 0.9 * mass && exact <= 0.65 * mass && exact <= usable && exact >= 0;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it.each(['a', 'b', 'c'])(
    'has stable win on exactness and throughput on mass, at a price (seed %s)',
    (seed) => {
      const [stable, throughput] = ['stable', 'throughput'].map((strategy) =>
        measure(strategy, seed),
      );
      for (const { massIn, usable, residue, held } of [stable, throughput]) {
        expect(usable + residue + held).toBe(massIn);
      }
      expect(stable.exact).toBeGreaterThan(1.5 * throughput.exact);
      expect(throughput.usable).toBeGreaterThan(1.5 * stable.usable);
      expect(throughput.entropy).toBeGreaterThan(2 * stable.entropy);
      expect(throughput.residue).toBeGreaterThan(2 * stable.residue);
    },
  );

  it('shares its bag and its entropy with a rift', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'rift' } });
    const legend = { s: ['source', { item: 'stone' }], R: ['rift'] };
    runner.send({
      type: 'build',
      placements: shifted(sketch(['s>R##>O'], legend), { x: 110, y: 110 }),
    });
    runTicks(runner.state, 60 * 35);
    const { bag, entropy } = portalView(runner.state, buildingAt(runner.state, 142, 88));
    expect(bag.filter(({ drawn }) => drawn)).toHaveLength(3);
    expect(entropy).toBeGreaterThan(5);
  });

  it('can’t be rerolled by a reload, or by fiddling with its terms', () => {
    function drawsOf(meddle) {
      const runner = new Runner(simulation, { options: { mode: 'portal', seed: 'bag' } });
      runner.send({
        type: 'build',
        placements: shifted(sketch([`X#${'>'.repeat(7)}#####${'>'.repeat(11)}`]), {
          x: 133,
          y: 88,
        }),
      });
      const draws = [];
      runner.onEvent(
        (event) => event.type === 'portalDraw' && draws.push([event.usable, event.exact]),
      );
      for (let tick = 1; tick <= 15_000; tick++) {
        runner.step();
        if (tick % 700 === 0) {
          meddle(runner);
        }
      }
      expect(portalView(runner.state).bag.filter(({ drawn }) => drawn)).toHaveLength(
        draws.length % 8,
      );
      return draws;
    }
    const draws = drawsOf(() => {});
    expect(new Set(draws.map(String)).size).toBeGreaterThan(2);
    expect(
      drawsOf((runner) => {
        ['stable', 'balanced'].forEach((bias) =>
          runner.send({ type: 'configure', x: 142, y: 88, settings: { bias } }),
        );
        runner.reload();
      }),
    ).toEqual(draws);
  });
});

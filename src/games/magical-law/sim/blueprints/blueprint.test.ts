import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { EXAMPLES } from '../../content/examples';
import { Workbench } from '../../harness/workbench';
import { areaOf } from '../map/grid';
import { capture, flipped, mirrored, moved, rotated } from './blueprint';
import { readShareString, writeShareString } from './share-string';

const FIELD = { x: 110, y: 110, width: 30, height: 30 };

function captureBuilt(placements) {
  const bench = new Workbench();
  bench.runner.send({ type: 'build', placements: moved(placements, FIELD.x, FIELD.y) });
  return capture(bench.state, FIELD);
}

/** Whatever of a random heap of buildings can really stand together. */
const layouts = fc
  .array(
    fc.record({
      type: fc.constantFrom(
        'belt',
        'bridge',
        'filter',
        'merger',
        'pipe-arch',
        'rune',
        'kiln',
        'well',
        'workshop',
      ),
      x: fc.nat(14),
      y: fc.nat(9),
      direction: fc.constantFrom(0, 1, 2, 3),
      settings: fc.record({
        span: fc.integer({ min: 2, max: 5 }),
        frequency: fc.constantFrom('sun', 'star'),
        item: fc.constant('ore'),
        off: fc.boolean(),
      }),
    }),
    { minLength: 1, maxLength: 30 },
  )
  .map(captureBuilt);

const holds = (check) => fc.assert(fc.property(layouts, check), { seed: 1, numRuns: 25 });

describe('a blueprint', () => {
  it('is itself again after four turns, two mirrorings or two flips', () => {
    holds((layout) => {
      expect(rotated(rotated(rotated(rotated(layout))))).toEqual(layout);
      expect(mirrored(mirrored(layout))).toEqual(layout);
      expect(flipped(flipped(layout))).toEqual(layout);
    });
  });

  it('is built exactly as it is held, turned or mirrored', () => {
    holds((layout) => {
      for (const held of [layout, rotated(layout), mirrored(layout)]) {
        expect(captureBuilt(held)).toEqual(held);
      }
    });
  });

  it('survives its share string', () => {
    holds((layout) => {
      const blueprint = { name: 'Größe <b>“3”</b>', layout };
      expect(readShareString(writeShareString(blueprint))).toEqual(blueprint);
    });
  });

  it.each(['kingdom', 'barrows'])(
    'of the %s’s example delivers the same in all eight orientations',
    (land) => {
      const { placements, deposits, product, site } = EXAMPLES[land];
      const turns = [
        placements,
        rotated(placements),
        rotated(rotated(placements)),
        rotated(rotated(rotated(placements))),
      ];
      const yields = [...turns, ...turns.map(mirrored)].map((layout) => {
        const line = moved(layout, site.x, site.y);
        const extractor = line.find(({ type }) => BUILDINGS.get(type).role === 'extractor');
        const bench = new Workbench({ patches: [{ item: deposits[0], ...areaOf(extractor) }] });
        bench.build(line);
        bench.run(60);
        return bench.stock(product);
      });
      expect(yields[0]).toBeGreaterThan(15);
      expect(yields).toEqual(Array(8).fill(yields[0]));
    },
  );
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Line, TILE_UNITS } from './line';

const SPACING = TILE_UNITS / 2;

/** Moves every item on every tick, as plainly as it can be written. */
class PlainBelt {
  items: { item: number; units: number }[] = [];

  constructor(
    readonly tiles: number,
    readonly speed: number,
  ) {}

  step() {
    let limit = 0;
    for (const each of this.items) {
      each.units = Math.max(limit, each.units - this.speed);
      limit = each.units + SPACING;
    }
  }

  canPop = () => this.items[0]?.units === 0;
  canPush = () =>
    this.items.length < 2 * this.tiles &&
    (this.items.at(-1)?.units ?? 0) <= this.tiles * TILE_UNITS - SPACING;
}

const spell = fc.record({
  ticks: fc.integer({ min: 1, max: 150 }),
  feeding: fc.boolean(),
  taking: fc.boolean(),
  reseat: fc.boolean(),
});

describe('a line', () => {
  it('agrees with an item-by-item model on every tick, however it is fed, blocked and reseated', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(1, 2, 3),
      fc.array(spell, { minLength: 5, maxLength: 20 }),
      (tiles, speed, spells) => {
        const plain = new PlainBelt(tiles, speed);
        let line = new Line(tiles, speed);
        let tick = 0;
        const [seen, wanted] = [[], []];
        for (const { ticks, feeding, taking, reseat } of spells) {
          if (reseat) {
            const riders = line.riders(tick);
            line = new Line(tiles, speed);
            line.seat(riders, tick);
          }
          for (const end = tick + ticks; tick < end;) {
            tick++;
            plain.step();
            if (taking && plain.canPop()) {
              plain.items.shift();
            }
            if (taking && line.count > 0 && line.arrivalTick <= tick) {
              line.pop(tick);
            }
            if (feeding && plain.canPush()) {
              plain.items.push({ item: tick, units: tiles * TILE_UNITS });
            }
            if (feeding && !line.isFull && line.openingTick <= tick) {
              line.push(tick, tick, 0);
            }
            seen.push(
              line
                .riders(tick)
                .map(({ item, units }) => `${item}@${units}`)
                .join(),
            );
            wanted.push(plain.items.map(({ item, units }) => `${item}@${units}`).join());
          }
        }
        expect(seen).toEqual(wanted);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

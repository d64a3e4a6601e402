import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, pick } from '../../../../core/random';
import { ITEM_BY_CODE } from '../../content/items';
import { type Legend, shifted, sketch } from '../../content/sketch';
import { Workbench } from '../../harness/workbench';
import { goodsIn } from '../machines/hopper';
import { Line, TILE_UNITS } from './line';
import { isCarrier } from './track';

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
  isClear = () => (this.items.at(-1)?.units ?? 0) <= this.tiles * TILE_UNITS - SPACING;
  canPush = () => this.items.length < 2 * this.tiles && this.isClear();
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

const LEGEND: Legend = {
  s: ['source', { item: 'stone' }],
  t: ['source', { item: 'timber' }],
  p: ['splitter'],
  P: ['splitter', { priority: 1 }],
  V: ['splitter', { overflow: 1 }],
  m: ['merger'],
  n: ['merger', undefined, 1],
  w: ['merger', undefined, 2],
  q: ['merger', undefined, 3],
  u: ['buffer'],
  f: ['filter', { item: 'timber' }],
  K: ['kiln', { recipe: 'brick' }],
  _: ['sink'],
  '}': ['swift-belt'],
};

/**
 * Follows a factory with a plain belt for each of its belts and links. The rules choose among the
 * hand-overs that are possible; the model says which those are, and where every item then is.
 */
class PlainFactory {
  readonly faults: string[] = [];
  handedByTouch = 0;
  private readonly belts = new Map();
  /** For each building, the items that it has taken and not given, oldest first. */
  private readonly held = new Map();
  private readonly waited = new Map();

  constructor(readonly state) {
    for (const building of state.buildings.values()) {
      this.held.set(building, []);
      building.outputs.forEach((track) => this.follow(track));
    }
  }

  private follow(track) {
    const belt = new PlainBelt(track.capacity / 2, SPACING / track.spacingTicks);
    this.belts.set(track, belt);
    track.push = (tick, item, stamp) => {
      const isSpare = belt.items.length === 2 * belt.tiles && this.comesRound(track);
      this.check(belt.canPush() || (isSpare && belt.isClear()), 'gave without room', track.source);
      belt.items.push({ item, units: belt.tiles * TILE_UNITS });
      this.given.push({ track, item });
      this.handedByTouch += Number(track.isLink);
      Line.prototype.push.call(track, tick, item, stamp);
    };
    track.pop = (tick) => {
      this.check(belt.canPop(), 'took what had not arrived', track.target);
      const { item } = belt.items.shift();
      // An item is given before it is taken, unless the building keeps it.
      const onward = this.given.at(-1);
      if (
        onward?.track.source === track.target &&
        onward.item === item &&
        !this.keeps(track.target)
      ) {
        this.check(this.exitsFor(track, item).includes(onward.track), 'misrouted', track.target);
      }
      this.held.get(track.target).push(item);
      Line.prototype.pop.call(track, tick);
    };
  }

  private given = [];
  private keeps = (building) =>
    !isCarrier(building) || ['buffer', 'merger'].includes(building.type.role);

  private check(holds: boolean, fault: string, { type, x, y }) {
    if (!holds) {
      this.faults.push(`at tick ${this.state.tick} the ${type.id} at ${x}, ${y} ${fault}`);
    }
  }

  private comesRound(track) {
    const onward = ({ target }) => (target && isCarrier(target) ? target.outputs : []);
    const reached = new Set(onward(track));
    reached.forEach((each) => onward(each).forEach((next) => reached.add(next)));
    return reached.has(track);
  }

  private exitsFor({ target, source, isLink }, item: number) {
    const isChosen = ITEM_BY_CODE[item].id === target.settings.item;
    return target.outputs.filter(
      (exit) =>
        !(isLink && exit.isLink && exit.target === source) &&
        (target.type.role !== 'filter' || isChosen === (exit.exit === target.direction)),
    );
  }

  /** A kiln is handed stone, for two batches. */
  private isOpen(exit, item: number) {
    const asks =
      !exit.isLink ||
      exit.target.type.id !== 'kiln' ||
      (ITEM_BY_CODE[item].id === 'stone' && (goodsIn(exit.target).stone ?? 0) < 4);
    return asks && this.belts.get(exit).canPush();
  }

  private couldMove(track, item: number) {
    const { type, tray } = track.target;
    if (type.role === 'buffer') {
      return tray.length < type.capacity;
    }
    return isCarrier(track.target)
      ? this.exitsFor(track, item).some((exit) => this.isOpen(exit, item))
      : ['sink', 'store'].includes(type.role);
  }

  step(runner) {
    this.belts.forEach((belt) => belt.step());
    this.given = [];
    runner.step();
    for (const { track, item } of this.given.filter(({ track }) => isCarrier(track.source))) {
      const held = this.held.get(track.source);
      this.check(held.includes(item), 'gave what it never took', track.source);
      held.splice(held.indexOf(item), 1);
    }
    this.belts.forEach((belt, track) => this.compare(belt, track));
  }

  private compare(belt: PlainBelt, track) {
    const { source, target } = track;
    const isSame = (item: number, units: number, index: number) =>
      track.itemAt(index) === item && track.unitsToGo(index, this.state.tick) === units;
    this.check(
      track.count === belt.items.length &&
        belt.items.every(({ item, units }, index) => isSame(item, units, index)),
      'has its goods elsewhere',
      source,
    );
    const next = source.type.role === 'source' ? source.gives : source.tray[0]?.item;
    this.check(!next || !this.isOpen(track, next.code), 'slept with goods to give', source);
    if (isCarrier(source)) {
      this.check(
        this.held.get(source).join() === source.tray.map(({ item }) => item.code).join(),
        'lost goods',
        source,
      );
    }
    if (target) {
      const waited =
        belt.canPop() && this.couldMove(track, belt.items[0].item)
          ? (this.waited.get(track) ?? 0) + 1
          : 0;
      this.waited.set(track, waited);
      // A splitter may hold an item back until the side whose turn it is has opened.
      this.check(
        waited <= (target.type.role === 'splitter' ? SPACING : 0),
        'slept with goods at its door',
        target,
      );
    }
  }
}

function modelled(rows: string[], ticks: number) {
  const bench = new Workbench();
  const placements = shifted(sketch(rows, LEGEND), { x: 110, y: 110 });
  bench.runner.send({ type: 'build', placements });
  const model = new PlainFactory(bench.state);
  while (bench.state.tick < ticks && model.faults.length === 0) {
    model.step(bench.runner);
  }
  return model;
}

describe('hand-overs agree with an item-by-item model on every tick', () => {
  it.each([
    ['a row of every fitting', ['s}pmuf>_', '.t^..v..', '....._..']],
    ['a manifold', ['s}pppp..', '..K#K#..', '..####..', '..mmmm>_']],
    ['a closed ring of mergers', ['s>mn', '..qw']],
    ['a ring with a way out', ['s>mn..', '..qp>_']],
    ['a ring through a buffer', ['s}mun', '..q.n', 't>qww']],
    ['a block of splitters', ['s>ppp>_', 't>ppp..', '..ppp>_']],
  ])('in %s', (_name, rows) => {
    const { faults, handedByTouch } = modelled(rows, 3000);
    expect(faults).toEqual([]);
    expect(handedByTouch).toBeGreaterThan(3);
  });

  it('in any heap of fittings, belts and machines', () => {
    const marks = [...'ppppmnwqufPV>>v<^}sst_K..'];
    const property = fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const rows = Array.from({ length: 5 }, () =>
        Array.from({ length: 6 }, () => pick(random, marks)).join(''),
      );
      expect(modelled(rows, 900).faults, rows.join('\n')).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
  });
});

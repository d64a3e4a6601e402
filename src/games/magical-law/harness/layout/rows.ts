import type { Area } from '../../content/lands';
import { shifted } from '../../content/sketch';
import { MANA } from '../../content/tuning';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Direction, Placement } from '../../sim/commands';
import { areaOf } from '../../sim/map/grid';
import { Sheet } from './draft';
import { exitsOf, inletOf, type Module, outletOf } from './module';
import { findRoute } from './router';

/*
 * A manifold: copies of one module side by side. Each ingredient runs east along a belt above them,
 * where a splitter deals to each copy, and one belt below gathers what they make.
 */

const SOUTH: Direction[] = [1];
const WIDEST_MARGIN = 3;

/** One copy, with its share of the belts. */
interface Bay {
  pitch: number;
  own: Placement[];
  /** The stretch of each ingredient's belt, with its splitter. */
  supplies: Placement[][];
  drain: Placement[];
  /** Where its own goods join the drain. */
  joinX: number;
}

function beltAlong({ x, width }: Area, y: number): Placement[] {
  return Array.from({ length: width }, (_, at) => ({ type: 'belt', x: x + at, y, direction: 0 }));
}

function isSplitter({ type }: Placement): boolean {
  return type === 'splitter';
}

function suppliesOver(box: Area, module: Module, items: readonly string[]): Placement[][] {
  return items.map((item, index) => {
    const inlet = areaOf(inletOf(module, item));
    const earlier = items.slice(0, index).filter((id) => inletOf(module, id).x === inlet.x);
    // Once the doors on top are taken, its belt comes down one edge of the bay or the other.
    const spare = earlier.length - inlet.width;
    const x = spare < 0 ? inlet.x + earlier.length : box.x + spare * (box.width - 1);
    return beltAlong(box, box.y - 2 * index - 2).map((piece) =>
      piece.x === x ? { ...piece, type: 'splitter' } : piece,
    );
  });
}

/** Null if the belts to its doors don't fit in this much room. */
function drawBay(module: Module, items: readonly string[], box: Area): Bay | null {
  const supplies = suppliesOver(box, module, items);
  const drainY = box.y + box.height + 1;
  const drain = beltAlong(box, drainY);
  const top = box.y - 2 * items.length;
  const within = { ...box, y: top, height: drainY - top };
  const sheet = new Sheet();
  sheet.add(
    [-1, 0, 1].flatMap((side) => shifted(module.placements, { x: side * box.width, y: 0 })),
  );
  sheet.add([...supplies.flat(), ...(module.trunks ?? []).flatMap((y) => beltAlong(box, y))]);
  const legs = [
    {
      from: areaOf(outletOf(module)),
      exits: exitsOf(outletOf(module)).filter((exit) => exit !== 3),
      to: { ...box, y: drainY, height: 1 },
    },
    ...items.map((item, index) => ({
      from: areaOf(supplies[index]!.find(isSplitter)!),
      exits: SOUTH,
      to: areaOf(inletOf(module, item)),
    })),
  ];
  const routes: Placement[][] = [];
  for (const leg of legs) {
    const route = findRoute(sheet, { ...leg, within });
    if (!route) {
      return null;
    }
    sheet.add(route);
    routes.push(route);
  }
  const own = [...module.placements, ...routes.flat()];
  return { pitch: box.width, own, supplies, drain, joinX: routes[0]!.at(-1)!.x };
}

function narrowestBay(module: Module, items: readonly string[], grid: number): Bay {
  const trunks = (module.trunks ?? []).map((y) => ({ ...module.placements[0]!, y }));
  const bounds = boundsOf([...module.placements, ...trunks]);
  const wells = boundsOf(module.placements.filter(({ type }) => type === 'well'));
  for (let margin = 0; margin <= WIDEST_MARGIN; margin++) {
    const least = Math.max(
      bounds.width + margin + Number(items.length > 0),
      wells.width + (wells.width > 0 ? MANA.clearTilesBetweenWells : 0),
    );
    const width = grid * Math.ceil(least / grid);
    const bay = drawBay(module, items, { ...bounds, x: bounds.x - (margin >> 1), width });
    if (bay) {
      return bay;
    }
  }
  throw new Error(`A ${module.placements[0]!.type} has too few doors for ${items.join()}.`);
}

/** `count` copies of a module that takes these items, a whole number of `grid` tiles apart. One alone needs no manifold. */
export function rowOf(module: Module, items: readonly string[], count: number, grid = 1): Module {
  if (count === 1) {
    return module;
  }
  const { pitch, own, supplies, drain, joinX } = narrowestBay(module, items, grid);
  const bays = Array.from({ length: count }, (_, index) => {
    const [isFirst, isLast] = [index === 0, index === count - 1];
    const trimmed = supplies.flatMap((belt) => {
      const at = belt.findIndex(isSplitter);
      return belt.slice(isFirst ? at : 0, isLast ? at + 1 : undefined);
    });
    const drained = drain.filter(({ x }) => !isFirst || x >= joinX);
    return shifted([...own, ...trimmed, ...drained], { x: index * pitch, y: 0 });
  });
  return {
    ...module,
    placements: bays.flat(),
    bays: bays.map(({ length }) => length),
    inlets: Object.fromEntries(items.map((id, index) => [id, supplies[index]!.find(isSplitter)!])),
    outlet: bays.at(-1)!.at(-1)!,
  };
}

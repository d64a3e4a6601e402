import { BUILDINGS } from '../../content/buildings';
import { ahead } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';

// The tutor knows a building by what it does and not by where it stands, so that it can follow a
// player who builds in a way of their own.

export type Find = (state: ReadonlyState) => Building | undefined;

export function anyOf(
  type: string,
  suits: (building: Building, state: ReadonlyState) => boolean = () => true,
): Find {
  return (state) =>
    [...state.works].find((each) => each.type === BUILDINGS.get(type) && suits(each, state));
}

export function nearest(type: string, to: Find): Find {
  return (state) => {
    const { x = 0, y = 0 } = to(state) ?? {};
    return [...state.works]
      .filter((each) => each.type === BUILDINGS.get(type))
      .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
  };
}

/** Whether goods that leave one building can come to the other with no machine on the way. */
export function reaches(from: Building, to: Building | undefined): boolean {
  const reached = new Set([from]);
  for (const each of reached) {
    if (each === from || (each.type.role !== 'machine' && each.type.size === 1)) {
      for (const { target } of each.track ? [each.track] : each.outputs) {
        reached.add(target ?? from);
      }
    }
  }
  return to !== undefined && reached.has(to);
}

/** Whether goods come to a building from the `source`: one set down beside the belt gets none. */
export function fedBy(source: Find): (building: Building, state: ReadonlyState) => boolean {
  return (building, state) => {
    const from = source(state);
    return from !== undefined && reaches(from, building);
  };
}

/** Whether what a filter picks out would come to this building. */
export function pointsTowards(target: Find): (filter: Building, state: ReadonlyState) => boolean {
  return (filter, state) => {
    const { x, y } = ahead(filter, filter.direction);
    const front = buildingAt(state, x, y);
    return front?.type.role === 'belt' && reaches(front, target(state));
  };
}

function isSpare(building: Building, state: ReadonlyState, served: readonly Find[]): boolean {
  return served.every((find) => !reaches(building, find(state)));
}

/** An extractor of this item that feeds none of the `served`. */
export function extractorOf(item: string, ...served: Find[]): Find {
  return anyOf(
    'extractor',
    (each, state) => each.gives?.id === item && isSpare(each, state, served),
  );
}

/** The machine that follows this recipe, or else one that has yet to choose. */
export function maker(type: string, recipe: string, ...served: Find[]): Find {
  const set = anyOf(
    type,
    (each, state) => each.recipe?.id === recipe && isSpare(each, state, served),
  );
  const undecided = anyOf(type, (each) => !each.recipe);
  return (state) => set(state) ?? undecided(state);
}

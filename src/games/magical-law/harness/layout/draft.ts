import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { type Area, CAUSEWAY, MAP_AREA } from '../../content/lands';
import type { Placement } from '../../sim/commands';
import { contains, tilesOf } from '../../sim/map/geometry';
import { areaOf, buildingAt } from '../../sim/map/grid';
import { cellIn, depositAt, isPoolAt } from '../../sim/map/terrain';
import type { State } from '../../sim/state';

/** A knot is a building of one tile with belts on several sides: it can't spare a single door. */
const GROUNDS = ['clear', 'belt', 'knot', 'works'] as const;
export type Ground = (typeof GROUNDS)[number];

/** Nothing on it has doors. */
export function isPassable(ground: Ground): boolean {
  return ground === 'clear' || ground === 'belt';
}

function groundUnder({ role, passesOn }: BuildingType): Ground {
  if (role === 'belt') {
    return 'belt';
  }
  return passesOn || role === 'hatch' ? 'knot' : 'works';
}

/** Bare ground, on which things are drawn that are not built yet. */
export class Sheet {
  /** By cell, a place in `GROUNDS`. */
  protected readonly pencilled = new Uint8Array(MAP_AREA.width * MAP_AREA.height);

  add(placements: readonly Placement[]): void {
    for (const placement of placements) {
      const ground = GROUNDS.indexOf(groundUnder(BUILDINGS.get(placement.type)));
      for (const { x, y } of tilesOf(areaOf(placement))) {
        this.pencilled[cellIn(MAP_AREA, x, y)] = ground;
      }
    }
  }

  groundAt(x: number, y: number): Ground {
    return GROUNDS[this.pencilled[cellIn(MAP_AREA, x, y)] ?? 0]!;
  }

  /** Nothing stands or is drawn on it, though a belt may point at it. */
  isBare(x: number, y: number): boolean {
    return !this.pencilled[cellIn(MAP_AREA, x, y)];
  }

  hasDeposit(_x: number, _y: number): boolean {
    return false;
  }

  /** Whether every tile of the area passes the test. It stops at the first that does not. */
  every(area: Area, test: (x: number, y: number) => boolean): boolean {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        if (!test(x, y)) {
          return false;
        }
      }
    }
    return true;
  }
}

/** A sheet laid over the map. */
export class Draft extends Sheet {
  readonly state: State;

  constructor(state: State) {
    super();
    this.state = state;
  }

  copy(): Draft {
    const copy = new Draft(this.state);
    copy.pencilled.set(this.pencilled);
    return copy;
  }

  /** A pool, or a tile that some belt points at or that the walker needs, is as good as taken. */
  override groundAt(x: number, y: number): Ground {
    const { grid, landings, map } = this.state;
    const cell = cellIn(map, x, y);
    const building = grid[cell];
    if (building) {
      return groundUnder(building.type);
    }
    const drawn = super.groundAt(x, y);
    const isTaken = landings[cell] || contains(CAUSEWAY, x, y) || isPoolAt(this.state, x, y);
    return drawn === 'clear' && isTaken ? 'belt' : drawn;
  }

  override isBare(x: number, y: number): boolean {
    return !buildingAt(this.state, x, y) && !isPoolAt(this.state, x, y) && super.isBare(x, y);
  }

  override hasDeposit(x: number, y: number): boolean {
    return depositAt(this.state, x, y) !== null;
  }
}

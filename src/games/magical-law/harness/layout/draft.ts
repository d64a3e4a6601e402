import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { type Area, CAUSEWAY } from '../../content/lands';
import type { Placement } from '../../sim/commands';
import { contains, tilesOf } from '../../sim/map/geometry';
import { areaOf, cellOf } from '../../sim/map/grid';
import { cellIn, depositAt, isPoolAt } from '../../sim/map/terrain';
import type { State } from '../../sim/state';

/** A knot is a building of one tile with belts on several sides: it can't spare a single door. */
export type Ground = 'clear' | 'belt' | 'knot' | 'works';

function groundUnder({ role, passesOn }: BuildingType): Ground {
  if (role === 'belt') {
    return 'belt';
  }
  return passesOn ? 'knot' : 'works';
}

/** The map as it would be with some things added that are not built yet. */
export class Draft {
  readonly state: State;
  private readonly pencilled = new Map<number, Ground>();

  constructor(state: State) {
    this.state = state;
  }

  add(placements: readonly Placement[]): void {
    for (const placement of placements) {
      const ground = groundUnder(BUILDINGS.get(placement.type));
      tilesOf(areaOf(placement)).forEach((tile) =>
        this.pencilled.set(cellOf(this.state, tile), ground),
      );
    }
  }

  /** A pool, or a tile that some belt points at or that the walker needs, is as good as taken. */
  groundAt(x: number, y: number): Ground {
    const { grid, landings, map } = this.state;
    const cell = cellIn(map, x, y);
    const building = grid[cell];
    if (building) {
      return groundUnder(building.type);
    }
    const isTaken = landings[cell] || contains(CAUSEWAY, x, y) || isPoolAt(this.state, x, y);
    return this.pencilled.get(cell) ?? (isTaken ? 'belt' : 'clear');
  }

  hasDeposit(x: number, y: number): boolean {
    return depositAt(this.state, x, y) !== null;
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

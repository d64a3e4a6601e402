import {
  FOLD_Y,
  GATE_SITE,
  KEEP_SITE,
  LANDS,
  LEY_SPRINGS,
  MAP_AREA,
  SPRING_TILES,
  type Area,
  type Land,
} from '../../content/lands';
import { grown, square, type Point } from '../../sim/map/geometry';
import { buildingAt, depositAt, isPoolAt, landAt } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import type { Art } from '../art/art';
import { nearestLand } from '../art/ground/island';
import { driftAt, pickBy, scatter } from '../art/ground/scatter';
import { LAND_LOOKS } from '../art/lands';
import { contains, forEachTile, intersection } from '../camera/areas';

const CULL_STEP_TILES = 4;
/** The longest bridge reaches this far into sight from a tile that is out of it. */
const REACH_TILES = 10;
const SCENERY_SPACING_TILES = 2.3;
const STRAY_SHARE = 0.13;
/** The first lessons and the ritual are played out here, on clear ground. */
const CLEARINGS: Area[] = [
  { x: KEEP_SITE.x - 8, y: KEEP_SITE.y - 1, width: 15, height: 9 },
  { x: GATE_SITE.x + 2, y: GATE_SITE.y + 8, width: 5, height: 16 },
  ...LEY_SPRINGS.map((spring) => grown(square(spring, SPRING_TILES), 1)),
];

const MIRROR = LANDS.get('mirror').area;
/** As much of the Mirror as has a reflection. */
const FOLDED = { ...MIRROR, height: 2 * (FOLD_Y - MIRROR.y) };

export interface Ornament extends Point {
  art: Art;
  scale: number;
  /** South of the fold, everything is a reflection. */
  reflected: boolean;
}

/** Finds what is in sight, and finds it again only when the view or the factory has changed. */
export class Culler {
  buildings: Building[] = [];
  ornaments: Ornament[] = [];
  private key = '';

  /** In the map view the scenery is fewer and larger, by `ornamentScale`. */
  update(state: ReadonlyState, visible: Area, ornamentScale: number): void {
    const step = CULL_STEP_TILES * ornamentScale;
    const area = {
      x: step * Math.floor(visible.x / step),
      y: step * Math.floor(visible.y / step),
      width: step * Math.ceil(visible.width / step + 1),
      height: step * Math.ceil(visible.height / step + 1),
    };
    const key = [state.revision, ornamentScale, ...Object.values(area)].join();
    if (key !== this.key) {
      this.key = key;
      this.buildings = buildingsAround(state, area);
      this.ornaments = ornamentsIn(state, area, ornamentScale);
    }
  }
}

function buildingsAround(state: ReadonlyState, area: Area): Building[] {
  const found = new Set<Building>();
  const near = grown(area, 3);
  const reachable = intersection(grown(area, REACH_TILES), MAP_AREA);
  if (reachable) {
    forEachTile(reachable, (x, y) => {
      const building = buildingAt(state, x, y);
      if (building && (building.type.reach > 1 || contains(near, { x, y }))) {
        found.add(building);
      }
    });
  }
  return [...found].sort((a, b) => a.y + a.type.size - b.y - b.type.size);
}

function ornamentsIn(state: ReadonlyState, area: Area, scale: number): Ornament[] {
  const ornaments: Ornament[] = [];
  const add = (ornament: Ornament): void => {
    if (isClear(state, ornament)) {
      ornaments.push(ornament);
    }
  };
  const grow = (part: Area, reflected: boolean): void =>
    scatter(part, SCENERY_SPACING_TILES * scale, (x, y, chance) => {
      const land = nearestLand(x, y);
      const art = sceneryAt(land, { x, y }, chance);
      const folded = contains(FOLDED, { x, y });
      if (art && (folded ? y < FOLD_Y - 1 : !reflected)) {
        add({
          art,
          x,
          y: reflected ? 2 * FOLD_Y - y : y,
          scale: scale * (0.85 + ((chance * 97) % 0.35)),
          reflected,
        });
      }
    });
  grow(grown(area, scale), false);
  grow(grown({ ...area, y: 2 * FOLD_Y - area.y - area.height }, scale), true);
  return ornaments.sort((a, b) => a.y - b.y);
}

function sceneryAt(land: Land, place: Point, chance: number): Art | null {
  const look = LAND_LOOKS[land.id];
  if (!contains(MAP_AREA, place)) {
    return contains(grown(MAP_AREA, 4.5), place) ? look.heights : null;
  }
  const density = (driftAt(place.x, place.y, 9, 7) - (0.92 - look.wooded)) * 4;
  if (chance < density) {
    return pickBy(look.groves, chance);
  }
  // Strays keep away from the edge of a grove, where a tree might stand on top of one.
  return chance > 1 - STRAY_SHARE && density < -0.25 ? pickBy(look.strays, chance) : null;
}

/** Scenery gives way to whatever matters, so it never hides a thing or seems to block one. */
function isClear(state: ReadonlyState, { art, x, y, scale, reflected }: Ornament): boolean {
  const [width, height] = [(art.bounds[2] * scale) / 100, (art.bounds[3] * scale) / 100];
  const covered = { x: x - width / 2, y: reflected ? y - 0.2 : y + 0.2 - height, width, height };
  const inland = intersection(covered, MAP_AREA);
  let clear = !CLEARINGS.some((clearing) => intersection(clearing, covered));
  if (inland) {
    forEachTile(inland, (column, row) => {
      clear &&=
        !buildingAt(state, column, row) &&
        !depositAt(state, column, row) &&
        !isPoolAt(state, column, row) &&
        landAt(state, column, row) !== null;
    });
  }
  return clear;
}

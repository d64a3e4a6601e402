import { BUILDINGS, type BuildingType } from '../../content/buildings';
import type { Direction, Placement } from '../../sim/commands';
import { ahead, type Point, tilesOf } from '../../sim/map/geometry';
import { areaOf } from '../../sim/map/grid';
import {
  BELT_FRAMES,
  bentBeltArt,
  bridgeRampArt,
  bridgeSpanArt,
  junctionArt,
  sideMarkArt,
  straightBeltArt,
} from '../art/belts';
import { buildingArt } from '../art/buildings/catalogue';
import { gateDrawingArt, RING_TILES, vortexArt, wholeRingArt } from '../art/gate';
import { itemArt } from '../art/items';
import { focusArt, frequencyArt, prismArt, runeArt } from '../art/mana';
import { arrowArt } from '../art/marks';
import { LAPIS, MOSS, VERMILION } from '../art/palette';
import { archArt, brazierArt, ductArt, pipeArt } from '../art/pipes';
import { radiansOf, turned } from '../building/directions';
import type { SpriteBatch, SpriteOptions } from '../render/sprites';

// A figure is a building standing still: the same on the map, as a ghost, and in a panel.

const JUNCTIONS: Record<string, readonly [colour: string, marks: string]> = {
  splitter: [LAPIS, 'M-24 0H24M0-24V24M-17-7l-7 7l7 7M17-7l7 7l-7 7M-7-17l7-7l7 7M-7 17l7 7l7-7'],
  merger: [MOSS, 'M-24 0H22M-14-19L3 0L-14 19M13-10L23 0L13 10'],
  filter: [VERMILION, ''],
};
const EAST_TO_WEST = 0b0101;

export interface Joints {
  /** The way that goods travel as they come on to a belt. */
  entry?: Direction;
  /** One bit for each side on which a pipe goes on. */
  joins?: number;
  /** How far a belt has run, in tiles. */
  travel?: number;
}

function tierOf(type: BuildingType): number {
  return type.speed - 1;
}

export function drawBelt(
  batch: SpriteBatch,
  type: BuildingType,
  belt: Point & { direction: Direction },
  joints: Joints,
  how?: SpriteOptions,
): void {
  const { entry = belt.direction, travel = 0 } = joints;
  const frames = (entry % 2 === belt.direction % 2 ? straightBeltArt : bentBeltArt)(tierOf(type));
  const frame = frames[Math.floor(travel * 2 * BELT_FRAMES) % BELT_FRAMES]!;
  const stretchY = entry === turned(belt.direction, 1) ? -1 : 1;
  batch.add(frame, belt.x + 0.5, belt.y + 0.5, {
    ...how,
    rotation: radiansOf(belt.direction),
    stretchY,
  });
}

export function drawBridge(
  batch: SpriteBatch,
  { x, y, direction, settings }: Omit<Placement, 'type'>,
  how?: SpriteOptions,
): void {
  const middle = { x: x + 0.5, y: y + 0.5 };
  const span = settings?.span ?? 2;
  const turn = { ...how, rotation: radiansOf(direction) };
  for (let tile = 1; tile < span; tile++) {
    const over = ahead(middle, direction, tile);
    batch.add(bridgeSpanArt, over.x, over.y, turn);
  }
  const foot = ahead(middle, direction, span);
  batch.add(bridgeRampArt, foot.x, foot.y, { ...turn, stretchX: -1 });
  batch.add(bridgeRampArt, middle.x, middle.y, turn);
}

export function drawArch(
  batch: SpriteBatch,
  { x, y, direction, settings }: Omit<Placement, 'type'>,
  how?: SpriteOptions,
  artOf = archArt,
): void {
  const span = settings?.span ?? 2;
  const middle = ahead({ x: x + 0.5, y: y + 0.5 }, direction, span / 2);
  // Flipped, not turned right round, so that it always arches upward.
  batch.add(artOf(span), middle.x, middle.y, {
    ...how,
    rotation: radiansOf(direction),
    stretchY: direction < 2 ? 1 : -1,
  });
}

function drawJunction(
  batch: SpriteBatch,
  placement: Placement,
  look: readonly [string, string],
  how?: SpriteOptions,
): void {
  const { type, x, y, direction, settings } = placement;
  const rotation = radiansOf(direction);
  batch.add(junctionArt(look), x + 0.5, y + 0.5, { ...how, rotation });
  for (const [side, isFirst] of [
    [settings?.priority, true],
    [settings?.overflow, false],
  ] as const) {
    if (typeof side === 'number') {
      const mark = ahead({ x: x + 0.5, y: y + 0.5 }, side, 0.33);
      batch.add(sideMarkArt(isFirst), mark.x, mark.y, { ...how, rotation: radiansOf(side) });
    }
  }
  if (BUILDINGS.get(type).role === 'filter') {
    const spout = ahead({ x: x + 0.5, y: y + 0.5 }, direction, settings?.item ? 0.45 : 0.05);
    batch.add(arrowArt, spout.x, spout.y, { ...how, rotation, scale: 0.85 });
    if (settings?.item) {
      batch.add(itemArt(settings.item), x + 0.5, y + 0.5, how);
    }
  }
}

/** What stands on a pipe, above its flow. */
export function drawFitting(
  batch: SpriteBatch,
  { type, x, y, settings }: Placement,
  how?: SpriteOptions,
): void {
  const { effect } = BUILDINGS.get(type);
  if (effect === 'filters-mana') {
    batch.add(prismArt, x + 0.5, y + 0.5, how);
    batch.add(frequencyArt(settings?.frequency ?? 'sun'), x + 0.5, y + 0.58, {
      ...how,
      scale: 0.7,
    });
  } else if (effect === 'heats-duct') {
    batch.add(brazierArt, x + 0.5, y + 0.5, how);
  }
}

export function drawFigure(
  batch: SpriteBatch,
  placement: Placement,
  joints: Joints = {},
  how?: SpriteOptions,
): void {
  const type = BUILDINGS.get(placement.type);
  const { x, y, settings } = placement;
  const middle = { x: x + type.size / 2, y: y + type.size / 2 };
  const junction = JUNCTIONS[type.role];
  if (type.role === 'belt') {
    drawBelt(batch, type, placement, joints, how);
    if (type.reach > 1) {
      drawBridge(batch, placement, how);
    }
  } else if (type.role === 'pipe' && type.reach > 1) {
    drawArch(batch, placement, how);
  } else if (type.role === 'pipe') {
    batch.add(
      (type.medium === 'fluid' ? ductArt : pipeArt)(joints.joins ?? EAST_TO_WEST),
      middle.x,
      middle.y,
      how,
    );
    drawFitting(batch, placement, how);
  } else if (junction) {
    drawJunction(batch, placement, junction, how);
  } else if (type.circlePart) {
    const art = type.circlePart === 'rune' ? runeArt(settings?.rune ?? 'sol') : focusArt;
    batch.add(art, middle.x, middle.y, how);
  } else if (type.role === 'portal' || type.role === 'gate') {
    const scaled = { ...how, scale: type.size / RING_TILES };
    batch.add(gateDrawingArt, middle.x, middle.y, scaled);
    batch.add(vortexArt, middle.x, middle.y, scaled);
    batch.add(wholeRingArt, middle.x, middle.y, scaled);
  } else {
    batch.add(buildingArt(type.id), middle.x, y + type.size, how);
    if (type.role === 'sensor') {
      const gaze = ahead(middle, placement.direction, 0.5);
      batch.add(arrowArt, gaze.x, gaze.y, {
        ...how,
        rotation: radiansOf(placement.direction),
        scale: 0.7,
      });
    } else if (type.role === 'well') {
      batch.add(frequencyArt(settings?.frequency ?? 'sun'), middle.x, y + 0.92, {
        ...how,
        scale: 1.35,
      });
    }
  }
}

/** Works out the bends and joins of things that are not built yet, from each other alone. */
export function jointsOf(placements: readonly Placement[]): Joints[] {
  const byTile = new Map(
    placements.flatMap((placement) =>
      tilesOf(areaOf(placement)).map(({ x, y }) => [`${x},${y}`, placement]),
    ),
  );
  const sides = [0, 1, 2, 3] as const;
  return placements.map((placement) => {
    const beside = (side: Direction, role: string): Placement | undefined => {
      const { x, y } = ahead(placement, side);
      const other = byTile.get(`${x},${y}`);
      return other && BUILDINGS.get(other.type).role === role ? other : undefined;
    };
    const feeds = sides.filter((way) => beside(turned(way, 2), 'belt')?.direction === way);
    const joined = sides.filter((side) =>
      ['pipe', 'well', 'machine'].some((role) => beside(side, role)),
    );
    // The end of a run is drawn straight through, as it will be once it meets its building.
    const ends = joined.length === 1 ? [joined[0]!, turned(joined[0]!, 2)] : joined;
    return {
      entry: feeds.length === 1 ? feeds[0]! : placement.direction,
      joins: ends.reduce<number>((bits, side) => bits | (1 << side), 0) || EAST_TO_WEST,
    };
  });
}

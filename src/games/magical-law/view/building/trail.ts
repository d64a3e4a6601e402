import type { Point } from '../../sim/map/geometry';

/** A hand that strays this far from a row or a column is still running along it. */
const WOBBLE_TILES = 1;

/**
 * The way that a hand has taken in one drag. A loose or slanting drag makes a line with one corner,
 * which slides with the hand. Once the hand has run both legs of it and turns again, that corner
 * stays, so a line can wind. Going back along the line takes the corner up again.
 */
export class Trail {
  /** The corners that stay. */
  readonly bends: Point[] = [];
  /** Which leg comes first after the last bend. Null until the hand has left its tile. */
  acrossFirst: boolean | null = null;
  private readonly start: Point;
  /** Where the hand was last seen on the first leg, and on the second. */
  private corner: Point | null = null;
  private elbow: Point | null = null;
  private wasOnFirstLeg = false;

  constructor(start: Point) {
    this.start = start;
  }

  follow(tile: Point): void {
    const from = this.bends.at(-1) ?? this.start;
    const [across, down] = [Math.abs(tile.x - from.x), Math.abs(tile.y - from.y)];
    // From the second leg, a hand that leaps into line has turned again, and not gone back.
    const isStraight = (across === 0 || down === 0) && !this.elbow;
    if (isStraight && this.bends.length > 0) {
      this.setFirstLeg(!this.acrossFirst, this.bends.pop());
      this.follow(tile);
      return;
    }
    // Running straight chooses the first leg afresh, so that a wobble at the start is forgotten.
    if (isStraight || this.acrossFirst === null) {
      this.setFirstLeg(across + down === 0 ? null : across >= down);
    }
    this.runLegs(from, tile);
  }

  /** Takes the other way round the only corner. A winding line keeps the way that it was drawn. */
  swapCorner(): void {
    if (this.bends.length === 0) {
      this.setFirstLeg(!this.acrossFirst);
    }
  }

  private setFirstLeg(acrossFirst: boolean | null, corner: Point | null = null): void {
    this.acrossFirst = acrossFirst;
    this.corner = corner;
    this.elbow = null;
  }

  private runLegs(from: Point, tile: Point): void {
    const { corner, elbow, wasOnFirstLeg } = this;
    const [along, aside] = this.acrossFirst ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const isApart = (a: Point, b: Point, axis: keyof Point): boolean =>
      Math.abs(a[axis] - b[axis]) > WOBBLE_TILES;
    this.wasOnFirstLeg = !isApart(tile, from, aside);
    if (this.wasOnFirstLeg) {
      this.corner = corner?.[along] === tile[along] ? corner : tile;
      this.elbow = null;
    } else if (corner && !isApart(tile, corner, along)) {
      // One tile out of a building and then dead straight is a leg, though it is no longer than a wobble.
      const isStub = corner[aside] === from[aside] && corner[along] === tile[along];
      if ((isStub || isApart(corner, from, along)) && isApart(tile, corner, aside)) {
        // A hand rounds its corners, so the leg lies where the hand is first seen to run along it.
        this.corner = elbow ? corner : { ...corner, [along]: tile[along] };
        this.elbow = tile;
      }
    } else if (corner && !elbow && wasOnFirstLeg) {
      // A quick hand is round the corner between one sighting and the next.
      this.corner = tile;
    } else if (corner && elbow) {
      const bend = { ...from, [along]: corner[along] };
      this.bends.push(bend);
      this.setFirstLeg(!this.acrossFirst, { ...bend, [aside]: elbow[aside] });
      this.follow(tile);
    }
  }
}

import type { Script } from '../../../../core/bots';
import type { LandId } from '../../content/lands';
import type { Placement } from '../../sim/commands';
import { type Point, square } from '../../sim/map/geometry';
import { tilesBetween } from '../layout/router';
import type { Port } from '../layout/stations';
import type { Builder } from './builder';

/** The last machine of a line, which can be turned to another use when its first is over. */
export interface Source {
  /** Lines of one kind are interchangeable. */
  kind: string;
  port: Port;
  perMinute: number;
  /** The belt that now leads from it. */
  route: readonly Placement[];
  isFree(): boolean;
  /** It will never be free. */
  isKept: boolean;
}

const PERISHABLE_REUSE_TILES = 25;

/** A source that no belt leads from yet. */
export function idleSource(kind: string, port: Port, perMinute: number): Source {
  return { kind, port, perMinute, route: [], isFree: () => true, isKept: false };
}

/** The lines that stand, and that a later goal may take over. */
export class Sources {
  private readonly all = new Set<Source>();
  private readonly builder: Builder;

  constructor(builder: Builder) {
    this.builder = builder;
  }

  add(source: Source | null): void {
    if (source) {
      this.all.add(source);
    }
  }

  has(source: Source): boolean {
    return this.all.has(source);
  }

  willFree(kind: string): boolean {
    return [...this.all].some((source) => source.kind === kind && !source.isKept);
  }

  /** Takes up the belt of the nearest line whose use is over, to turn it to a new one. */
  *takeIdle(kind: string, land: LandId, near: Point, perMinute = 0): Script<Source | null> {
    const distanceTo = ({ port }: Source): number => tilesBetween(port.area, square(near, 1));
    const source = [...this.all]
      .filter((each) => each.kind === kind && each.port.land === land)
      .filter((each) => each.perMinute >= perMinute && each.isFree())
      .filter(
        (each) => each.port.spoiltTiles === Infinity || distanceTo(each) < PERISHABLE_REUSE_TILES,
      )
      .sort((first, second) => distanceTo(first) - distanceTo(second))
      .find(({ route, port }) => route.length > 0 || this.builder.hasWayOut(port));
    if (!source) {
      return null;
    }
    this.all.delete(source);
    yield* this.builder.input.tearUp(source.route);
    return source;
  }
}

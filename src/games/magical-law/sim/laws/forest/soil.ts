import type { Area } from '../../../content/lands';
import { SOIL } from '../../../content/tuning';
import { type Point, square } from '../../map/geometry';
import { cellOf } from '../../map/grid';
import type { ReadonlyState } from '../../state';
import { secondsIn, ticksIn } from '../../time/ticks';

/** A plot's richness when it was last touched. A plot that was never touched is full. */
export interface Plot {
  level: number;
  tick: number;
  /** Which of the crops it will bear next. It begins with the first. */
  turn?: number | undefined;
}

export function plotOf({ x, y }: Point): Area {
  const side = SOIL.plotTiles;
  return square({ x: side * Math.floor(x / side), y: side * Math.floor(y / side) }, side);
}

export function plotKey(state: ReadonlyState, point: Point): number {
  return cellOf(state, plotOf(point));
}

export function soilLevel(plot: Plot | undefined, tick: number, restPerSecond: number): number {
  return plot
    ? Math.min(SOIL.full, plot.level + secondsIn(tick - plot.tick) * restPerSecond)
    : SOIL.full;
}

export function ticksToRecover(level: number, wanted: number, restPerSecond: number): number {
  return Math.max(1, ticksIn((wanted - level) / restPerSecond));
}

import type { Area } from '../../content/lands';
import type { Building, ReadonlyState } from '../../sim/state';
import { blockArt } from '../art/marks';
import type { SpriteBatch } from '../render/sprites';
import type { Animations } from './animations';

/** All that is needed to draw one frame. */
export interface Scene {
  state: ReadonlyState;
  batch: SpriteBatch;
  /** What is on screen, in tiles. */
  area: Area;
  /** The buildings in sight, from back to front. */
  buildings: readonly Building[];
  tilePixels: number;
  /** Game time, between ticks: what follows the rules moves by this. */
  gameSeconds: number;
  blend: number;
  /** Real time, for ornament. It stands still under reduced motion. */
  seconds: number;
  animations: Animations;
}

/** Below this, small signs would only be noise. */
export const FINE_TILE_PIXELS = 20;

export function fill(batch: SpriteBatch, area: Area, tint: number, opacity = 1): void {
  batch.add(blockArt, area.x, area.y, {
    stretchX: area.width,
    stretchY: area.height,
    tint,
    opacity,
  });
}

export function outline(batch: SpriteBatch, area: Area, tint: number, width: number): void {
  fill(batch, { ...area, height: width }, tint);
  fill(batch, { ...area, y: area.y + area.height - width, height: width }, tint);
  fill(batch, { ...area, width }, tint);
  fill(batch, { ...area, x: area.x + area.width - width, width }, tint);
}

/** Swells from 0 to 1 and back, `hertz` times a second. */
export function pulse(seconds: number, hertz: number): number {
  return 0.5 + 0.5 * Math.sin(2 * Math.PI * hertz * seconds);
}

import { clamp, lerp, sin, smoothstep } from '../../../../../core/maths';
import type { Blade } from '../../../content/jobs/drawer/drawer';
import { SLICE } from '../../../content/jobs/toast/breads';
import { COVERED, KNIFE, SCRAPE } from '../../../content/jobs/toast/knife';
import { SPREADS } from '../../../content/jobs/toast/spreads';
import { CHAR_THRESHOLD } from '../../parts/browning';
import type { Point } from '../../parts/hand';
import { outlineOf } from './outline';
import type { Slice } from './slice';
import type { Knife } from './work';

/** The blade's edge on the slice, for one short stride of a stroke. */
export interface Contact extends Point, Omit<Blade, 'load'> {
  angle: number;
  /** The share of a full stride that it moved. */
  effort: number;
}

/** Half the depth of the contact, along the stroke. */
const EDGE_DEPTH = 0.07;
const BOWED_DEPTH = 1.5 * EDGE_DEPTH;
/** Keeps a stroke that runs straight up the slice from dividing by 0. */
const LEAST_LEAN = 1e-9;
const PROFILE_STEPS = 96;

/** The blade's cross-section: fine streaks, and a ridge where spread squeezes out at each end. */
const STREAKS = Array.from({ length: PROFILE_STEPS * 2 }, (_, step) => {
  const turn = step / PROFILE_STEPS;
  return 0.6 * sin(turn * 31) + 0.4 * sin(turn * 53 + 1);
});
const RIDGES = Array.from({ length: PROFILE_STEPS + 1 }, (_, step) => {
  const outward = Math.abs((2 * step) / PROFILE_STEPS - 1);
  return 0.88 + 0.62 * smoothstep(0.55, 0.85, outward) - 1.1 * smoothstep(0.85, 1, outward);
});

/** Visits the cells under the edge, with how hard it bears there and its shape there. */
function forEachTouched(
  slice: Slice,
  { heading, strokes }: Knife,
  contact: Contact,
  visit: (cell: number, bearing: number, ridge: number, streak: number) => void,
): void {
  const { mask } = outlineOf(slice.bread);
  const { cells, span } = SLICE;
  const reach = lerp(KNIFE.reach.flat, KNIFE.reach.upright, contact.angle) * contact.width;
  // The streaks meander a little, as they do under a real wrist.
  const meander = 4 * sin(contact.x * 5 + contact.y * 4) + 2 * sin(contact.x * 11 - contact.y * 13);
  const shift = ((strokes * 37) % (PROFILE_STEPS - 16)) + 8 + Math.round(meander);
  const swell = 1 + 0.1 * sin(contact.x * 13 + contact.y * 11 + strokes);
  const size = span / cells;
  const middle = (cells - 1) / 2;
  const first = (at: number): number => Math.max(0, Math.ceil(at / size + middle));
  const last = (at: number): number => Math.min(cells - 1, Math.floor(at / size + middle));
  // The edge is a thin strip across the round of its reach, and only that strip is walked.
  const lean = Math.abs(heading.x) < LEAST_LEAN ? LEAST_LEAN : heading.x;
  const strip = Math.abs(BOWED_DEPTH / lean);
  for (let row = first(contact.y - reach), top = last(contact.y + reach); row <= top; row++) {
    const y = (row - middle) * size - contact.y;
    const round = Math.sqrt(Math.max(0, reach * reach - y * y));
    const centre = (-y * heading.y) / lean;
    const right = last(contact.x + Math.min(round, centre + strip));
    for (
      let column = first(contact.x + Math.max(-round, centre - strip));
      column <= right;
      column++
    ) {
      const cell = row * cells + column;
      const x = (column - middle) * size - contact.x;
      const across = (y * heading.x - x * heading.y) / reach;
      // The edge is bowed, so a stroke begins and ends in a curve.
      const along = (x * heading.x + y * heading.y) / EDGE_DEPTH + across * across - 0.5;
      if (along > -1 && along < 1 && mask[cell] !== 0) {
        const step = Math.trunc(((across + 1) / 2) * PROFILE_STEPS + 0.5);
        const bearing = (1 - along * along) * contact.effort;
        visit(cell, bearing, RIDGES[step]!, swell * STREAKS[step + shift]!);
      }
    }
  }
}

/** Moves spread between the blade and the slice. What it lays, it notes; nothing is made or lost. */
function exchange(slice: Slice, knife: Knife, thickness: number): void {
  const mass = thickness / outlineOf(slice.bread).cellCount;
  knife.load = Math.max(0, knife.load - mass);
  if (knife.spread && mass > 0) {
    slice.laid[knife.spread] = (slice.laid[knife.spread] ?? 0) + mass;
    slice.melt = Math.max(slice.melt, slice.warmth);
  }
}

/** Levels the spread toward a film that thins as the knife runs out. True if it touched any. */
export function spreadStride(slice: Slice, knife: Knife, contact: Contact): boolean {
  const { spread } = slice;
  const cling = knife.spread ? SPREADS[knife.spread].cling : 0;
  const flow = knife.spread ? (SPREADS[knife.spread].flow ?? 1) : 1;
  const clearance = lerp(KNIFE.clearance.flat, KNIFE.clearance.steep, contact.angle / KNIFE.cliff);
  const film = clamp(knife.load * KNIFE.filmPerLoad, cling, clearance);
  let left = knife.load * outlineOf(slice.bread).cellCount;
  let laid = 0;
  let touched = false;
  forEachTouched(slice, knife, contact, (cell, bearing, ridge, streak) => {
    const here = spread[cell]!;
    const goal = film * (ridge + 0.15 * streak);
    const change =
      goal > here
        ? Math.min(left, (goal - here) * KNIFE.layRate * flow * bearing)
        : Math.min(0, Math.max(goal, cling) - here) *
          KNIFE.liftRate *
          flow *
          bearing *
          Math.min(1, ridge);
    spread[cell] = here + change;
    left -= change;
    laid += change;
    touched ||= spread[cell]! > COVERED;
  });
  exchange(slice, knife, laid);
  return touched;
}

/** Spread that will not flow drags the crumb with it, and comes off the blade in lumps. */
export function tearStride(
  slice: Slice,
  knife: Knife,
  contact: Contact,
  shortfall: number,
): boolean {
  const { spread, damage } = slice;
  const { cells } = SLICE;
  const force = KNIFE.tearRate * contact.bite * Math.min(0.5, 0.1 + 2 * shortfall);
  let left = knife.load * outlineOf(slice.bread).cellCount;
  let laid = 0;
  let touched = false;
  forEachTouched(slice, knife, contact, (cell, bearing, ridge, streak) => {
    const [column, row] = [cell % cells, Math.floor(cell / cells)];
    // Waves that bend each other, so that no two rips are alike.
    const snag =
      0.7 * sin(column * 0.15 + 2 * sin(row * 0.11) + knife.strokes) +
      0.5 * sin(row * 0.23 + 2 * sin(column * 0.083));
    const middle = Math.max(0, 1.15 - Math.abs(ridge - 0.88) * 3);
    const rip = Math.max(0, 0.2 + 0.6 * snag + 0.12 * streak) * middle;
    const lump = Math.min(
      left,
      Math.max(0, -snag - 0.4) * Math.max(0, 1 - spread[cell]!) * middle * bearing,
    );
    damage[cell] = Math.min(1, damage[cell]! + rip * force * bearing);
    spread[cell] = spread[cell]! + lump;
    left -= lump;
    laid += lump;
    touched = true;
  });
  exchange(slice, knife, laid);
  return touched;
}

interface Scrapings {
  spread: number;
  char: number;
  crumb: number;
}

/** Takes off spread first, then char. Hurried over bare, uncharred bread, it digs in. */
export function scrapeStride(
  slice: Slice,
  knife: Knife,
  contact: Contact,
  hurried: boolean,
  scrapings: Scrapings,
): void {
  const { spread, browning, damage } = slice;
  const bite = lerp(0.55, 1, (contact.angle - KNIFE.cliff) / (1 - KNIFE.cliff));
  forEachTouched(slice, knife, contact, (cell, bearing, ridge, streak) => {
    const force = bite * contact.bite * bearing * Math.min(1, ridge) * (1 + 0.35 * streak);
    const lifted = Math.max(0, spread[cell]! - SCRAPE.stain * (1 + 0.25 * streak));
    spread[cell] = spread[cell]! - lifted * SCRAPE.spreadRate * force;
    scrapings.spread += lifted * force;
    // The stain of a spread shields good toast, or MITEY would cost every dark slice its colour.
    const shielded = spread[cell]! >= (browning[cell]! < CHAR_THRESHOLD ? COVERED : SCRAPE.bare);
    if (shielded) {
      return;
    }
    if (hurried && browning[cell]! < CHAR_THRESHOLD) {
      damage[cell] = Math.min(1, damage[cell]! + SCRAPE.gougeRate * force * (1 + streak));
      scrapings.crumb += force;
    }
    const burnt = Math.max(0, browning[cell]! - SCRAPE.underChar * (1 - 0.2 * streak));
    browning[cell] = browning[cell]! - burnt * Math.min(1, SCRAPE.charRate * force);
    scrapings.char += burnt * force;
  });
}

export type Direction = 'Up' | 'Down' | 'Left' | 'Right';
type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

// Left and right keep to their row. Up and down go row by row, so that no short row is jumped.
const SIDEWAYS_COST = { Left: 4, Right: 4, Up: 0.25, Down: 0.25 };
const OUT_OF_LINE_PIXELS = 24;
const OFF_CENTRE_COST = 0.05;
const OVERLAP_SHARE = 0.4;

/** A box's extent along a direction and across it. */
function project(box: Box, direction: Direction): Record<'near' | 'far' | 'low' | 'high', number> {
  const vertical = direction === 'Up' || direction === 'Down';
  const [start, end] = vertical ? [box.top, box.bottom] : [box.left, box.right];
  const [low, high] = vertical ? [box.left, box.right] : [box.top, box.bottom];
  const forward = direction === 'Down' || direction === 'Right';
  return forward ? { near: start, far: end, low, high } : { near: -end, far: -start, low, high };
}

/** Whether a step in this direction could go straight from one box to the other. */
export function isInLine(from: Box, to: Box, direction: Direction): boolean {
  const [here, there] = [project(from, direction), project(to, direction)];
  return there.low < here.high && here.low < there.high;
}

/** The index of the box that a step in this direction should land on, or -1. */
export function findNeighbour(from: Box, boxes: readonly Box[], direction: Direction): number {
  const here = project(from, direction);
  const costs = boxes.map((box) => {
    const there = project(box, direction);
    // Tilted cards and lifted buttons overlap their neighbours a little.
    const slack = OVERLAP_SHARE * Math.min(here.far - here.near, there.far - there.near);
    const ahead = there.near - here.far;
    const aside = Math.max(0, there.low - here.high + 1, here.low - there.high + 1);
    const offCentre = Math.abs(there.low + there.high - here.low - here.high) / 2;
    const detour = aside > 0 ? OUT_OF_LINE_PIXELS + aside * SIDEWAYS_COST[direction] : 0;
    return ahead < -slack ? Infinity : Math.max(0, ahead) + detour + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

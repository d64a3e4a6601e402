import { describe, expect, it } from 'vitest';
import { Stroke } from './stroke';

function strokeThrough(...points) {
  const stroke = new Stroke();
  points.forEach(([x, pressed]) => stroke.add({ x, y: 0, pressed }));
  return stroke;
}
const frame = (stroke, count) =>
  Array.from({ length: count }, (_, index) => stroke.sample({ index, count }));

describe('Stroke', () => {
  it('spreads one long move evenly over the ticks of a slow frame', () => {
    const stroke = strokeThrough([0, true]);
    frame(stroke, 1);
    stroke.add({ x: 12, y: 0, pressed: true });
    expect(frame(stroke, 4).map(({ x }) => x)).toEqual([3, 6, 9, 12]);
  });

  it('follows a path there and back, and is caught up when the frame ends', () => {
    const stroke = strokeThrough(...[0, 2, 4, 6, 8, 6, 4, 2, 0].map((x) => [x, true]));
    expect(frame(stroke, 5).map(({ x }) => x)).toEqual([0, 4, 8, 4, 0]);
  });

  it('shows a tap that began and ended within one tick', () => {
    const stroke = strokeThrough([5, false], [5, true], [5, false]);
    const seen = [1, 1, 1].flatMap((count) => frame(stroke, count));
    expect(seen.map(({ pressed }) => pressed)).toEqual([false, true, false]);
  });
});

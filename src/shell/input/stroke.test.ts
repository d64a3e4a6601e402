import { afterEach, describe, expect, it, vi } from 'vitest';
import { simulation } from '../../../tests/tally/simulation';
import { Runner } from '../../core/runner';
import { LiveSession } from '../session/live-session';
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

describe('Stroke, on the clock', () => {
  afterEach(() => vi.unstubAllGlobals());

  /** How far the hand goes in each tick of 1/60 s, while the pointer follows `path` in milliseconds. */
  function measureStrides(displayHertz, pointerHertz, path, pressTime = 0) {
    let showFrame;
    vi.stubGlobal('requestAnimationFrame', (callback) => (showFrame = callback));
    const rules = { ...simulation, ticksPerSecond: 60 };
    const session = new LiveSession(new Runner(rules, { options: { seed: '1' } }), {});
    const stroke = new Stroke();
    const places = [];
    session.onTick((tick) => places.push(stroke.sample(tick)?.x ?? 0));
    let [sent, lastX] = [0, null];
    for (let now = 0; now < 3000; now += 1000 / displayHertz) {
      for (; sent <= now; sent += 1000 / pointerHertz) {
        if (path(sent) !== lastX) {
          lastX = path(sent);
          stroke.add({ x: lastX, y: 0, pressed: sent >= pressTime, time: sent });
        }
      }
      showFrame(now);
    }
    return places.slice(1).map((x, index) => x - places[index]);
  }

  it.each([
    [60, 125],
    [75, 125],
    [75, 75],
    [144, 60],
    [50, 1000],
    [7, 125],
  ])('keeps a steady stroke steady on a %i Hz display with a %i Hz pointer', (display, pointer) => {
    const strides = measureStrides(display, pointer, (time) => (time * 60) / 1000).slice(4);
    expect(Math.min(...strides)).toBeCloseTo(1, 3);
    expect(Math.max(...strides)).toBeCloseTo(1, 3);
  });

  it('does not hurry to catch up after a press in mid-stroke', () => {
    for (const pressTime of [1000, 1005, 1010, 1015]) {
      const strides = measureStrides(75, 1000, (time) => (time * 60) / 1000, pressTime);
      // The first few are the pointer's first sighting, long before the press.
      expect(Math.max(...strides.slice(4))).toBeLessThan(1.001);
    }
  });

  it('starts no faster than the pointer did after a rest', () => {
    const strides = measureStrides(75, 125, (time) => (Math.max(0, time - 1500) * 60) / 1000);
    expect(Math.max(...strides)).toBeLessThan(1.001);
  });
});

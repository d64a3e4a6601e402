import { afterEach, describe, expect, it, vi } from 'vitest';
import { simulation } from '../../../tests/tally/simulation';
import { text } from '../../../tests/tally/text';
import { Runner } from '../../core/runner';
import { LiveSession } from './live-session';

/** A session on a display whose frames the test hands out. */
function createDisplay(rules = simulation) {
  let waiting;
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    waiting = callback;
    return 1;
  });
  const fail = vi.fn();
  const session = new LiveSession(new Runner(rules, { options: { seed: '1' } }), { fail, text });
  function showFrames(count, seconds) {
    for (let frame = 0; frame < count; frame++) {
      const callback = waiting;
      waiting = undefined;
      now += seconds * 1000;
      callback?.(now);
    }
  }
  showFrames(1, 0);
  return { session, showFrames, fail };
}

afterEach(() => vi.unstubAllGlobals());

describe('the frame loop', () => {
  it.each([4, 7, 60, 144])('keeps real time at %i frames a second', (rate) => {
    const { session, showFrames } = createDisplay();
    showFrames(rate * 10, 1 / rate);
    expect(session.state.ticks).toBe(100);
  });

  it('does not make up for ten minutes spent paused or frozen', () => {
    const { session, showFrames } = createDisplay();
    session.setPaused(true);
    showFrames(3, 200);
    session.setPaused(false);
    showFrames(1, 1);
    expect(session.state.ticks).toBe(0);
    showFrames(1, 600);
    expect(session.state.ticks).toBe(2);
  });

  it('takes commands while time stands still, and runs faster on request', () => {
    const { session, showFrames } = createDisplay();
    session.setSpeed(0);
    showFrames(10, 0.1);
    expect(session.send({ dice: 1 })).toBeNull();
    session.setSpeed(8);
    showFrames(10, 0.1);
    expect(session.state.ticks).toBe(80);
  });

  it('steps a game without ticks once for each accepted command', () => {
    const { session, showFrames } = createDisplay({ ...simulation, ticksPerSecond: null });
    showFrames(100, 0.1);
    session.send({ dice: 1 });
    session.send({ dice: 0 });
    expect(session.state.ticks).toBe(1);
  });

  it('stops at the first error', () => {
    const { showFrames, fail } = createDisplay({ ...simulation, step: () => JSON.parse('{') });
    showFrames(10, 0.1);
    expect(fail).toHaveBeenCalledOnce();
  });
});

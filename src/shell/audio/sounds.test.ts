import { beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { wakeAudio } from './output';
import { playClick, playNotes, playSound, startDrone } from './sounds';

const context = {
  state: 'running',
  currentTime: 0,
  sampleRate: 48_000,
  createBuffer: () => ({ length: 1, copyToChannel() {} }),
};
const [started, stopped, rampedTo, glidedTo] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];

class Node {
  context = context;
  gain = {
    setValueAtTime() {},
    linearRampToValueAtTime: rampedTo,
    exponentialRampToValueAtTime() {},
    setTargetAtTime: glidedTo,
  };
  frequency = { setValueAtTime() {}, exponentialRampToValueAtTime() {}, setTargetAtTime() {} };
  start = started;
  stop = stopped;
  connect = (next) => next;
  addEventListener() {}
}

beforeAll(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { audioSession: { type: 'auto' } });
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  for (const kind of [
    'Gain',
    'Oscillator',
    'DynamicsCompressor',
    'AudioBufferSource',
    'BiquadFilter',
  ]) {
    vi.stubGlobal(`${kind}Node`, Node);
  }
  wakeAudio();
  vi.advanceTimersByTime(5000);
});
beforeEach(() => void vi.clearAllMocks());

it('plays through the silent switch, and books nothing while audio is interrupted', () => {
  expect(navigator.audioSession.type).toBe('playback');
  context.state = 'interrupted';
  playClick();
  expect(started).not.toHaveBeenCalled();
  context.state = 'running';
  playClick();
  expect(started).toHaveBeenCalledOnce();
});

it('plays a cue however much music is booked', () => {
  playNotes(...Array.from({ length: 100 }, () => ({ wave: 'sine', hertz: 440, seconds: 1 })));
  started.mockClear();
  playClick();
  expect(started).toHaveBeenCalledOnce();
});

it('makes up what a narrower band takes from a burst of noise', () => {
  const burst = { wave: 'noise', hertz: 2000, seconds: 0.1, gain: 0.1 };
  playSound(burst, { ...burst, hertz: 500 }, { ...burst, resonance: 4 });
  const [wide, low, narrow] = rampedTo.mock.calls.map(([peak]) => peak);
  expect([low, narrow]).toEqual([2 * wide, 2 * wide]);
});

it('fades a drone out before it stops', () => {
  const drone = startDrone({ wave: 'sine', hertz: 100 });
  drone.set({ gain: 0.1 });
  drone.stop();
  const [level, , glideSeconds] = glidedTo.mock.lastCall;
  expect(level).toBe(0);
  expect(stopped.mock.lastCall[0]).toBeGreaterThan(5 * glideSeconds);
});

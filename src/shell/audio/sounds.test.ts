import { expect, it, vi } from 'vitest';
import { wakeAudio } from './output';
import { playClick } from './sounds';

it('plays through the silent switch, and books nothing while audio is interrupted', () => {
  const started = vi.fn();
  const context = { state: 'running', currentTime: 0 };
  const parameter = new Proxy({}, { get: () => () => {} });
  class Node {
    gain = parameter;
    frequency = parameter;
    start = started;
    connect = (next) => next;
    stop() {}
    addEventListener() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { audioSession: { type: 'auto' } });
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  ['GainNode', 'OscillatorNode', 'DynamicsCompressorNode'].forEach((name) =>
    vi.stubGlobal(name, Node),
  );
  wakeAudio();
  expect(navigator.audioSession.type).toBe('playback');
  vi.advanceTimersByTime(5000);
  context.state = 'interrupted';
  playClick();
  expect(started).not.toHaveBeenCalled();
  context.state = 'running';
  playClick();
  expect(started).toHaveBeenCalledOnce();
});

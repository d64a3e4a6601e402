import { afterEach, expect, it, vi } from 'vitest';
import { simulation } from '../../../tests/tally/simulation';
import { sealCapture } from '../../core/files/save';
import { Runner } from '../../core/runner';

const workers = vi.hoisted(() => []);
vi.mock('./sealing.worker?worker&inline', () => ({
  default: class extends EventTarget {
    asked = [];
    number = workers.push(this);
    postMessage = (capture) => this.asked.push(capture);
    terminate() {}
  },
}));
afterEach(() => vi.resetModules());

async function sealTwo() {
  const { sealInBackground } = await import('./sealing');
  const runner = new Runner(simulation, { options: { seed: '1' } });
  const saves = [1, 2].map((dice) => {
    runner.send({ dice });
    return { expected: runner.save(), pending: sealInBackground(runner.capture()) };
  });
  return { saves, worker: workers.at(-1) };
}

it('gives each save as it was when captured, though one is hurried past the other', async () => {
  const { saves, worker } = await sealTwo();
  expect(saves[1].pending.finishNow()).toBe(saves[1].expected);
  for (const capture of worker.asked) {
    worker.dispatchEvent(new MessageEvent('message', { data: sealCapture(capture) }));
  }
  for (const { pending, expected } of saves) {
    expect(await pending.ready).toBe(expected);
  }
});

it('saves all the same where workers are forbidden', async () => {
  const { saves, worker } = await sealTwo();
  worker.dispatchEvent(new Event('error'));
  for (const { pending, expected } of saves) {
    expect(await pending.ready).toBe(expected);
  }
});

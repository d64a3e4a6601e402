import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { harness } from '../../tests/tally/harness';
import { simulation } from '../../tests/tally/simulation';
import { playBot } from './bots';
import { readReplay, writeReplay } from './files/replay';
import { verifyRecording } from './playback';
import { Runner } from './runner';

function play(steps) {
  const runner = new Runner(simulation, { options: { seed: '1' } }, { record: true });
  playBot(runner, harness.bots.random('1'), steps);
  return runner;
}

describe('a recording', () => {
  it('includes commands sent after the last step, or before any', () => {
    for (const runner of [play(0), play(600)]) {
      runner.send({ dice: 2 });
      expect(verifyRecording(simulation, runner.recording()).hash).toBe(runner.hash());
    }
  });

  it('can begin in the middle of a game', () => {
    const runner = play(450);
    runner.restartRecording();
    playBot(runner, harness.bots.random('2'), 700);
    expect(verifyRecording(simulation, runner.recording())).toEqual({
      steps: 700,
      hash: runner.hash(),
    });
  });

  it('names the first checked step at which it went astray', () => {
    const recording = play(2000).recording();
    recording.commands = recording.commands.filter(([step]) => step < 700 || step > 720);
    expect(() => verifyRecording(simulation, recording)).toThrow('diverged at step 1200');
  });

  it('catches a save that forgets something, when it reloads on the way', () => {
    const forgetful = { ...simulation, load: (data) => ({ ...data, ticks: 0 }) };
    const recording = play(50).recording();
    expect(verifyRecording(forgetful, recording).steps).toBe(50);
    expect(() => verifyRecording(forgetful, recording, { reloadEvery: 20 })).toThrow('diverged');
  });

  it('is refused by name under other rules', () => {
    const text = writeReplay(simulation, play(5).recording());
    expect(() => readReplay({ ...simulation, rulesVersion: 2 }, text)).toThrow('rulesVersion 1');
  });

  it('still plays in the first released format', () => {
    const frozen = readFileSync(
      new URL('../../tests/frozen/tally/replay-v1.json', import.meta.url),
    );
    expect(verifyRecording(simulation, readReplay(simulation, frozen)).steps).toBe(40);
  });
});

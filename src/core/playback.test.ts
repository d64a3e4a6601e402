import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { harness } from '../../tests/tally/harness';
import { simulation } from '../../tests/tally/simulation';
import { playBot } from './bots';
import { readReplay, writeReplay } from './files/replay';
import { readSave } from './files/save';
import { Playback, verifyRecording } from './playback';
import { MAX_KEYFRAMES } from './recorder';
import { Runner } from './runner';

function play(steps, rules = simulation) {
  const runner = new Runner(rules, { options: { seed: '1' } }, { record: true });
  playBot(runner, harness.bots.random('1'), steps);
  return runner;
}

function playTo(playback, step) {
  while (playback.runner.steps < step) {
    playback.advance();
  }
  return playback.runner;
}

const frozen = (name) => readFileSync(new URL(`../../tests/frozen/tally/${name}`, import.meta.url));

describe('a recording', () => {
  it('includes commands sent after the last step, or before any', () => {
    for (const runner of [play(0), play(600)]) {
      runner.send({ dice: 2 });
      expect(verifyRecording(simulation, runner.recording()).hash).toBe(runner.hash());
    }
  });

  it.each([0, 99, 2300, 2400, 2401, 50_000])(
    'of %i steps has few keyframes, evenly spread, and ends on one',
    (steps) => {
      const runner = play(steps);
      const { keyframes } = runner.recording();
      const gaps = keyframes
        .slice(0, -1)
        .map(([step], index) => step - (keyframes[index - 1]?.[0] ?? 0));
      expect(keyframes.at(-1)).toEqual([steps, runner.save()]);
      expect(keyframes.length).toBeLessThanOrEqual(MAX_KEYFRAMES);
      expect(keyframes.length).toBeGreaterThanOrEqual(Math.min(steps / 100, MAX_KEYFRAMES / 2));
      expect(new Set(gaps).size).toBeLessThanOrEqual(1);
    },
  );

  it('has fewer keyframes when saves are large', () => {
    const bulky = { ...simulation, save: (state) => ({ ...state, bulk: 'x'.repeat(400_000) }) };
    expect(
      play(650, bulky)
        .recording()
        .keyframes.map(([step]) => step),
    ).toEqual([400, 650]);
  });

  it.each([
    [450, 250],
    [50, 0],
  ])('that outgrows its bound after %i steps keeps the last %i', (steps, kept) => {
    const runner = play(steps);
    runner.recorder.trimTo(100, runner.state);
    expect(runner.recorder.span).toMatchObject({ steps: kept, trimmed: true });
    playBot(runner, harness.bots.random('2'), 700);
    expect(verifyRecording(simulation, runner.recording())).toMatchObject({
      steps: kept + 700,
      hash: runner.hash(),
      verified: true,
    });
  });

  it('names the first checked step at which it went astray', () => {
    const recording = play(2000).recording();
    recording.commands = recording.commands.filter(([step]) => step < 700 || step > 720);
    expect(() => verifyRecording(simulation, recording)).toThrow('diverged at step 800');
  });

  it('is not verified with a keyframe that tells another story', () => {
    const recording = play(300).recording();
    recording.keyframes[0][1] = recording.keyframes[1][1];
    expect(() => verifyRecording(simulation, recording)).toThrow('diverged at step 100');
  });

  it('is refused with steps out of order, or past its end', () => {
    const recording = play(300).recording();
    const reread = (change) => () =>
      readReplay(simulation, writeReplay(simulation, { ...recording, ...change }));
    expect(reread({ commands: recording.commands.toReversed() })).toThrow('out of order');
    expect(reread({ steps: 200 })).toThrow('not valid at commands');
  });

  it('catches a save that forgets something, when it reloads on the way', () => {
    const forgetful = { ...simulation, load: (data) => ({ ...data, ticks: 0 }) };
    const recording = play(50).recording();
    expect(verifyRecording(forgetful, recording).steps).toBe(50);
    expect(() => verifyRecording(forgetful, recording, { reloadEvery: 20 })).toThrow('diverged');
  });

  it('can be sought, forward and back, to the state that playing gives', () => {
    const recording = play(1050).recording();
    let playback = new Playback(simulation, recording);
    for (const [step, from] of [
      [730, 700],
      [760, 730],
      [720, 700],
      [1050, 1050],
      [0, 0],
      [40, 0],
    ]) {
      playback = playback.forkNear(step);
      expect(playback.runner.steps).toBe(from);
      expect(playTo(playback, step).hash()).toBe(play(step).hash());
      expect(playback.finished).toBe(step === 1050);
    }
  });
});

describe('a recording under other rules', () => {
  // Five dice are no longer a command, four are refused, and the save has gained a field.
  const later = {
    ...simulation,
    rulesVersion: 2,
    migrations: [(data) => ({ ...data, luck: 7 })],
    commandSchema: z.object({ dice: z.int().max(4) }),
    apply: (state, command, emit) =>
      command.dice === 4 ? { code: 'unlucky' } : simulation.apply(state, command, emit),
    load: (data) => structuredClone(data),
  };
  const original = play(250);
  const recording = readReplay(later, writeReplay(simulation, original.recording()));

  it('skips what is refused, and ends on the truth without claiming to be verified', () => {
    expect(verifyRecording(later, recording)).toEqual({
      steps: 250,
      hash: new Runner(later, { save: original.save() }).hash(),
      verified: false,
      skippedCommands: recording.commands.filter(([, { dice }]) => dice >= 4).length,
    });
  });

  it('drifts between keyframes, and returns to each, migrated', () => {
    const playback = new Playback(later, recording);
    expect(playTo(playback, 99).state.total).toBeLessThan(play(99).state.total);
    expect(playTo(playback, 100).state).toEqual(readSave(later, play(100).save()));
    expect(playback.runner.state.luck).toBe(7);
  });

  it('keeps its state where the new rules made no difference', () => {
    const playback = new Playback({ ...simulation, rulesVersion: 2 }, original.recording());
    const { state } = playback.runner;
    expect(playTo(playback, 250).state).toBe(state);
  });

  it('opens in the first released format, which has no keyframes', () => {
    const verify = (rules) => verifyRecording(rules, readReplay(rules, frozen('replay-v1.json')));
    expect(verify(simulation)).toMatchObject({ steps: 40, verified: true });
    expect(verify(later)).toMatchObject({ steps: 40, verified: false });
  });
});

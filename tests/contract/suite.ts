import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playBot } from '../../src/core/bots';
import { InputError } from '../../src/core/errors';
import { readReplay, writeReplay } from '../../src/core/files/replay';
import { readSave } from '../../src/core/files/save';
import type { AnyHarness } from '../../src/core/harness';
import { verifyRecording } from '../../src/core/playback';
import { createRandom } from '../../src/core/random';
import { Runner } from '../../src/core/runner';
import { mutateBytes, mutateSealed } from '../mutations';

interface ContractSettings {
  /** How long each bot plays. */
  steps: number;
  /** Commands of the right shape, sensible or not. */
  commands: fc.Arbitrary<unknown>;
  /** Other ways to start than the default, by name. */
  variants?: Record<string, (seed: string) => unknown>;
}

const SEED = 'contract';
const RELOADS = 12;
const INVARIANT_CHECKS = 40;
const MUTATIONS = 60;

/** What every game must hold to. */
export function describeContract(harness: AnyHarness, settings: ContractSettings) {
  const starts = { default: (seed) => harness.defaultOptions(seed), ...settings.variants };
  for (const [variant, createOptions] of Object.entries(starts)) {
    describe(`${harness.simulation.id} contract, ${variant}`, () => {
      describeBots(harness, createOptions(SEED), settings);
      describeCommands(harness, createOptions(SEED), settings);
    });
  }
  describe(`${harness.simulation.id} files`, () => {
    describeFiles(harness);
  });
}

function describeBots(harness: AnyHarness, options: unknown, { steps }: ContractSettings) {
  const { simulation } = harness;

  describe.each(['expert', 'random'])('the %s bot', (name) => {
    let played: Runner<unknown, unknown, unknown, unknown> | undefined;

    function play(runner, limit) {
      const checkEvery = Math.ceil(limit / INVARIANT_CHECKS);
      playBot(runner, harness.bots[name](SEED), limit, (step) => {
        if (step % checkEvery === 0) {
          harness.checkInvariants(runner.state);
        }
      });
      return runner;
    }
    const playNew = (limit) => play(new Runner(simulation, { options }, { record: true }), limit);
    const playOnce = () => (played ??= playNew(steps));

    it('makes a recording that replays to the same hash, with reloads on the way', () => {
      const runner = playOnce();
      const recording = readReplay(simulation, writeReplay(simulation, runner.recording()));
      const reloadEvery = Math.ceil(runner.steps / RELOADS);
      expect(recording.commands.length).toBeGreaterThan(0);
      expect(verifyRecording(simulation, recording, { reloadEvery }).hash).toBe(runner.hash());
    });

    it('plays the same way twice', () => {
      const limit = Math.ceil(steps / 4);
      expect(playNew(limit).hash()).toBe(playNew(limit).hash());
    });

    it('plays on from a save as from the state that was saved', () => {
      const save = playOnce().save();
      const loaded = new Runner(simulation, { save });
      expect(loaded.save()).toBe(save);
      expect(() => play(loaded, Math.ceil(steps / 8))).not.toThrow();
    });
  });
}

function describeCommands(
  harness: AnyHarness,
  options: unknown,
  { steps, commands }: ContractSettings,
) {
  const { simulation } = harness;
  const moves = fc.array(fc.tuple(commands, fc.nat(3), fc.boolean()), {
    minLength: 10,
    maxLength: 25,
  });

  it('survives any commands: a rejection changes nothing, and nor does a reload', () => {
    const begun = new Runner(simulation, { options });
    const saves = [begun.save()];
    playBot(begun, harness.bots.expert(SEED), Math.ceil(steps / 4));
    saves.push(begun.save());

    const property = fc.property(fc.constantFrom(0, 1), moves, (saveIndex, list) => {
      const straight = new Runner(simulation, { save: saves[saveIndex] });
      const reloading = new Runner(simulation, { save: saves[saveIndex] });
      for (const [command, wait, reload] of list) {
        const before = straight.hash();
        const rejection = straight.send(structuredClone(command));
        if (rejection) {
          expect(harness.text.explain(rejection, straight.state)).toMatch(/\p{L}/u);
          expect(straight.hash()).toBe(before);
        }
        expect(reloading.send(structuredClone(command))).toEqual(rejection);
        if (reload) {
          reloading.reload();
        }
        for (let step = 0; step < wait; step++) {
          straight.step();
          reloading.step();
        }
        harness.checkInvariants(straight.state);
      }
      expect(reloading.hash()).toBe(straight.hash());
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
}

function describeFiles(harness: AnyHarness) {
  const { simulation } = harness;
  const folder = join(import.meta.dirname, '../frozen', simulation.id);

  function playBriefly() {
    const runner = new Runner(
      simulation,
      { options: harness.defaultOptions(SEED) },
      { record: true },
    );
    playBot(runner, harness.bots.expert(SEED), 20 * (simulation.ticksPerSecond ?? 1));
    return runner;
  }

  it('has a frozen save of every version, and each loads and plays on', () => {
    const names = readdirSync(folder).filter((name) => /^v\d+-.*\.json(\.gz)?$/.test(name));
    for (let version = 1; version <= simulation.migrations.length + 1; version++) {
      expect(names.filter((name) => name.startsWith(`v${version}-`))).not.toEqual([]);
    }
    for (const name of names) {
      const runner = new Runner(simulation, { options: harness.defaultOptions(SEED) });
      runner.state = readSave(simulation, readFileSync(join(folder, name)));
      playBot(runner, harness.bots.random(SEED), 60);
      harness.checkInvariants(runner.state);
    }
  });

  it.each([
    ['bytes', mutateBytes],
    ['values, under a correct checksum', mutateSealed],
  ])('loads or clearly refuses a save or replay with damaged %s', (_, mutate) => {
    const runner = playBriefly();
    const save = runner.save();
    const replay = writeReplay(simulation, runner.recording());
    const random = createRandom(SEED);
    for (let round = 0; round < MUTATIONS; round++) {
      expectLoadsOrRefuses(() => {
        const state = readSave(simulation, mutate(save, random));
        simulation.step(state, () => {});
        harness.text.summarize(state);
      });
      expectLoadsOrRefuses(() => readReplay(simulation, mutate(replay, random)));
    }
  });
}

function expectLoadsOrRefuses(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    expect(error.message).not.toMatch(/Cannot read prop|is not a function|is not iterable/);
  }
}

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playBot } from '../../src/core/bots';
import { InputError } from '../../src/core/errors';
import { readReplay, writeReplay } from '../../src/core/files/replay';
import { readSave, writeSave } from '../../src/core/files/save';
import type { AnyHarness } from '../../src/core/harness';
import { verifyRecording } from '../../src/core/playback';
import { createRandom } from '../../src/core/random';
import { Runner } from '../../src/core/runner';
import { mutateBytes, mutateSealed, reorderKeys } from '../mutations';
import { findBadEdits } from './edited-saves';
import { listStrings, loadRewordedRules, PROSE } from './prose';
import { describeFrozenReplays, readFrozen } from './replays';

interface ContractSettings {
  /** How long each bot plays. */
  steps: number;
  /** Commands of the right shape, sensible or not. */
  commands: fc.Arbitrary<unknown>;
  /** Other ways to start than the default, by name. */
  variants?: Record<string, (seed: string) => unknown>;
  /** How many edits of the expert's save, and of each frozen one, to try. `EDITS=5000` sweeps. */
  edits?: number;
  /** Holds that no sentence is saved or hashed. */
  prose?: {
    /** Strings of the source that look like prose and are not, such as a map drawn in letters. */
    isCode?(text: string): boolean;
    /** For a game whose saves carry their author's text. */
    inSaves?: boolean;
  };
}

const SEED = 'contract';
const RELOADS = 12;
const INVARIANT_CHECKS = 40;
const MUTATIONS = 60;
const SMALL_SAVE_CHARACTERS = 50_000;
const FROZEN_SAVE = /^v\d+-.*\.json(\.gz)?$/;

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
    describeFrozenReplays(harness);
    describeEdits(harness, settings);
    describeProse(harness, settings);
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

    it('makes a recording that replays to the same hash, with its keys reordered and reloads on the way', () => {
      const runner = playOnce();
      const recording = readReplay(
        simulation,
        reorderKeys(writeReplay(simulation, runner.recording()), name === 'expert' ? 1 : -1),
      );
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

    it('plays on in the same way from a save whose keys a tool has reordered', () => {
      const save = playOnce().save();
      const original = new Runner(simulation, { save }, { record: true });
      const recording = play(original, Math.ceil(steps / 8)).recording();
      const start = { save: reorderKeys(save, name === 'expert' ? 1 : -1) };
      expect(verifyRecording(simulation, { ...recording, start }).hash).toBe(original.hash());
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
    const saves = readFrozen(harness, FROZEN_SAVE);
    for (let version = 1; version <= simulation.migrations.length + 1; version++) {
      expect(saves.filter(({ name }) => name.startsWith(`v${version}-`))).not.toEqual([]);
    }
    for (const { bytes } of saves) {
      const runner = new Runner(simulation, { state: readSave(simulation, bytes) });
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

function describeEdits(harness: AnyHarness, { steps, edits }: ContractSettings) {
  const { simulation } = harness;
  const count = Number(process.env.EDITS ?? edits);

  it.runIf(count)(
    'refuses an edited save by name, or plays on and saves again',
    () => {
      const runner = new Runner(simulation, { options: harness.defaultOptions(SEED) });
      playBot(runner, harness.bots.expert(SEED), steps);
      const frozen = readFrozen(harness, FROZEN_SAVE).filter(({ name }) => name.startsWith('v1-'));
      const saves = [
        runner.save(),
        ...frozen.map(({ bytes }) => writeSave(simulation, readSave(simulation, bytes))),
      ];
      // A large save gets fewer, so that each takes about as long.
      const share = (save) => Math.ceil(count * Math.min(1, SMALL_SAVE_CHARACTERS / save.length));
      expect(saves.flatMap((save) => findBadEdits(harness, save, share(save)))).toEqual([]);
    },
    600_000,
  );
}

function describeProse(harness: AnyHarness, { steps, variants, prose }: ContractSettings) {
  const { simulation } = harness;

  it.runIf(prose)(
    'saves no sentence, and gives the same hashes with every sentence reworded',
    async () => {
      const reworded = await loadRewordedRules(simulation.id, prose.isCode ?? (() => false));
      expect(reworded.count).toBeGreaterThan(0);
      const recordings = readFrozen(harness, /^replay-rules-/)
        .map(({ bytes }) => readReplay(simulation, bytes))
        .filter(({ rulesVersion }) => rulesVersion === simulation.rulesVersion);
      for (const createOptions of [harness.defaultOptions, ...Object.values(variants ?? {})]) {
        for (const bot of [harness.bots.expert, harness.bots.random]) {
          const start = { options: createOptions(SEED) };
          const runner = new Runner(simulation, start, { record: true });
          playBot(runner, bot(SEED), steps);
          recordings.push({ ...runner.recording(), start });
        }
      }
      for (const recording of recordings) {
        // What a player typed is theirs.
        const typed = new Set(listStrings([recording.start, recording.commands]));
        const saved = recording.keyframes.flatMap(([, save]) => listStrings(JSON.parse(save)));
        const sentences = new Set(saved.filter((text) => PROSE.test(text) && !typed.has(text)));
        expect.soft(prose.inSaves ? [] : [...sentences]).toEqual([]);
        expect(verifyRecording(reworded.simulation, recording).verified).toBe(true);
      }
    },
  );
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

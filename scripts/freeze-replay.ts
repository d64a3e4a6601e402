/**
 * `npm run freeze -- GAME [--again]` records the expert under today's rules, for the contract suite.
 * `--again` replaces the replay of this `rulesVersion`, which is right only while it is unreleased.
 */

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { findGame } from '../src/cli/catalogue';
import { playBot } from '../src/core/bots';
import { writeReplay } from '../src/core/files/replay';
import { Runner } from '../src/core/runner';

const SEED = 'frozen';
// As far as each game replays in two or three seconds.
const STEPS: Record<string, number> = {
  toastsim: 9000,
  ladder: 300,
  cookgame: 54_000,
  'magical-law': 200_000,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { again: { type: 'boolean' } },
});
const harness = await findGame(positionals[0] ?? '').loadHarness();
const { simulation } = harness;
const { id, rulesVersion } = simulation;
const path = join('tests/frozen', id, `replay-rules-${rulesVersion}.json.gz`);

if (existsSync(path) && !values.again) {
  console.error(
    `${path} exists. Raise rulesVersion or, if ${rulesVersion} is unreleased, pass --again.`,
  );
  process.exit(1);
}

const start = { options: harness.defaultOptions(SEED) };
const runner = new Runner(simulation, start, { record: true });
playBot(runner, harness.bots.expert(SEED), STEPS[id] ?? harness.stepLimit);
const recording = runner.recording();
// From options, it holds the making of a new game too. The hashes do the other keyframes' work.
const lean = { ...recording, start, keyframes: recording.keyframes.slice(-1) };
writeFileSync(path, gzipSync(writeReplay(simulation, lean), { level: 9 }));
console.log(`Froze ${runner.steps} steps in ${path}.`);

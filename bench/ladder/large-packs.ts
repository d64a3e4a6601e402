import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';
import { compilePack } from '../../src/games/ladder/pack/validate/compile-pack';
import { medianMilliseconds, type Figure } from '../figure';
import { importFromRelease } from '../first-release';
import { createPlainPlayer } from './plain-interpreter';
import { generateAgePool } from './pool';

const LARGE = 17_000;
const PLAYTEST = { runs: 90, turns: 300 };
const RELEASE_PLAYTEST = { runs: 3, turns: 300 };
const PLAIN_TURNS = 100;

function measureValidation(pack): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'oddjobs-bench-'));
  const file = join(folder, 'pack.yaml');
  writeFileSync(file, dump(pack, { noRefs: true, flowLevel: 6 }));
  const [ours, release] = ['ours', 'release'].map((reader) =>
    JSON.parse(
      execFileSync(
        process.execPath,
        [...process.execArgv, join(import.meta.dirname, 'validate-once.ts'), reader, file],
        { encoding: 'utf8' },
      ),
    ),
  );
  rmSync(folder, { recursive: true });
  if (!ours.ok || !release.ok) {
    throw new Error('The generated pack does not validate.');
  }
  return [
    {
      name: 'validating 17,000 cards against the first release',
      value: release.time / ours.time,
      unit: 'times',
      atLeast: 3,
    },
    {
      name: 'its peak memory against the first release',
      value: ours.memory / release.memory,
      unit: 'times',
      atMost: 0.5,
    },
  ];
}

export async function measureLargePacks(): Promise<Figure[]> {
  const pack = generateAgePool(LARGE);
  const perTurn = (play, rulebook, settings) =>
    medianMilliseconds(() => play(rulebook, settings), 3) / (settings.runs * settings.turns);
  const small = perTurn(playtest, compilePack(generateAgePool(LARGE / 10)), PLAYTEST);
  const large = perTurn(playtest, compilePack(pack), PLAYTEST);
  const playPlainly = createPlainPlayer(pack);
  const plain = medianMilliseconds(() => playPlainly(PLAIN_TURNS), 3) / PLAIN_TURNS;
  const old = {
    ...(await importFromRelease('games/ladder/harness/playtest/playtest.ts')),
    ...(await importFromRelease('games/ladder/sim/validation/validate.ts')),
  };
  const release = perTurn(old.playtest, old.compilePack(pack), RELEASE_PLAYTEST);
  return [
    {
      name: 'the cost of a turn among ten times the cards, gated by age',
      value: large / small,
      unit: 'times',
      atMost: 10,
    },
    {
      name: 'turns among 17,000 such cards against a plain interpreter',
      value: plain / large,
      unit: 'times',
      atLeast: 30,
    },
    { name: 'the same against the first release', value: release / large, unit: 'times' },
    ...measureValidation(pack),
  ];
}

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { createScratchFolder, projectRoot, startServer } from './command';

const [staging, folder] = [createScratchFolder(), createScratchFolder()];
const installedCommand = join(folder, 'node_modules/.bin/oddjobs');

const CONSUMER = `
import { createMixer } from 'oddjobs/cookgame';
import { validatePack } from 'oddjobs/ladder';

const mixer = createMixer({
  bases: [{ id: 'fluff', name: 'Fluff', baseValue: 10 }],
  additives: [{ id: 'zing', name: 'Zing', cost: 1, baseEffect: 'zesty' }],
  effects: [{ id: 'zesty', name: 'Zesty', multiplier: 1.5, tier: 1, color: '#ffcc00' }],
  rules: [],
});
const value: number = mixer.value(mixer.mix({ baseId: 'fluff', effects: [] }, 'zing'));
const ok: boolean = validatePack({}).ok;
console.log(value, ok);
`;

function run(cwd, command, ...words) {
  return execFileSync(command, words, { cwd, encoding: 'utf8' });
}

/** Packs a copy without scripts, since `prepare` would rebuild dist/ under the other tests. */
function pack() {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(projectRoot, 'package.json')));
  for (const name of manifest.files) {
    cpSync(join(projectRoot, name), join(staging, name), { recursive: true });
  }
  writeFileSync(join(staging, 'package.json'), JSON.stringify(manifest));
  return join(staging, run(staging, 'npm', 'pack', '--silent').trim());
}

describe('the package, installed from its tarball into an empty folder', () => {
  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', pack());
  });

  it('serves the library', async () => {
    const response = await fetch(await startServer(installedCommand));
    expect(await response.text()).toContain('<title>Odd Jobs</title>');
  });

  it('has its bundled packs and the one-file template', () => {
    run(folder, installedCommand, 'ladder', 'build', 'lemonade', '--out', 'game.html');
    expect(existsSync(join(folder, 'game.html'))).toBe(true);
  });

  it('offers both exports, with their types', () => {
    writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
    const compiler = join(projectRoot, 'node_modules/.bin/tsc');
    run(folder, compiler, '--strict', '--module', 'nodenext', 'consumer.ts');
    expect(run(folder, process.execPath, 'consumer.js')).toBe('15 false\n');
  });
});

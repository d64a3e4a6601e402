import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeOutputs } from '../../src/cli/output-files';
import { builtCommand, createScratchFolder, expectRefusal, oddjobs } from './command';

const scratch = createScratchFolder();
const read = (path) => fs.readFileSync(path, 'utf8');

function createFolder(files = {}) {
  const folder = fs.mkdtempSync(join(scratch, 'ünï '));
  for (const [name, content] of Object.entries(files)) {
    fs.writeFileSync(join(folder, name), content);
  }
  return Object.assign((name = '') => `${folder}/${name}`, {
    list: () => fs.readdirSync(folder, { recursive: true }).sort(),
  });
}

describe('writeOutputs', () => {
  const kind = { name: 'a poem', matches: (bytes) => Buffer.from(bytes).includes('poem') };
  const write = (paths, flags = {}) =>
    writeOutputs(
      paths.map((path) => ({ path, kind, content: 'new poem' })),
      flags,
    );

  it('replaces an empty file or its own kind, and anything else only by force', () => {
    const at = createFolder({ empty: '', old: 'old poem', diary: 'Dear diary' });
    expect(() => write([at('old'), at('diary')])).toThrow(
      'diary already exists, and it is not a poem',
    );
    expect(() => write([at('nowhere/../diary')])).toThrow('already exists');
    expect([read(at('old')), read(at('diary'))]).toEqual(['old poem', 'Dear diary']);
    write([at('empty'), at('old')]);
    write([at('diary')], { force: true });
    expect(at.list().map((name) => read(at(name)))).toEqual(Array(3).fill('new poem'));
  });

  it('writes through links, even to a file that is not there yet, and keeps permissions', () => {
    const at = createFolder({ real: 'old poem' });
    fs.chmodSync(at('real'), 0o600);
    fs.symlinkSync('real', at('link'));
    fs.symlinkSync('later', at('dangling'));
    expect(() => write([at('link'), at('real')], { force: true })).toThrow('Two outputs');
    write([at('link'), at('dangling')]);
    expect([read(at('real')), read(at('later'))]).toEqual(['new poem', 'new poem']);
    expect(fs.lstatSync(at('link')).isSymbolicLink()).toBe(true);
    expect(fs.statSync(at('real')).mode & 0o777).toBe(0o600);
  });

  it('respects a read-only file, and names a folder or a circle of links', () => {
    const at = createFolder({ kept: 'old poem' });
    fs.chmodSync(at('kept'), 0o444);
    fs.symlinkSync('circle', at('circle'));
    expect(() => write([at('kept')], { force: true })).toThrow('read-only');
    expect(() => write([at()])).toThrow('it is a folder');
    expect(() => write([at('circle')])).toThrow('lead in a circle');
    expect(read(at('kept'))).toBe('old poem');
  });

  it('leaves what was there when a later file fails', () => {
    const at = createFolder({ old: 'old poem' });
    // The last file can't take the place of the folder that the one before has made.
    expect(() => write([at('old'), at('fresh'), at('a/b/c'), at('a')])).toThrow("Can't write");
    expect([at.list(), read(at('old'))]).toEqual([['old'], 'old poem']);
  });
});

describe('each command', () => {
  it('keeps its inputs, and the files of other games and kinds', () => {
    const at = createFolder({ 'notes.txt': 'Mine' });
    const run = (game, ...words) => oddjobs('run', game, '--steps', '1', ...words);
    const [save, pack] = [at('save.json'), at('tale/pack.yaml')];
    run('magical-law', '--save', save);
    oddjobs('ladder', 'new', at('tale'));
    const before = [read(save), read(pack)];

    expectRefusal(run('toastsim', '--save', save), 1, 'not a save of toastsim');
    expectRefusal(run('magical-law', '--load', save, '--record', save), 1, 'not a replay');
    expectRefusal(run('ladder', '--pack', pack, '--record', pack), 1, 'pack.yaml already exists');
    expectRefusal(run('toastsim', '--save', at('a'), '--record', at('./a')), 2, 'Two outputs');
    expectRefusal(oddjobs('ladder', 'build', pack, '--out', at('notes.txt')), 1, '--force');
    expect([read(save), read(pack), read(at('notes.txt'))]).toEqual([...before, 'Mine']);

    expect(run('magical-law', '--load', save, '--save', save).status).toBe(0);
    expect(oddjobs('ladder', 'build', pack, '--out', at('notes.txt'), '--force').status).toBe(0);
    expect(oddjobs('ladder', 'build', pack, '--out', at('notes.txt')).status).toBe(0);
  });

  it.runIf(fs.existsSync('/dev/full'))('names a full standard output', () => {
    const stdio = ['ignore', fs.openSync('/dev/full', 'w'), 'pipe'];
    const result = spawnSync(process.execPath, [builtCommand, '--version'], {
      stdio,
      encoding: 'utf8',
    });
    expectRefusal(result, 1, 'the disk is full');
    fs.closeSync(stdio[1]);
  });
});

describe('export-site', () => {
  it.each(['index.html', 'icon.svg', 'sw.js'])(
    "keeps another site's %s, and adds nothing",
    (name) => {
      const at = createFolder({ [name]: 'Mine' });
      expectRefusal(oddjobs('export-site', at()), 1, `${name} already exists`);
      expect([at.list(), read(at(name))]).toEqual([[name], 'Mine']);
    },
  );

  it('updates an earlier export, but for a file that its owner has changed', () => {
    const md5 = (text) => createHash('md5').update(text).digest('hex');
    const at = createFolder({
      'index.html': 'An older front page',
      'sw.js': `[{url:"index.html",revision:"${md5('An older front page')}"},{url:"ladder/template.html"}]`,
      CNAME: 'games.example',
    });
    expect(oddjobs('export-site', at()).status).toBe(0);
    expect(at.list()).toEqual(expect.arrayContaining(['CNAME', 'toastsim/index.html']));

    // The next release will know this export's files in the same way.
    const pages = at.list().filter((name) => /^(?!assets|sw\.js).*\./.test(name));
    const listed = (name) => read(at('sw.js')).includes(md5(fs.readFileSync(at(name))));
    expect(pages.filter((name) => !listed(name))).toEqual([]);
    expect(read(at('sw.js'))).toContain('ladder/template.html');

    fs.writeFileSync(at('icon.svg'), 'My own icon');
    expectRefusal(oddjobs('export-site', at()), 1, 'icon.svg already exists');
    expect(oddjobs('export-site', at(), '--force').status).toBe(0);
  });
});

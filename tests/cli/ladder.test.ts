import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { embedPack } from '../../src/games/ladder/pack/one-file';
import { createFixture, packOf } from '../ladder/fixture';
import { builtCommand, createScratchFolder, expectRefusal, oddjobs, projectRoot } from './command';

const folder = createScratchFolder();

function write(name: string, content: string) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const json = write('fixture.json', JSON.stringify(createFixture()));
const broken = write(
  'broken.yaml',
  stringify(createFixture()).replace('money add -30', 'mony add -30'),
);

describe('oddjobs ladder validate', () => {
  it('exits with 1 on an error, and gives its line', () => {
    const { status, json: read } = oddjobs('ladder', 'validate', broken, '--json');
    const line =
      readFileSync(broken, 'utf8')
        .split('\n')
        .findIndex((text) => text.includes('mony')) + 1;
    expect(status).toBe(1);
    expect(read()).toMatchObject({
      ok: false,
      problems: [
        {
          severity: 'error',
          code: 'undeclared-path',
          path: 'events[0].options[2].effects[0]',
          line,
        },
      ],
    });
    expect(oddjobs('ladder', 'validate', broken).stdout).toContain(`broken.yaml:${line}:`);
  });

  it.each([
    ['a missing file', () => join(folder, 'nothing'), 'corporateladder'],
    [
      'one file of a folder',
      () => join(projectRoot, 'packs/lemonade/pack.yaml'),
      'Name its folder',
    ],
    ['a module that throws', () => write('throws.mjs', 'throw new Error("oops")'), 'oops'],
    [
      'a module with no default export',
      () => write('bare.mjs', 'export const a = 1'),
      'default export',
    ],
  ])('names %s', (_, make, words) => {
    const { status, json: read } = oddjobs('ladder', 'validate', make(), '--json');
    expect([status, read().problems[0].message]).toEqual([1, expect.stringContaining(words)]);
  });

  it.each([
    ['loads', `export default ${JSON.stringify(createFixture())}`, true],
    ['throws', 'throw new Error("oops")', false],
  ])('sends what a module prints before it %s to standard error', (name, ending, ok) => {
    const chatter = 'console.log("one"); await null; process.stdout.write("two\\n");';
    const result = oddjobs(
      'ladder',
      'validate',
      write(`loud-${name}.mjs`, chatter + ending),
      '--json',
    );
    expect(result.json().ok).toBe(ok);
    expect(result.stderr).toContain('one\ntwo\n');
  });
});

describe('oddjobs run ladder --pack', () => {
  const run = (...words: string[]) => oddjobs('run', 'ladder', ...words, '--json');

  it('plays the same from JSON, YAML and a module', () => {
    const packs = [
      json,
      write('fixture.yml', stringify(createFixture())),
      write('fixture.cjs', `module.exports = ${JSON.stringify(createFixture())}`),
      write('fixture.mjs', `export default ${JSON.stringify(createFixture())}`),
    ];
    const [first, ...others] = packs.map((pack) => run('--pack', pack).json());
    expect(first).toMatchObject({ finished: true, summary: { stage: 'high' } });
    expect(others).toEqual([first, first, first]);
  });

  it('refuses a pack with errors, and shows them', () => {
    const { status, stderr } = oddjobs('run', 'ladder', '--pack', broken);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Did you mean "money"?')]);
  });

  it('opens a save alone, under a later pack, and never under another', () => {
    const save = join(folder, 'save.json');
    const { hash } = run('--pack', json, '--bot', 'random', '--steps', '12', '--save', save).json();
    expect(oddjobs('inspect', save, '--json').json().hash).toBe(hash);
    const later = write(
      'later.json',
      JSON.stringify(createFixture()).replaceAll('"work"', '"toil"'),
    );
    const upgraded = run('--pack', later, '--load', save, '--bot', 'random', '--steps', '5');
    expect(upgraded.json().summary.turn).toBe(18);
    expect(upgraded.stderr).toContain('The event "work" was removed.');
    expect(run('--pack', 'lemonade', '--load', save).json().error).toContain(
      'of the pack "fixture"',
    );
  });
});

it('keeps a save that an older copy of its pack would take a stat from', () => {
  const save = join(folder, 'newer.json');
  const pack = createFixture();
  const newer = write(
    'newer-pack.json',
    JSON.stringify({ ...pack, state: { ...pack.state, luck: { initial: 7 } } }),
  );
  oddjobs('run', 'ladder', '--pack', newer, '--steps', '3', '--save', save);
  const before = readFileSync(save, 'utf8');
  const { stderr } = oddjobs('run', 'ladder', '--pack', json, '--load', save, '--save', save);
  expect(stderr).toMatch(/"luck" was removed[^]*kept as/);
  expect(readFileSync(join(folder, 'newer.before-pack-change.json'), 'utf8')).toBe(before);
});

it('exports a sheet that is the same pack, and never over edits or into the pack', () => {
  const team = join(folder, 'team');
  const words = ['ladder', 'export', json, '--out', join(team, 'events.csv')];
  expect(oddjobs(...words, '--rest', join(team, 'pack.yaml')).status).toBe(0);
  const summaryOf = (pack) => oddjobs('run', 'ladder', '--pack', pack, '--json').json().summary;
  expect(summaryOf(team)).toEqual(summaryOf(json));
  writeFileSync(join(team, 'events.csv'), 'event,label\nmine,Mine');
  expect(oddjobs(...words).status).toBe(1);
  expect(oddjobs('ladder', 'export', team, '--out', join(team, 'again.xlsx')).status).toBe(2);
});

it('groups a warning that comes many times', () => {
  const pack = packOf([{}, ...Array(50).fill({ weight: 0 })]);
  const lines = oddjobs(
    'ladder',
    'validate',
    write('many.json', JSON.stringify(pack)),
  ).stdout.split('\n');
  expect(lines[8]).toContain('42 more warnings of this kind');
});

it("plays a life to its end in the terminal, in the player's name, and remembers it", () => {
  const memory = join(folder, 'memory.json');
  const words = [
    builtCommand,
    'ladder',
    'play',
    join(projectRoot, 'examples/una-vida'),
    '--name',
    'Inés',
    '--memory',
    memory,
    '--seed',
    'a',
  ];
  const live = () =>
    spawnSync(process.execPath, words, { input: '１\n2\n4\n'.repeat(60), encoding: 'utf8' }).stdout;
  expect(live()).toMatch(/Capítulo 1 [^]*Algo que declarar[^]*Inés: /);
  expect(live()).toContain('La última se llamaba Inés');
});

it('keeps a memory over another file only with --force, as its refusal says', () => {
  const memory = join(folder, 'notes.txt');
  writeFileSync(memory, 'mine');
  const words = [builtCommand, 'ladder', 'play', join(projectRoot, 'examples/sea-wall')];
  const play = (...flags) =>
    spawnSync(process.execPath, [...words, '--memory', memory, ...flags], {
      input: '1\n',
      encoding: 'utf8',
    });
  expectRefusal(play(), 1, 'pass --force');
  expect(readFileSync(memory, 'utf8')).toBe('mine');
  expect(play('--force').status).toBe(0);
  expect(JSON.parse(readFileSync(memory, 'utf8')).carried.careers).toBe(1);
});

it('starts a pack that validates, and will not start it twice', () => {
  const pack = join(folder, 'my pack');
  expect(oddjobs('ladder', 'new', pack).status).toBe(0);
  expect(oddjobs('ladder', 'validate', pack, '--json').json()).toEqual({ ok: true, problems: [] });
  expect(readFileSync(join(pack, 'pack.yaml'), 'utf8')).toContain('$schema=./pack.schema.json');
  expect(
    JSON.parse(readFileSync(join(pack, 'pack.schema.json'), 'utf8')).properties,
  ).toHaveProperty('events');
  expect(oddjobs('ladder', 'new', pack).status).toBe(1);
});

it('starts no pack where it would overwrite a file', () => {
  const place = join(folder, 'taken');
  mkdirSync(place);
  writeFileSync(join(place, 'pack.schema.json'), 'mine');
  expect(oddjobs('ladder', 'new', place).status).toBe(1);
  expect(readFileSync(join(place, 'pack.schema.json'), 'utf8')).toBe('mine');
});

it('playtests for the turns asked', () => {
  const report = oddjobs(
    'ladder',
    'playtest',
    json,
    '--runs',
    '9',
    '--turns',
    '50',
    '--json',
  ).json();
  expect(report).toMatchObject({ runs: 9, turns: 450, unseen: [] });
  expect(Object.keys(report.events)).toEqual(['work', 'oath', 'dice', 'promotion']);
});

it('builds the pack into the player', () => {
  const out = join(folder, 'game.html');
  const template = readFileSync(join(projectRoot, 'dist/site/ladder/template.html'), 'utf8');
  oddjobs('ladder', 'build', json, '--out', out);
  const [built, expected] = [readFileSync(out, 'utf8'), embedPack(template, createFixture())];
  expect(built.length).toBe(expected.length);
  expect(JSON.parse(/id="pack">(.*?)<\/script>/.exec(built)[1])).toEqual(createFixture());
});

it('plays in the terminal until the input ends, and then tells the story', () => {
  const words = [builtCommand, 'ladder', 'play', json, '--seed', 'a'];
  const { status, stdout } = spawnSync(process.execPath, words, {
    input: '1\nwhat\n1\r\ns\n',
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Day 1[^]*Day 2[^]*Type the number[^]*Day 3[^]*Money \S+[^]*Sam: Still climbing/,
  );
});

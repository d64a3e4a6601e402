import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { enumerateBest, randomTable } from '../cookgame/tables';
import { createScratchFolder, oddjobs } from './command';

const folder = createScratchFolder();
const table = randomTable('cli', { additives: 5, effects: 40, rulesEach: 20 });

function tableFile(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

describe('oddjobs cookgame', () => {
  it('mixes with the game’s own table', () => {
    const result = oddjobs('cookgame', 'mix', 'mumblemoss', 'bubble-pips', 'spare-boing', '--json');
    expect(result.json()).toEqual({ effects: ['floaty', 'bouncy'], value: 14 });
  });

  it('finds the best recipe of a table saved by Windows, which then mixes to the same', () => {
    const file = tableFile(
      'good.json',
      Buffer.from(`\uFEFF${JSON.stringify(table)}\r\n`, 'utf16le'),
    );
    const { additives, ...best } = oddjobs(
      'cookgame',
      'best',
      'base',
      '--depth',
      '4',
      '--table',
      file,
      '--json',
    ).json();
    expect(best.value).toBe(enumerateBest(table, 4));
    expect(
      oddjobs('cookgame', 'mix', 'base', ...additives, '--table', file, '--json').json(),
    ).toEqual(best);
  });

  it('tells bad input from wrong usage', () => {
    const file = tableFile('bad.json', JSON.stringify({ ...table, effects: [] }));
    expect(oddjobs('cookgame', 'mix', 'base', '--table', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('additives[0] ("a0")'),
    });
    expect(oddjobs('cookgame', 'best', 'mumblemoss', '--depth', '-1').status).toBe(2);
  });
});

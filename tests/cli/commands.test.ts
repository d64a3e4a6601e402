import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { builtCommand, createScratchFolder, expectRefusal, oddjobs, startServer } from './command';

const GAMES = ['toastsim', 'ladder', 'cookgame', 'magical-law'];
const scratch = createScratchFolder();

describe.each(GAMES)('%s', (game) => {
  it('runs, saves, inspects, replays and plays on, all to the same hash', () => {
    const [save, replay] = [join(scratch, `${game}.json`), join(scratch, `${game}-replay.json`)];
    const run = oddjobs(
      'run',
      game,
      '--steps',
      '25',
      '--save',
      save,
      '--record',
      replay,
      '--json',
    ).json();
    expect(run).toMatchObject({ steps: 25, finished: false });
    const { hash, summary } = run;
    expect(oddjobs('inspect', save, '--json').json()).toMatchObject({ game, hash, summary });
    expect(oddjobs('replay', replay, '--reload-every', '7', '--json').json()).toEqual({
      steps: 25,
      hash,
      verified: true,
      skippedCommands: 0,
    });
    expect(oddjobs('run', game, '--load', save, '--steps', '0', '--json').json().hash).toBe(hash);
  });
});

describe('refusals', () => {
  it.each([
    ['unknown command', ['rnu']],
    ['no game "chess"', ['run', 'chess']],
    ['no bot "psychic"', ['run', 'toastsim', '--bot', 'psychic']],
    ['whole number', ['run', 'toastsim', '--steps', 'many']],
    ['does not apply', ['run', 'toastsim', '--pack', 'wildwest']],
    ['no experiment "taste"', ['measure', 'toastsim', 'taste']],
    ['no parameter "braed"', ['measure', 'toastsim', 'browning', 'braed=white']],
    ['not valid at seconds', ['measure', 'toastsim', 'browning', 'seconds=soon']],
    ['--save needs a value', ['run', 'toastsim', '--steps', '1', '--save', '--json']],
    ['--out needs a value', ['ladder', 'build', 'lemonade', '--out', '--jsno']],
    ["can't be used with --load", ['run', 'magical-law', '--mode', 'short', '--load', 'a.json']],
    ['Name the folder', ['export-site', '']],
    ['missing required argument', ['ladder', 'validate']],
  ])('wrong usage exits with 2: %s', (cause, words) => {
    expectRefusal(oddjobs(...words), 2, cause);
  });

  it('bad input exits with 1, names its cause and replaces nothing', () => {
    const [good, bad] = [join(scratch, 'good.json'), join(scratch, 'bad.json')];
    oddjobs('run', 'toastsim', '--steps', '1', '--save', good);
    const text = readFileSync(good, 'utf8');
    writeFileSync(bad, text + text);
    expectRefusal(oddjobs('run', 'toastsim', '--load', bad, '--save', good), 1, 'doubled');
    expectRefusal(oddjobs('run', 'cookgame', '--load', good, '--save', good), 1, 'another game');
    expectRefusal(oddjobs('replay', good), 1, 'is a save, not a replay');
    expectRefusal(oddjobs('inspect', scratch), 1, 'it is a folder');
    expect(oddjobs('inspect', join(scratch, 'none'), '--json').json().error).toContain(
      'no such file',
    );
    expect(readFileSync(good, 'utf8')).toBe(text);
  });
});

describe('the site', () => {
  it('is served with every game at its route, and a busy port says why it will not move', async () => {
    const url = await startServer(builtCommand);
    for (const game of GAMES) {
      const response = await fetch(`${url}${game}?watch=expert`);
      expect([response.status, response.url]).toEqual([200, `${url}${game}/?watch=expert`]);
    }
    expect((await fetch(`${url}chess/`)).status).toBe(404);
    expectRefusal(oddjobs('--port', new URL(url).port, '--no-open'), 1, 'keeps saves by address');
  });
});

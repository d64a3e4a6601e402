import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ratio, type Figure } from './figure';
import { buildRelease } from './first-release';

const ROUNDS = 7;

/** Commands that do little, so that starting is most of their time. Both read 0.1's files. */
export async function measure(): Promise<Figure[]> {
  const release = buildRelease();
  const commands = [
    '--version',
    'inspect tests/frozen/cookgame/v1-late.json',
    'inspect tests/frozen/magical-law/v1-early.json',
    'run toastsim --steps 1',
    'ladder validate packs/lemonade',
  ];
  const running = (dist: string, words: string) => () => {
    const program = join(dist, 'node/cli.js');
    execFileSync(process.execPath, [program, ...words.split(' ')], { cwd: join(release, '..') });
  };
  return commands.map((words) => ({
    name: `oddjobs ${words}, against 0.1`,
    value: ratio(
      running(join(import.meta.dirname, '../dist'), words),
      running(release, words),
      ROUNDS,
    ),
    unit: 'times',
  }));
}

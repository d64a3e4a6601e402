import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { builtCommand, createScratchFolder, projectRoot } from './command';

const folder = createScratchFolder();

it("runs the commands in the author's guide, and ends with a game", () => {
  const guide = readFileSync(join(projectRoot, 'docs/ladder-authors.md'), 'utf8');
  for (const line of /^```sh\n([^]*?)\n```$/m.exec(guide)[1].split('\n')) {
    const [, ...words] = line.split(' ');
    const { status, stderr } = spawnSync(process.execPath, [builtCommand, ...words], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
  expect(readFileSync(join(folder, 'my-story.html'), 'utf8')).toContain('Aunt Vi');
});

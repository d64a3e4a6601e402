import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const FIRST_RELEASE = 'f3efa4c';
const ROOT = join(import.meta.dirname, '..');
// Inside the project, where its imports of packages resolve.
const FOLDER = join(ROOT, 'test-results', `release-${FIRST_RELEASE}`);

/** A module of the first release, as a yardstick. `path` is under its `src/`. */
export function importFromRelease(path: string) {
  if (!existsSync(join(FOLDER, 'src'))) {
    const input = execFileSync('git', ['archive', FIRST_RELEASE, 'src'], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: FOLDER, input });
  }
  return import(join(FOLDER, 'src', path));
}

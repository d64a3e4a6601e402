import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const FIRST_RELEASE = 'f3efa4c';
const ROOT = join(import.meta.dirname, '..');
// Inside the project, where its imports of packages resolve even before it has its own.
const FOLDER =
  process.env.ODDJOBS_RELEASE ?? join(ROOT, 'test-results', `release-${FIRST_RELEASE}`);

function checkOut(): void {
  if (!existsSync(join(FOLDER, 'package.json'))) {
    const input = execFileSync('git', ['archive', FIRST_RELEASE], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: FOLDER, input });
  }
}

/** A module of the first release, as a yardstick. `path` is under its `src/`. */
export function importFromRelease(path: string) {
  checkOut();
  return import(join(FOLDER, 'src', path));
}

/** The first release's `dist/`, built with its own packages. ODDJOBS_RELEASE names a copy to reuse. */
export function buildRelease(): string {
  checkOut();
  if (!existsSync(join(FOLDER, 'dist/node/cli.js'))) {
    execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: FOLDER });
  }
  return join(FOLDER, 'dist');
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { packageRoot } from './package-root';

/** The folder of the built library. */
export function findSite(): string {
  const folder = join(packageRoot, 'dist', 'site');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new InputError('The library is not built yet. Run "npm run build" first.');
  }
  return folder;
}

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { JSON_HELP, printResult, UsageError, type OutputFlags } from '../output';
import { FORCE_HELP, writeOutputs, type ForceFlag, type OutputKind } from '../output-files';
import { findSite } from '../site';

const WORKER = 'sw.js';
const HASHED_FOLDER = 'assets';

export function createExportSiteCommand(): Command {
  return new Command('export-site')
    .description('write the library as a static site, which works under any subpath')
    .argument('<folder>')
    .option('--force', FORCE_HELP)
    .option('--json', JSON_HELP)
    .action(exportSite);
}

function exportSite(target: string, flags: OutputFlags & ForceFlag): void {
  if (target.trim() === '') {
    throw new UsageError('Name the folder to write, such as public/games.');
  }
  const site = findSite();
  const folder = resolve(target);
  const inventory = readInventory(folder);
  // File by file, because Node's recursive copy does nothing for a non-ASCII path on Windows.
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(site, name)).isFile())
    .map((name) => {
      const content = readFileSync(join(site, name));
      return { path: join(folder, name), content, kind: siteFile(name, content, inventory) };
    });
  writeOutputs(files, flags);
  printResult(flags, { folder }, `The site is in ${folder}. Any static host can serve it.`);
}

/** The service worker of an earlier export, which lists every file of it with its MD5. */
function readInventory(folder: string): Buffer | null {
  try {
    const worker = readFileSync(join(folder, WORKER));
    return worker.includes('ladder/template.html') ? worker : null;
  } catch {
    return null;
  }
}

function siteFile(name: string, content: Buffer, inventory: Buffer | null): OutputKind {
  return {
    name: 'a file of an earlier export of Odd Jobs',
    matches: (existing) =>
      content.equals(existing) ||
      (inventory !== null &&
        (name === WORKER ||
          name.startsWith(HASHED_FOLDER) ||
          inventory.includes(createHash('md5').update(existing).digest('hex')))),
  };
}

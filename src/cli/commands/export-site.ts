import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../core/errors';
import { describeFileError } from '../files';
import { JSON_HELP, printResult, type OutputFlags } from '../output';
import { findSite } from '../site';

export function createExportSiteCommand(): Command {
  return new Command('export-site')
    .description('write the library as a static site, which works under any subpath')
    .argument('<folder>')
    .option('--json', JSON_HELP)
    .action(exportSite);
}

function exportSite(target: string, flags: OutputFlags): void {
  const site = findSite();
  const folder = resolve(target);
  const frontPage = join(folder, 'index.html');
  if (existsSync(frontPage) && !readFileSync(frontPage, 'utf8').includes('<title>Odd Jobs')) {
    throw new InputError(`${frontPage} is another site's front page. Choose a folder of its own.`);
  }
  try {
    cpSync(site, folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Can't write to ${target}: ${describeFileError(error)}.`);
  }
  printResult(flags, { folder }, `The site is in ${folder}. Any static host can serve it.`);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedPack } from '../../../games/ladder/pack/one-file';
import { writeOutputFile } from '../../files';
import { printResult, UsageError, type OutputFlags } from '../../output';
import { findSite } from '../../site';
import { openPack } from './packs';

export async function build(packName: string, flags: OutputFlags & { out: string }): Promise<void> {
  if (/\.(ya?ml|json|[cm]?js)$/i.test(flags.out)) {
    throw new UsageError(`--out names the HTML file to write, and ${flags.out} looks like a pack.`);
  }
  const { pack, title } = await openPack(packName);
  const html = embedPack(readFileSync(join(findSite(), 'ladder', 'template.html'), 'utf8'), pack);
  writeOutputFile(flags.out, html);
  const bytes = Buffer.byteLength(html);
  const text = `Wrote ${flags.out} (${Math.ceil(bytes / 1000)} kB). Open it in a browser to play ${title}.`;
  printResult(flags, { out: flags.out, bytes }, text);
}

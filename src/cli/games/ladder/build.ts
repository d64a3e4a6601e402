import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedPack } from '../../../games/ladder/pack/one-file';
import { requireRulebook } from '../../../games/ladder/pack/validate/compile-pack';
import { printResult, UsageError, type OutputFlags } from '../../output';
import { writeOutputs, type ForceFlag, type OutputKind } from '../../output-files';
import { findSite } from '../../site';
import { readPack } from './packs';

const ONE_FILE_GAME: OutputKind = {
  name: 'a game that this command built',
  matches: (existing) =>
    Buffer.from(existing).includes('Made with The Ladder, from Odd Jobs (MIT)'),
};

export async function build(
  packName: string,
  flags: OutputFlags & ForceFlag & { out: string },
): Promise<void> {
  if (/\.(ya?ml|json|csv|tsv|xlsx|[cm]?js)$/i.test(flags.out)) {
    throw new UsageError(`--out names the HTML file to write, and ${flags.out} looks like a pack.`);
  }
  const checked = await readPack(packName);
  const { pack, title } = requireRulebook(checked);
  const html = embedPack(
    readFileSync(join(findSite(), 'ladder', 'template.html'), 'utf8'),
    pack,
    checked.media,
  );
  writeOutputs([{ path: flags.out, content: html, kind: ONE_FILE_GAME }], flags);
  const bytes = Buffer.byteLength(html);
  const text = `Wrote ${flags.out} (${Math.ceil(bytes / 1000)} kB). Open it in a browser to play ${title}.`;
  printResult(flags, { out: flags.out, bytes }, text);
}

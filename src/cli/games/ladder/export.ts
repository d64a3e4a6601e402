import { existsSync, realpathSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative, resolve, sep } from 'node:path';
import { dump } from 'js-yaml';
import { formatCount } from '../../../core/format';
import { isPackFileName } from '../../../games/ladder/pack/read/names';
import { writeSheet, type SheetFormat } from '../../../games/ladder/pack/sheets/export';
import { printResult, UsageError, type OutputFlags } from '../../output';
import { writeOutputs, type ForceFlag, type OutputFile } from '../../output-files';
import { openPack } from './packs';

const FORMATS: SheetFormat[] = ['csv', 'tsv', 'xlsx'];

interface Flags extends OutputFlags, ForceFlag {
  out: string;
  rest?: string;
}

export async function exportSheet(packName: string, flags: Flags): Promise<void> {
  const { out, rest } = flags;
  const format = FORMATS.find((each) => `.${each}` === extname(out).toLowerCase());
  if (!format) {
    throw new UsageError(
      `--out names the spreadsheet to write, which ends in .csv, .tsv or .xlsx.`,
    );
  }
  const inside = [out, rest].find((path) => path !== undefined && joinsPack(path, packName));
  if (inside) {
    throw new UsageError(
      `${inside} would be part of the pack, which would then hold everything twice. Write it outside ${packName}.`,
    );
  }
  const rulebook = await openPack(packName);
  const { events, media: _, ...others } = rulebook.pack;
  const files = [
    toOutput(out, writeSheet(rulebook, format)),
    ...(rest === undefined ? [] : [toOutput(rest, dump(others, { noRefs: true }))]),
  ];
  writeOutputs(files, flags);
  const advice =
    rest === undefined
      ? "Put it in a pack's folder, in place of the events there."
      : `With ${rest} beside it, and any pictures and sounds, it is the whole pack.`;
  const rows = events.reduce((sum, { options }) => sum + options.length, 0);
  printResult(
    flags,
    { out, events: events.length, rows },
    `Wrote ${formatCount(events.length, 'event')} to ${out}. ${advice}`,
  );
}

/** An earlier export is there to be edited, so it is replaced unasked only while it has not been. */
function toOutput(path: string, content: Uint8Array | string): OutputFile {
  return {
    path,
    content,
    kind: {
      name: 'this same export',
      matches: (existing) => Buffer.from(content).equals(existing),
    },
  };
}

function joinsPack(path: string, packName: string): boolean {
  const folder = dirname(resolve(path));
  if (!existsSync(packName)) {
    return false;
  }
  const real = existsSync(folder)
    ? resolve(realpathSync(folder), relative(folder, resolve(path)))
    : resolve(path);
  const inner = relative(realpathSync(packName), real);
  return inner === '' || (!isAbsolute(inner) && isPackFileName(inner.replaceAll(sep, '/')));
}

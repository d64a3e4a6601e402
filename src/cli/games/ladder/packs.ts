import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeError } from '../../../core/errors';
import { packText } from '../../../games/ladder/pack/cache';
import { searchFiles, type MediaSource } from '../../../games/ladder/pack/media';
import {
  isMediaFileName,
  isPackFileName,
  isSheetFileName,
  isSkippedName,
} from '../../../games/ladder/pack/read/names';
import { readPackFiles, refusePack } from '../../../games/ladder/pack/read/read';
import { MAX_ZIP_BYTES } from '../../../games/ladder/content/limits';
import type { PackFile } from '../../../games/ladder/pack/read/unwrap';
import type { Rulebook } from '../../../games/ladder/pack/rulebook';
import { TOO_LARGE } from '../../../games/ladder/pack/validate/size';
import { requireRulebook } from '../../../games/ladder/pack/validate/compile-pack';
import { checkPack, type CheckedPack } from '../../../games/ladder/pack/validate/validate';
import { loadLanguage } from '../../../games/ladder/text/language';
import { describeFileError, readInputFile } from '../../files';
import { packageRoot } from '../../package-root';

const BUNDLED_FOLDER = join(packageRoot, 'packs');

export function listBundledIds(): string[] {
  const entries = readdirSync(BUNDLED_FOLDER, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** A file or folder of that name comes first, as it would for any other command. */
function namesBundled(name: string): boolean {
  return listBundledIds().includes(name) && !(existsSync(name) && holdsPack(name));
}

export function holdsPack(path: string): boolean {
  return (
    !statSync(path).isDirectory() || listPackFiles(path).some((name) => !isSheetFileName(name))
  );
}

const bundledPacks = new Map<string, CheckedPack>();

function readBundledPack(id: string): CheckedPack {
  const checked = bundledPacks.get(id) ?? readPath(join(BUNDLED_FOLDER, id));
  bundledPacks.set(id, checked);
  return checked;
}

export function openBundledPack(id: string): Rulebook {
  return requireRulebook(readBundledPack(id));
}

/** Wherever it was read from. An author's changed copy is not, and its saves must stay its own. */
export function isBundled(rulebook: Rulebook): boolean {
  const { id } = rulebook.pack;
  return listBundledIds().includes(id) && packText(openBundledPack(id)) === packText(rulebook);
}

/** Reads and validates what a PACK argument names. Whatever is wrong comes back as a problem. */
export async function readPack(name: string): Promise<CheckedPack> {
  if (namesBundled(name)) {
    return readBundledPack(name);
  }
  if (!existsSync(name)) {
    const message = `There is no such file or folder. The bundled packs are: ${listBundledIds().join(', ')}.`;
    return refusePack('unreadable', message, name);
  }
  return /\.[cm]?js$/i.test(name) ? readModule(name) : explainPart(name, readPath(name));
}

/** One file of a folder lacks what the others declare, and a list of all that would mislead. */
function explainPart(path: string, checked: CheckedPack): CheckedPack {
  const lacksBasics = checked.problems.some(
    (problem) => problem.code === 'missing-field' && /^(id|events)$/.test(problem.path),
  );
  const folder = dirname(path);
  const isPart =
    lacksBasics &&
    statSync(path).isFile() &&
    readdirSync(folder).some((name) => /^pack\.(json|ya?ml)$/i.test(name)) &&
    readPath(folder).ok;
  return isPart
    ? refusePack(
        'unreadable',
        `This is one file of a larger pack. Name its folder: ${folder}`,
        path,
      )
    : checked;
}

/** The pack, ready to play in its language, or an `InputError` that lists its errors. */
export async function openPack(name: string): Promise<Rulebook> {
  const rulebook = requireRulebook(await readPack(name));
  await loadLanguage(rulebook);
  return rulebook;
}

function readPath(path: string): CheckedPack {
  try {
    const isFolder = statSync(path).isDirectory();
    const files = (isFolder ? listPackFiles(path) : [path]).map(openFile);
    if (/\.zip$/i.test(path) && !isFolder) {
      return statSync(path).size > MAX_ZIP_BYTES
        ? refusePack('too-large', TOO_LARGE, path)
        : readPackFiles(files);
    }
    return readPackFiles(files, searchFolder(isFolder ? path : dirname(path)));
  } catch (error) {
    return refusePack('unreadable', `It can't be read: ${describeFileError(error)}.`, path);
  }
}

/** It is read when its content is first wanted, by which time its size has been judged. */
function openFile(path: string): PackFile {
  let bytes: Uint8Array | undefined;
  return {
    name: path.replaceAll(sep, '/'),
    size: statSync(path).size,
    get content(): Uint8Array {
      return (bytes ??= readInputFile(path));
    },
  };
}

/** Looks for pictures and sounds only where the pack says that they are. */
function searchFolder(folder: string): MediaSource {
  let listed: string[] = [];
  return {
    find(name): PackFile | undefined {
      const inner = posix.dirname(name);
      const names = statSync(join(folder, inner), { throwIfNoEntry: false })?.isDirectory()
        ? readdirSync(join(folder, inner))
        : [];
      listed = names.filter(isMediaFileName).map((each) => posix.join(inner, each));
      const found = searchFiles(listed.map((each) => ({ name: each, content: '' }))).find(name);
      return found && openFile(join(folder, found.name));
    },
    listNames: () => listed,
  };
}

function listPackFiles(folder: string, visited = new Set<string>()): string[] {
  const real = realpathSync(folder);
  // A link may lead back to a folder above it.
  const names = visited.has(real) ? [] : readdirSync(folder).filter((name) => !isSkippedName(name));
  visited.add(real);
  return names.flatMap((name) => {
    const path = join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      return listPackFiles(path, visited);
    }
    return isPackFileName(name) ? [path] : [];
  });
}

async function readModule(path: string): Promise<CheckedPack> {
  // A module is its author's program, and what it prints must not be mixed into `--json`.
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    const module: { default?: unknown } = await import(pathToFileURL(resolve(path)).href);
    return module.default === undefined
      ? refusePack(
          'unreadable',
          'This module has no default export, which should be the pack.',
          path,
        )
      : checkPack(module.default, () => ({ file: path }), searchFolder(dirname(path)));
  } catch (error) {
    return refusePack('unreadable', `This module did not run: ${describeError(error)}`, path);
  } finally {
    process.stdout.write = write;
  }
}

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeError } from '../../../core/errors';
import { MAX_PACK_BYTES } from '../../../games/ladder/content/limits';
import { packText } from '../../../games/ladder/pack/cache';
import { isPackFileName, isSkippedName } from '../../../games/ladder/pack/read/names';
import { readPackFiles, refusePack } from '../../../games/ladder/pack/read/read';
import type { Rulebook } from '../../../games/ladder/pack/rulebook';
import { TOO_LARGE } from '../../../games/ladder/pack/validate/size';
import {
  checkPack,
  requireRulebook,
  type CheckedPack,
} from '../../../games/ladder/pack/validate/validate';
import { loadLanguage } from '../../../games/ladder/text/language';
import { describeFileError } from '../../files';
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
  return !statSync(path).isDirectory() || listPackFiles(path).length > 0;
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
    const paths = statSync(path).isDirectory() ? listPackFiles(path) : [path];
    if (paths.reduce((bytes, each) => bytes + statSync(each).size, 0) > MAX_PACK_BYTES) {
      return refusePack('too-large', TOO_LARGE, path);
    }
    return readPackFiles(
      paths.map((each) => ({ name: each.replaceAll(sep, '/'), content: readFileSync(each) })),
    );
  } catch (error) {
    return refusePack('unreadable', `It can't be read: ${describeFileError(error)}.`, path);
  }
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
      : checkPack(module.default, () => ({ file: path }));
  } catch (error) {
    return refusePack('unreadable', `This module did not run: ${describeError(error)}`, path);
  } finally {
    process.stdout.write = write;
  }
}

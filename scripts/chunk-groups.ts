import type { Plugin, Rolldown } from 'vite';

/** Whether a module is one of `roots`, or is statically imported by one at any depth. */
function isBelow(
  id: string,
  roots: RegExp,
  context: Rolldown.ChunkingContext,
  seen = new Set<string>(),
): boolean {
  const importers = seen.has(id) ? [] : (context.getModuleInfo(id)?.importers ?? []);
  seen.add(id);
  return roots.test(id) || importers.some((each) => isBelow(each, roots, context, seen));
}

const LADDER_ROOTS =
  /games.ladder.(view.(play.CareerScreen|.*(PackScope|CabinetButton|FileDrop)|.*(finds|upload|score))|sim.simulation)\./;

/**
 * Left alone, the bundler makes a file for each set of pages that shares a module: some fifty for
 * The Ladder, and small files compress badly. An earlier group keeps what a later one would take.
 */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // What the library shares with every game. It must miss nothing, or the library loads the next too.
  {
    name: 'base',
    priority: 3,
    test: /react-dom.client|icons.award|shell.(backup.use-backup-due|records.(store|calendar)\.|input.navigate-by-gamepad|settings.appearance|offline|ui.(age|theme|Button)|saves.(slot|store)\.)/,
  },
  // The rest of the shell, which every game loads.
  {
    name: 'shell',
    priority: 2,
    test: /shell.(page.mount|menus.TitleLinks|input.(controls|KeyHint|use-actions)\.|records.records\.ts|ui.RollingNumber)|core.random/,
  },
  {
    name: 'icons',
    priority: 1,
    test: /lucide-react/,
    tags: ['$initial'],
    minShareCount: 2,
    includeDependenciesRecursively: false,
  },
  // What The Ladder and its workshop share. Only its own modules, since no other page may load it.
  {
    name: (id, context) => (isBelow(id, LADDER_ROOTS, context) ? 'ladder' : null),
    debugName: 'ladder',
    priority: 1,
    test: /games.ladder.|ladder-portraits|node_modules.(jsep|pluralize|intl-messageformat|@formatjs)./,
    includeDependenciesRecursively: false,
  },
];

/**
 * A module is never split, so every game would load all that any page uses of fflate. With a copy of
 * its own, the reader of saves keeps only the third that unpacks gzip.
 */
export const gunzipAlone: Plugin = {
  name: 'gunzip-alone',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^fflate$/ },
    async handler(id, importer) {
      const found = /core.files.unpack/.test(importer ?? '') && (await this.resolve(id, importer));
      return found ? { ...found, id: `${found.id}?gunzip` } : null;
    },
  },
};

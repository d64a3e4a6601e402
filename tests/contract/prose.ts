import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

/** Two words in a row, or a name with a capital. No id looks like either. */
export const PROSE = /\p{L}\p{Ll}+[,.:!?]? \p{L}\p{Ll}|^\p{Lu}\p{Ll}{2,}[.!?]?$/u;

/** Every string that some JSON data holds, keys included. */
export function listStrings(data: unknown): string[] {
  if (typeof data === 'object' && data !== null) {
    return Object.entries(data).flatMap(([key, value]) => [key, ...listStrings(value)]);
  }
  return typeof data === 'string' ? [data] : [];
}

/**
 * Builds a game's rules again with every phrase of its source reworded. Each place gets another
 * wording, so a rule that compares a name with a copy of it is caught too.
 */
export async function loadRewordedRules(id: string, isCode: (text: string) => boolean) {
  let count = 0;
  const reword: Plugin = {
    name: 'reword',
    enforce: 'post',
    transform(code, file) {
      if (!file.includes(`/src/games/${id}/`)) {
        return null;
      }
      const places = findPhrases(this.parse(code)).filter(({ text }) => !isCode(text));
      return places
        .sort((a, b) => b.start - a.start)
        .reduce(
          (source, { start }) => `${source.slice(0, start)}Lo${++count}, ${source.slice(start)}`,
          code,
        );
    },
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [reword],
    // Its grammar is global, so two copies of the rules must not share one.
    ssr: { noExternal: ['jsep'] },
    build: {
      ssr: join(ROOT, 'src/games', id, 'sim/simulation.ts'),
      write: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  // Inside the project, where its imports of packages resolve.
  const folder = join(ROOT, 'test-results');
  const path = join(folder, `reworded-${id}.js`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, output[0].code);
  try {
    return { simulation: (await import(path)).simulation, count };
  } finally {
    rmSync(path);
  }
}

/** Where the text of each phrase begins in a module's syntax tree. */
function findPhrases(node): { text: string; start: number }[] {
  if (typeof node !== 'object' || node === null) {
    return [];
  }
  const text =
    node.type === 'TemplateLiteral'
      ? node.quasis.map(({ value }) => value.raw).join('')
      : node.type === 'Literal' && node.value;
  const own = typeof text === 'string' && PROSE.test(text) ? [{ text, start: node.start + 1 }] : [];
  return [...own, ...Object.values(node).flatMap(findPhrases)];
}

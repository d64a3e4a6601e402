import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { PROSE_FIELDS } from '../../../pack/read/yaml';
import type { Rulebook } from '../../../pack/rulebook';

const unchecked = Decoration.mark({ attributes: { spellcheck: 'false' } });

/** The browser checks the story with the author's own dictionaries. Ids and rules are kept from it. */
export function spellCheck(currentRulebook: () => Rulebook | undefined): Extension {
  return [
    EditorView.contentAttributes.of(() => ({
      spellcheck: 'true',
      lang: currentRulebook()?.pack.language ?? 'en',
    })),
    EditorView.decorations.of(markCode),
  ];
}

function markCode({ state, viewport }: EditorView): DecorationSet {
  const ranges: { from: number; to: number }[] = [];
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to, node }) {
      if (!/^(Quoted|Block)?Literal$/.test(name)) {
        return;
      }
      const key = node.parent?.name === 'Pair' ? node.parent.firstChild : null;
      if (!key || !PROSE_FIELDS.has(state.sliceDoc(key.from, key.to).replaceAll('"', ''))) {
        ranges.push({ from, to });
        return;
      }
      for (const { index, 0: tag } of state.sliceDoc(from, to).matchAll(/\{\{.*?\}\}/gs)) {
        ranges.push({ from: from + index, to: from + index + tag.length });
      }
    },
  });
  return Decoration.set(
    ranges.filter(({ from, to }) => from < to).map(({ from, to }) => unchecked.range(from, to)),
    true,
  );
}

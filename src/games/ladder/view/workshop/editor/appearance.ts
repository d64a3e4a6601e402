import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { PROSE_FIELDS } from '../../../pack/read/yaml';
import { readLine } from './outline';

// Prose stays in plain ink, so that the story stands out from what holds it.
const highlighting = HighlightStyle.define([
  {
    tag: [tags.propertyName, tags.definition(tags.propertyName)],
    color: 'var(--workshop-carbon)',
    fontWeight: '600',
  },
  { tag: tags.comment, color: 'var(--workshop-pencil)' },
  {
    tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace],
    color: 'var(--shell-accent)',
  },
]);

const keptText = Decoration.mark({ class: 'workshop-kept-text' });

/**
 * A long line wraps under its own beginning, so the outline can still be read. And the end of
 * "Bus #9 is late" keeps its ink, since a pack keeps what YAML would call a comment.
 */
function decorateLines({ state, viewport }: EditorView): DecorationSet {
  const decorations = [];
  for (let position = viewport.from; position <= viewport.to;) {
    const line = state.doc.lineAt(position);
    const { column, key } = readLine(line.text);
    const style = `--hang: ${column + (key === undefined ? 0 : 2)}ch`;
    decorations.push(Decoration.line({ attributes: { style } }).range(line.from));
    const hash = PROSE_FIELDS.has(key) ? line.text.search(/(?<!["'] )(?<= )#[^\s#]/) : -1;
    if (hash >= 0 && !line.text.slice(0, hash).includes(' # ')) {
      decorations.push(keptText.range(line.from + hash, line.to));
    }
    position = line.to + 1;
  }
  return Decoration.set(decorations);
}

export const appearance: Extension = [
  syntaxHighlighting(highlighting),
  EditorView.lineWrapping,
  EditorView.decorations.of(decorateLines),
];

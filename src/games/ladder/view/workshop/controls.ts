import { Prec, type Extension } from '@codemirror/state';
import { EditorView, type Command } from '@codemirror/view';
import type { Action } from '../../../../shell/input/actions';
import { defineControls } from '../../../../shell/input/controls';
import { readKeystroke } from '../../../../shell/input/keyboard';
import { CAREER_ACTIONS, CAREER_CONTEXTS } from '../controls';

const EDITOR_ACTIONS = {
  playCard: {
    label: 'Play the card under the cursor',
    context: 'editor',
    keys: ['Mod+Enter'],
    touch: 'Play it',
  },
  suggest: { label: 'List what can be typed here', context: 'editor', keys: ['Mod+Space'] },
  indent: { label: 'Next blank, take the suggestion, or indent', context: 'editor', keys: ['Tab'] },
  outdent: { label: 'Previous blank, or outdent', context: 'editor', keys: ['Shift+Tab'] },
  leave: {
    label: 'Let the next indent move the focus out instead',
    context: 'editor',
    keys: ['Escape'],
  },
  findHere: { label: 'Find in this file', context: 'editor', keys: ['Mod+f'] },
  undo: { label: 'Undo', context: 'editor', keys: ['Mod+z'], touch: 'The arrow above the page' },
  redo: { label: 'Redo', context: 'editor', keys: ['Mod+Shift+z', 'Mod+y'] },
  nextProblem: {
    label: 'Next problem',
    context: 'editor',
    keys: ['F8'],
    touch: 'Tap it in the list',
  },
} satisfies Record<string, Action<'editor'>>;

export type EditorAction = keyof typeof EDITOR_ACTIONS;

export const controls = defineControls({
  id: 'ladder-workshop',
  contexts: {
    workshop: { label: 'Anywhere in the workshop' },
    editor: { label: 'In the text', mode: 'editor' },
    ...CAREER_CONTEXTS,
  },
  actions: {
    findEverywhere: {
      label: 'Search and rename in every file',
      context: 'workshop',
      keys: ['Mod+Shift+f'],
      whileTyping: true,
    },
    ...EDITOR_ACTIONS,
    ...CAREER_ACTIONS,
  },
});

/** The editor hears a key before the shell does, so it asks here first, and then its own key maps. */
export function bindEditor(commands: Record<EditorAction, Command>): Extension {
  return Prec.highest(
    EditorView.domEventHandlers({
      keydown(event, view) {
        const ids = controls.bindings.actionsOnKey(readKeystroke(event, controls.layout));
        return ids.some((id) =>
          id === 'findEverywhere'
            ? controls.dispatcher.press(event.code, [id])
            : commands[id as EditorAction]?.(view),
        );
      },
    }),
  );
}

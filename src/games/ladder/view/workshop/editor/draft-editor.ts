import {
  acceptCompletion,
  autocompletion,
  nextSnippetField,
  prevSnippetField,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { indentLess, indentMore, redo, undo } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { openSearchPanel } from '@codemirror/search';
import { EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { notify } from '../../../../../shell/ui/messages';
import type { Position, Problem } from '../../../pack/problems';
import { isSheetFileName } from '../../../pack/read/names';
import { bindEditor } from '../controls';
import type { Splice } from '../draft/draft';
import { findLandmarkAtCursor, type Workbench } from '../workbench';
import { planAddition, SECTIONS, type Addition } from './additions';
import { appearance } from './appearance';
import { lineOf, toDiagnostic } from './diagnostics';
import { findFix } from './fixes';
import { spellCheck } from './spell-check';
import { createSuggestions } from './suggestions';

const LEAVING_MILLISECONDS = 2000;

/** CodeMirror, showing whichever file the workbench has open and sending every edit to the draft. */
export class DraftEditor {
  private readonly bench: Workbench;
  private readonly view = new EditorView();
  /** Each file keeps its cursor and its undo history while another is open. */
  private readonly states = new Map<string, EditorState>();
  private file: string | null = null;
  /** The edit that the draft is announcing came from here. */
  private isReporting = false;

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  attach(parent: HTMLElement): () => void {
    parent.append(this.view.dom);
    this.open(this.bench.store.getState().file);
    const unsubscribe = this.bench.store.subscribe(
      ({ file, checked, target, dropPoint }, before) => {
        if (file !== this.file) {
          this.open(file);
        } else if (checked !== before.checked) {
          this.markProblems();
        }
        if (
          dropPoint &&
          dropPoint !== before.dropPoint &&
          this.view.dom.contains(document.elementFromPoint(dropPoint.x, dropPoint.y))
        ) {
          this.view.dispatch({ selection: { anchor: this.view.posAtCoords(dropPoint, false) } });
        }
        if (target && target !== before.target) {
          // The editor's tab may still be hidden, and can't be scrolled until it is drawn.
          requestAnimationFrame(() => this.isHidden() || this.goTo(target));
        }
      },
    );
    const unfollow = this.bench.session.onEvent((event) => {
      if (event.type === 'edit' && !this.isReporting) {
        this.follow(event.file, event.splices);
      }
    });
    return () => {
      unfollow();
      unsubscribe();
      this.view.destroy();
    };
  }

  undo(): void {
    undo(this.view);
  }

  add(addition: Addition): void {
    const { files } = this.bench.session.state;
    if (addition === 'stat' || addition === 'person') {
      const hasSection = ({ text }: { text: string }): boolean =>
        new RegExp(`^${SECTIONS[addition]}:`, 'm').test(text);
      this.bench.openFile(files.find(hasSection)?.name ?? this.file!);
    }
    if (isSheetFileName(this.file!)) {
      notify('A sheet holds only events: add a row for each choice.');
      return;
    }
    const { playable, cursorLine } = this.bench.store.getState();
    const plan = planAddition(addition, this.view.state.doc.toString(), cursorLine, {
      stage: playable?.game.state.stage.id ?? 'start',
      allText: files.map(({ text }) => text).join('\n'),
      rulebook: playable?.rulebook,
    });
    if (typeof plan === 'string') {
      notify(plan);
      return;
    }
    // A snippet takes on the indentation of the line where it starts, so it gets a fresh one.
    const isAfterText = plan.template.startsWith('\n');
    const start = plan.offset + (isAfterText ? 1 : 0);
    this.view.dispatch({ changes: { from: plan.offset, insert: isAfterText ? '\n' : '' } });
    snippet(plan.template.replace(/^\n/, ''))(this.view, null, start, start);
    this.goTo(
      { line: this.view.state.doc.lineAt(this.view.state.selection.main.from).number },
      true,
    );
    if (addition === 'card') {
      void this.bench.followCardAtCursor();
    }
  }

  fix(problem: Problem): void {
    this.bench.openFile(problem.file!);
    const line = lineOf(problem, this.view.state.doc);
    const fix = findFix(problem, line.text);
    if (fix) {
      const changes = { ...fix, from: line.from + fix.from, to: line.from + fix.to };
      this.view.dispatch({ changes });
      this.goTo(problem);
      void this.bench.check();
    }
  }

  /** A sheet is shown as a grid. Its text is kept up here all the same, for its history. */
  private isHidden(): boolean {
    return this.view.dom.parentElement!.hidden !== false;
  }

  /** Takes in an edit that another tool made, so that the file keeps its history and can undo it. */
  private follow(file: string, changes: Splice[]): void {
    const kept = this.states.get(file);
    if (file === this.file && this.isHidden() && changes[0]?.from === 0) {
      // A hidden view never measures, so after a rewrite of the whole file it would draw every line.
      this.view.setState(this.view.state.update({ changes }).state);
    } else if (file === this.file) {
      this.view.dispatch({
        changes,
        annotations: Transaction.remote.of(true),
      });
    } else if (kept) {
      this.states.set(file, kept.update({ changes }).state);
    }
  }

  private open(file: string): void {
    if (this.file !== null) {
      this.states.set(this.file, this.view.state);
    }
    const { files } = this.bench.session.state;
    for (const name of this.states.keys()) {
      if (!files.some((each) => each.name === name)) {
        this.states.delete(name);
      }
    }
    this.file = file;
    const text = files.find(({ name }) => name === file)?.text ?? '';
    const kept = this.states.get(file);
    this.view.setState(
      kept?.doc.toString() === text
        ? kept
        : EditorState.create({ doc: text, extensions: this.listExtensions(file) }),
    );
    this.view.dispatch({ scrollIntoView: true });
    this.markProblems();
  }

  private markProblems(): void {
    const { state } = this.view;
    const problems = this.bench.store.getState().checked?.problems ?? [];
    const own = problems.filter(({ file }) => file === this.file);
    this.view.dispatch(
      setDiagnostics(
        state,
        own.map((problem) => toDiagnostic(problem, state.doc)),
      ),
    );
  }

  private goTo(position: Position, keepsSelection = false): void {
    const line = lineOf(position, this.view.state.doc);
    const anchor = Math.min(line.to, line.from + (position.column ?? 1) - 1);
    this.view.dispatch({
      ...(!keepsSelection && { selection: { anchor } }),
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 64 }),
    });
    this.view.focus();
  }

  private listExtensions(file: string): Extension {
    const { bench } = this;
    const playCard = (): boolean => {
      void bench.playCardAtCursor();
      return true;
    };
    const suggestions = createSuggestions(() => ({
      rulebook: bench.store.getState().playable?.rulebook,
      section: findLandmarkAtCursor(bench.store.getState())?.section,
      mediaFiles: Object.keys(bench.session.state.media),
    }));
    return [
      bindEditor({
        playCard,
        suggest: startCompletion,
        indent: (view) => nextSnippetField(view) || acceptCompletion(view) || indentMore(view),
        outdent: (view) => prevSnippetField(view) || indentLess(view),
        leave(view) {
          view.setTabFocusMode(LEAVING_MILLISECONDS);
          // The same key also closes a list of suggestions.
          return false;
        },
        findHere: openSearchPanel,
        undo,
        redo,
        nextProblem: nextDiagnostic,
      }),
      lintGutter(),
      basicSetup,
      isSheetFileName(file) ? [] : yaml(),
      autocompletion({ override: [suggestions], icons: false }),
      appearance,
      spellCheck(() => bench.store.getState().playable?.rulebook),
      EditorView.contentAttributes.of({ 'aria-label': `The text of ${file}`, tabindex: '0' }),
      EditorView.updateListener.of((update) => this.report(file, update)),
    ];
  }

  private report(file: string, { docChanged, changes, state, transactions }: ViewUpdate): void {
    if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
      const splices: Splice[] = [];
      changes.iterChanges((from, to, _newFrom, _newTo, inserted) =>
        splices.push({ from, to, insert: inserted.toString() }),
      );
      this.isReporting = true;
      this.bench.session.send({ type: 'edit', file, splices });
      this.isReporting = false;
    }
    const cursorLine = state.doc.lineAt(state.selection.main.head).number;
    if (!this.isHidden() && cursorLine !== this.bench.store.getState().cursorLine) {
      this.bench.store.setState({ cursorLine });
    }
  }
}

import { CircleHelp, Gauge, ListPlus, StickyNote, Undo2, UserPlus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Hinted } from '../../../../../shell/input/KeyHint';
import { Button } from '../../../../../shell/ui/Button';
import { controls } from '../controls';
import { useWorkbench } from '../workbench';
import { CheatSheet } from './CheatSheet';
import { CursorCard } from './CursorCard';
import { DraftEditor } from './draft-editor';
import './editor.css';
import { FilePicker } from './FilePicker';
import { ProblemList } from './ProblemList';
import { WordCount } from './WordCount';

const ADD_BUTTONS = [
  { addition: 'card', label: 'Card', icon: StickyNote },
  { addition: 'choice', label: 'Choice', icon: ListPlus },
  { addition: 'stat', label: 'Stat', icon: Gauge },
  { addition: 'person', label: 'Person', icon: UserPlus },
] as const;

export function WriteTool(): ReactNode {
  const bench = useWorkbench();
  const [editor] = useState(() => new DraftEditor(bench));
  const [showsHelp, setShowsHelp] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => editor.attach(page.current!), [editor]);

  return (
    <div className="workshop-write">
      <div className="workshop-toolbar">
        <FilePicker />
        <div className="workshop-add" role="group" aria-label="Add">
          <span aria-hidden>Add</span>
          {ADD_BUTTONS.map(({ addition, label, icon }) => (
            <Button
              key={addition}
              icon={icon}
              aria-label={`Add a ${addition}`}
              onClick={() => editor.add(addition)}
            >
              {label}
            </Button>
          ))}
        </div>
        <Button icon={Undo2} aria-label="Undo" onClick={() => editor.undo()} />
        <Button icon={CircleHelp} aria-label="Cheat sheet" onClick={() => setShowsHelp(true)} />
      </div>
      <div ref={page} className="workshop-page" />
      <p className="workshop-blanks-hint">
        <Hinted
          controls={controls}
          text="Type over the yellow blanks. {indent} goes to the next."
        />
      </p>
      <ProblemList onFix={(problem) => editor.fix(problem)} />
      <CursorCard />
      <WordCount />
      {showsHelp && <CheatSheet onClose={() => setShowsHelp(false)} />}
    </div>
  );
}

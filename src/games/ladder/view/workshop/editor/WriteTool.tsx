import { CircleHelp, Gauge, ImagePlus, ListPlus, StickyNote, Undo2, UserPlus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Hinted } from '../../../../../shell/input/KeyHint';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { readChosenFiles } from '../../packs/upload';
import { controls } from '../controls';
import { receiveFiles } from '../draft/receive';
import { SheetEditor } from '../sheet/SheetEditor';
import { useSheet } from '../sheet/use-sheet';
import { useWorkbench, useWorkbenchState } from '../workbench';
import { CheatSheet } from './CheatSheet';
import { CursorCard } from './CursorCard';
import { DraftEditor } from './draft-editor';
import './editor.css';
import { FilePicker } from './FilePicker';
import { MediaDialog } from './MediaDialog';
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
  const file = useWorkbenchState((state) => state.file);
  const newMedia = useWorkbenchState((state) => state.newMedia);
  const sheet = useSheet(file);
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
          <FileButton
            icon={ImagePlus}
            label="Picture"
            onFile={(chosen) => receiveFiles(bench, readChosenFiles([chosen]))}
          />
        </div>
        <Button icon={Undo2} aria-label="Undo" onClick={() => editor.undo()} />
        <Button icon={CircleHelp} aria-label="Cheat sheet" onClick={() => setShowsHelp(true)} />
      </div>
      <div ref={page} className="workshop-page" hidden={sheet !== null} />
      {sheet && <SheetEditor key={file} sheet={sheet} />}
      {newMedia && (
        <MediaDialog name={newMedia} onClose={() => bench.store.setState({ newMedia: null })} />
      )}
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

import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { useWorkbench } from '../workbench';
import './find.css';
import { RenameForm } from './RenameForm';
import { invertSplices, type Rewrite } from './search';
import { SearchPanel } from './SearchPanel';

interface Done {
  report: string;
  /** Null once it has been used, or anything else has been typed. */
  undo: Rewrite | null;
}

/** Search, replace and rename, across all of a draft's files. */
export function FindTool({ isShown }: { isShown: boolean }): ReactNode {
  const { session } = useWorkbench();
  const [done, setDone] = useState<Done | null>(null);

  function send(rewrite: Rewrite): void {
    rewrite.forEach((splices, file) => session.send({ type: 'edit', file, splices }));
  }

  function apply(rewrite: Rewrite, deed: string): void {
    const undo: Rewrite = new Map();
    for (const { name, text } of session.state.files.filter((file) => rewrite.has(file.name))) {
      undo.set(name, invertSplices(text, rewrite.get(name)!));
    }
    send(rewrite);
    setDone({ report: `${deed}, in ${formatCount(rewrite.size, 'file')}.`, undo });
    const unsubscribe = session.onEvent(() => {
      unsubscribe();
      setDone(null);
    });
  }

  function takeBack(undo: Rewrite): void {
    send(undo);
    setDone({ report: 'Undone.', undo: null });
  }

  return (
    <div className="workshop-tool workshop-find">
      <RenameForm onRewrite={apply} />
      <SearchPanel isShown={isShown} onRewrite={apply} />
      <p className="workshop-find-report" role="status">
        {done?.report}
        {done?.undo && (
          <Button icon={Undo2} onClick={() => takeBack(done.undo!)}>
            Undo that
          </Button>
        )}
      </p>
    </div>
  );
}

import { FileCog, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { confirmLoss } from '../../../../../shell/ui/questions';
import { isSheetFileName } from '../../../pack/read/names';
import { FIRST_HEADERS, writeRows } from '../sheet/grid';
import { useWorkbench, useWorkbenchState } from '../workbench';
import { MediaList } from './MediaDialog';

export function FilePicker(): ReactNode {
  const bench = useWorkbench();
  const names = useProjection(bench.session, ({ files }) => files.map(({ name }) => name).sort());
  const file = useWorkbenchState((state) => state.file);
  const [isManaging, setManaging] = useState(false);
  return (
    <div className="workshop-files">
      <select
        aria-label="File"
        value={file}
        onChange={({ target }) => bench.openFile(target.value)}
      >
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button
        icon={FileCog}
        aria-label="New, rename or delete a file"
        onClick={() => setManaging(true)}
      />
      {isManaging && (
        <FileDialog file={file} mayDelete={names.length > 1} onClose={() => setManaging(false)} />
      )}
    </div>
  );
}

interface FileDialogProps {
  file: string;
  mayDelete: boolean;
  onClose(): void;
}

function FileDialog({ file, mayDelete, onClose }: FileDialogProps): ReactNode {
  const bench = useWorkbench();
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState('');

  function giveName(type: 'addFile' | 'renameFile'): void {
    const name = /\.(json|ya?ml|[ct]sv)$/i.test(typed.trim())
      ? typed.trim()
      : `${typed.trim()}.yaml`;
    const rejection = bench.session.send(
      type === 'addFile' ? { type, name } : { type, file, name },
    );
    setRefusal(rejection?.reason ?? '');
    if (!rejection) {
      if (type === 'addFile' && isSheetFileName(name)) {
        const insert = writeRows([FIRST_HEADERS], name.endsWith('.tsv') ? '\t' : ',');
        bench.session.send({ type: 'edit', file: name, splices: [{ from: 0, to: 0, insert }] });
      }
      bench.openFile(name);
      onClose();
    }
  }

  async function remove(): Promise<void> {
    onClose();
    const choice = await confirmLoss({
      title: `Delete ${file}?`,
      message: 'Everything written in it goes too, and Undo will not bring it back.',
      action: 'Delete it',
      cancel: 'Keep it',
    });
    if (choice && !bench.session.send({ type: 'removeFile', file })) {
      bench.openFile(bench.session.state.files[0]!.name);
    }
  }

  return (
    <Dialog title="Files" onClose={onClose} keepsKeys>
      <form
        className="shell-column"
        onSubmit={(event) => {
          event.preventDefault();
          giveName('addFile');
        }}
      >
        <p>
          A long story is easier to keep as a file for each stage or plot. They are read as one. A
          name that ends in .csv makes a spreadsheet of cards.
        </p>
        <label className="workshop-field">
          File name
          <input
            value={typed}
            placeholder="the-wedding"
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        {refusal && <p role="alert">{refusal}</p>}
        <div className="shell-row">
          <Button primary type="submit">
            New file
          </Button>
          <Button onClick={() => giveName('renameFile')}>Rename {file}</Button>
          {mayDelete && (
            <Button icon={Trash2} destructive onClick={() => void remove()}>
              Delete {file}
            </Button>
          )}
        </div>
      </form>
      <MediaList />
    </Dialog>
  );
}

import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { downloadFile } from '../../../../shell/files/download';
import { Button } from '../../../../shell/ui/Button';
import { ask } from '../../../../shell/ui/questions';
import {
  listPracticeNotes,
  replacePracticeNotes,
  type PracticeNotes,
} from '../diary/practice-notes';

/** Notes that were written in practice, and not yet exported. */
export function KeptNotes({ packId }: { packId: string }): ReactNode {
  const [kept, setKept] = useState(() => listPracticeNotes(packId));

  function remove({ seed }: PracticeNotes): void {
    replacePracticeNotes(packId, seed, []);
    setKept(listPracticeNotes(packId));
  }

  function download(notes: PracticeNotes): void {
    downloadFile(notes.fileName, notes.text);
    remove(notes);
  }

  async function discard(notes: PracticeNotes): Promise<void> {
    const choice = await ask({
      title: 'Discard these notes?',
      message: 'They have not been exported, and can’t be brought back.',
      choices: { discard: 'Discard' },
      cancel: 'Keep them',
    });
    if (choice) {
      remove(notes);
    }
  }

  return kept.map((notes) => (
    <div key={notes.seed} className="ladder-kept-notes">
      <span>{`${formatCount(notes.count, 'note')} from practice`}</span>
      <Button icon={Download} onClick={() => download(notes)}>
        Export notes
      </Button>
      <Button icon={Trash2} aria-label="Discard" onClick={() => void discard(notes)} />
    </div>
  ));
}

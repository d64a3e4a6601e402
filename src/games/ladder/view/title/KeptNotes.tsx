import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { downloadFile } from '../../../../shell/files/download';
import { Button } from '../../../../shell/ui/Button';
import {
  listPracticeNotes,
  replacePracticeNotes,
  warnOfDiscarding,
  type PracticeNotes,
} from '../diary/practice-notes';
import { useSay } from '../language';

/** Notes that were written in practice, and not yet exported. */
export function KeptNotes({ packId }: { packId: string }): ReactNode {
  const say = useSay();
  const [kept, setKept] = useState(() => listPracticeNotes(packId));

  function remove({ seed }: PracticeNotes): void {
    replacePracticeNotes(packId, seed, []);
    setKept(listPracticeNotes(packId));
  }

  function download(notes: PracticeNotes): void {
    downloadFile(notes.fileName, notes.text);
    remove(notes);
  }

  return kept.map((notes) => (
    <div key={notes.seed} className="ladder-kept-notes">
      <span>{say('notes.fromPractice', { count: notes.count })}</span>
      <Button icon={Download} onClick={() => download(notes)}>
        {say('notes.export')}
      </Button>
      <Button
        icon={Trash2}
        aria-label={say('notes.discard')}
        confirm={warnOfDiscarding(say)}
        onClick={() => remove(notes)}
      />
    </div>
  ));
}

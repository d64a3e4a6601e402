import { CopyPlus, Download, MonitorPlay, Save, Upload } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { BackupPanel } from '../backup/BackupPanel';
import { readUpload } from '../files/read-upload';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { openAsNewSlot } from '../page/open-slot';
import { usePageState, type Play } from '../page/page-state';
import { nameAfterFile } from '../saves/slot-names';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { notify } from '../ui/messages';
import { explainRefusal } from '../ui/questions';
import { ExportReplay } from '../watching/ExportReplay';
import { watchReplay } from '../watching/watch';
import './saves.css';
import { SlotRow } from './SlotRow';

export function SavesPanel(): ReactNode {
  const page = usePage();
  const { slots, storageProblem, play, failure } = usePageState();

  useEffect(() => {
    void Promise.resolve(page.play?.autosave?.save()).then(() => page.refreshSlots());
  }, [page]);

  const importSave = (file: File): Promise<void> =>
    explainRefusal(t('shell.saves.notImported'), async () =>
      openAsNewSlot(
        page,
        await readUpload(file, 'This save'),
        nameAfterFile(file.name, page.definition.simulation.id),
      ),
    );
  const importReplay = (file: File): Promise<void> =>
    explainRefusal(t('shell.replay.notOpened'), async () =>
      watchReplay(page, await readUpload(file, 'This replay')),
    );

  return (
    <>
      {play && !play.session.spectating && failure === null && <PresentGame play={play} />}
      {storageProblem && (
        <p role="alert">{t('shell.saves.filesOnly', { reason: storageProblem })}</p>
      )}
      {slots.length === 0 && !storageProblem && (
        <p className="shell-aside">{t('shell.saves.none')}</p>
      )}
      <ul className="shell-slots">
        {slots.map((slot) => (
          <SlotRow key={slot.id} slot={slot} playing={slot.id === play?.autosave?.slot.id} />
        ))}
      </ul>
      {failure === null && (
        <div className="shell-row">
          <FileButton icon={Upload} label={t('shell.saves.import')} onFile={importSave} />
          <FileButton icon={MonitorPlay} label={t('shell.replay.watch')} onFile={importReplay} />
        </div>
      )}
      {!storageProblem && (
        <BackupPanel
          store={page.store}
          beforeBackup={async () => page.play?.autosave?.save()}
          onRestored={() => void page.refreshSlots()}
        />
      )}
    </>
  );
}

function PresentGame({ play: { autosave, session } }: { play: Play }): ReactNode {
  const page = usePage();

  async function saveNow(): Promise<void> {
    notify((await autosave?.save()) ? t('shell.saves.saved') : t('shell.saves.exportInstead'));
    await page.refreshSlots();
  }

  const saveAsNew = (): Promise<void> =>
    openAsNewSlot(page, session.runner.save(), page.slotName ?? t('shell.names.game'));

  return (
    <div className="shell-row">
      {autosave && (
        <Button primary icon={Save} onClick={saveNow}>
          {t('shell.saves.saveNow')}
        </Button>
      )}
      <Button icon={CopyPlus} onClick={saveAsNew}>
        {t('shell.saves.saveAsNew')}
      </Button>
      <Button icon={Download} onClick={() => page.downloadSave()}>
        {t('shell.saves.export')}
      </Button>
      <ExportReplay runner={session.runner} />
    </div>
  );
}

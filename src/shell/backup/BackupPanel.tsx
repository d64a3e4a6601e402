import { Archive, ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InputError } from '../../core/errors';
import { t } from '../language/language';
import { describeStorageError, type SaveStore } from '../saves/store';
import { usePersistence } from '../storage/persistence';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';

type Backup = typeof import('./backup');

interface Props {
  store: SaveStore;
  /** Stores what is being played, so that the backup has it. */
  beforeBackup?(): Promise<unknown>;
  onRestored(): void;
}

/** Backs up all four games at once, and restores them. */
export function BackupPanel({ store, beforeBackup, onRestored }: Props): ReactNode {
  const atRisk = usePersistence() === false;
  const [report, setReport] = useState('');

  async function run(work: (backup: Backup) => Promise<string>): Promise<void> {
    setReport(t('shell.backup.working'));
    try {
      setReport(await work(await import('./backup')));
    } catch (error) {
      setReport(error instanceof InputError ? error.message : describeStorageError(error));
    }
  }

  const backUp = (): Promise<void> =>
    run(async (backup) => {
      await beforeBackup?.();
      return backup.backUp(store);
    });
  return (
    <section className="shell-column" aria-label={t('shell.backup.label')}>
      {atRisk && <p className="shell-aside">{t('shell.backup.atRisk')}</p>}
      <div className="shell-row">
        <Button icon={Archive} onClick={backUp}>
          {t('shell.backup.make')}
        </Button>
        <FileButton
          icon={ArchiveRestore}
          label={t('shell.backup.restore')}
          onFile={(file) => void run((backup) => backup.restore(store, file)).then(onRestored)}
        />
      </div>
      {report && <p role="status">{report}</p>}
    </section>
  );
}

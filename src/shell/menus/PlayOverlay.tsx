import { Check, Download, Pause } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBackupDue } from '../backup/use-backup-due';
import { useContextLost } from '../graphics/webgl';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { continueSlot } from '../page/open-slot';
import { showMenu, type Play } from '../page/page-state';
import type { Autosave } from '../saves/autosave';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { notify } from '../ui/messages';
import './overlay.css';

/** What the shell lays over a game in play. */
export function PlayOverlay({ play: { session, autosave } }: { play: Play }): ReactNode {
  const contextLost = useContextLost();
  return (
    <aside aria-label={t('shell.menu.label')}>
      <Button
        className="shell-button shell-pause"
        icon={Pause}
        aria-label={t('shell.menu.open')}
        onClick={() => showMenu('pause')}
      />
      {autosave && <SaveState autosave={autosave} />}
      {!autosave && !session.spectating && (
        <span className="shell-saved shell-no-slot">{t('shell.saving.notSaved')}</span>
      )}
      {contextLost && <ContextLost />}
    </aside>
  );
}

function SaveState({ autosave }: { autosave: Autosave }): ReactNode {
  const page = usePage();
  const status = useStore(autosave.status);
  const [shrunk, setShrunk] = useState(false);
  const backupDue = useBackupDue(page.store);
  useEffect(() => {
    if (backupDue) {
      notify(t('shell.saving.backupDue'));
    }
  }, [backupDue]);
  switch (status.kind) {
    case 'saved':
      return (
        <span key={status.copyId} className="shell-saved" aria-hidden>
          <Check size={9} strokeWidth={4} />
          {t('shell.saving.saved')}
        </span>
      );
    case 'failed':
      return shrunk ? (
        <Button className="shell-button shell-unsaved" onClick={() => setShrunk(false)}>
          {t('shell.saving.notSaved')}
        </Button>
      ) : (
        <div className="shell-bar shell-save-warning" role="alert">
          <p>{t('shell.saving.failed', { reason: status.reason })}</p>
          <Button primary icon={Download} onClick={() => page.downloadSave()}>
            {t('shell.saving.toFile')}
          </Button>
          <Button onClick={() => setShrunk(true)}>{t('shell.saving.playOn')}</Button>
        </div>
      );
    case 'overtaken':
      return (
        <Dialog title={t('shell.tabs.overtakenTitle')} keepsKeys>
          <p>{t('shell.tabs.overtaken')}</p>
          <div className="shell-row">
            <Button primary onClick={() => void page.quit()}>
              {t('shell.menu.title')}
            </Button>
            <Button onClick={() => void continueSlot(page, autosave.slot.id, true)}>
              {t('shell.tabs.playNewest')}
            </Button>
            <Button icon={Download} onClick={() => page.downloadSave()}>
              {t('shell.tabs.download')}
            </Button>
          </div>
        </Dialog>
      );
    default:
      return null;
  }
}

function ContextLost(): ReactNode {
  const page = usePage();
  return (
    <Dialog title={t('shell.trouble.pictureLostTitle')} keepsKeys>
      <p>{t('shell.trouble.pictureLost')}</p>
      <div className="shell-row">
        <Button primary onClick={async () => (await page.mayLeave()) && location.reload()}>
          {t('shell.trouble.saveAndReload')}
        </Button>
        <Button icon={Download} onClick={() => page.downloadSave()}>
          {t('shell.saving.toFile')}
        </Button>
      </div>
    </Dialog>
  );
}

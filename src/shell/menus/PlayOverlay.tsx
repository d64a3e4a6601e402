import { Check, Download, Pause } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBackupDue } from '../backup/use-backup-due';
import { useContextLost } from '../graphics/webgl';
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
    <aside aria-label="Game menu">
      <Button
        className="shell-button shell-pause"
        icon={Pause}
        aria-label="Pause menu"
        onClick={() => showMenu('pause')}
      />
      {autosave && <SaveState autosave={autosave} />}
      {!autosave && !session.spectating && (
        <span className="shell-saved shell-no-slot">Not saved</span>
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
      notify('This browser may not keep your progress. Back it up from Saves, in the pause menu.');
    }
  }, [backupDue]);
  switch (status.kind) {
    case 'saved':
      return (
        <span key={status.copyId} className="shell-saved" aria-hidden>
          <Check size={9} strokeWidth={4} />
          Saved
        </span>
      );
    case 'failed':
      return shrunk ? (
        <Button className="shell-button shell-unsaved" onClick={() => setShrunk(false)}>
          Not saved
        </Button>
      ) : (
        <div className="shell-bar shell-save-warning" role="alert">
          <p>Your game can’t be saved. {status.reason}</p>
          <Button primary icon={Download} onClick={() => page.downloadSave()}>
            Save to a file
          </Button>
          <Button onClick={() => setShrunk(true)}>Play on</Button>
        </div>
      );
    case 'overtaken':
      return (
        <Dialog title="Now playing in another tab" keepsKeys>
          <p>
            Another tab has taken over this save, so this one has stopped and won’t write to it.
          </p>
          <div className="shell-row">
            <Button primary onClick={() => void page.quit()}>
              Title screen
            </Button>
            <Button onClick={() => void continueSlot(page, autosave.slot.id, true)}>
              Play its newest save here
            </Button>
            <Button icon={Download} onClick={() => page.downloadSave()}>
              Download this tab’s game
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
    <Dialog title="The picture was lost" keepsKeys>
      <p>
        The browser took away this page’s graphics, so the game is paused. It goes on if they come
        back; if they don’t, reload.
      </p>
      <div className="shell-row">
        <Button primary onClick={async () => (await page.mayLeave()) && location.reload()}>
          Save and reload
        </Button>
        <Button icon={Download} onClick={() => page.downloadSave()}>
          Save to a file
        </Button>
      </div>
    </Dialog>
  );
}

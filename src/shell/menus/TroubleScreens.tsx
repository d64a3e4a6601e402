import { Download, RotateCw, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePage } from '../page/context';
import { showMenu } from '../page/page-state';
import { Button } from '../ui/Button';
import { notify } from '../ui/messages';

export function FailureScreen({ message }: { message: string }): ReactNode {
  const page = usePage();

  function downloadPresent(): void {
    try {
      page.downloadSave();
    } catch {
      notify('The game as it stopped can’t be written out. Its earlier saves are under Saves.');
    }
  }

  return (
    <Trouble title={`${page.definition.title} has stopped`}>
      <p>Something went wrong. Your last save is untouched, and reloading goes back to it.</p>
      <p className="shell-aside">{message}</p>
      {page.play && (
        <Button icon={Download} onClick={downloadPresent}>
          Download the game as it stopped
        </Button>
      )}
    </Trouble>
  );
}

export function NoGraphicsScreen(): ReactNode {
  return (
    <Trouble title={`${usePage().definition.title} needs WebGL 2`}>
      <p>
        This browser has it switched off, or lacks it. Turn on hardware acceleration in the
        browser’s settings, or download your saves and take them to another browser.
      </p>
    </Trouble>
  );
}

function Trouble({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { libraryHref, play } = usePage();
  return (
    <main className="shell-trouble">
      <div className="shell-column" role="alert">
        <h1>{title}</h1>
        {children}
        <div className="shell-row">
          <Button primary icon={RotateCw} onClick={() => location.reload()}>
            Reload
          </Button>
          <Button icon={Save} onClick={() => showMenu('saves')}>
            Saves
          </Button>
          {play && (
            <a className="shell-button" href={location.pathname}>
              Title screen
            </a>
          )}
          {libraryHref !== null && (
            <a className="shell-button" href={libraryHref}>
              Library
            </a>
          )}
        </div>
      </div>
    </main>
  );
}

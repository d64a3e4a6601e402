import { Download, RotateCw, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/language';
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
      notify(t('shell.trouble.unwritable'));
    }
  }

  return (
    <Trouble title={t('shell.trouble.stopped', { game: page.definition.title })}>
      <p>{t('shell.trouble.wentWrong')}</p>
      <p className="shell-aside">{message}</p>
      {page.play && (
        <Button icon={Download} onClick={downloadPresent}>
          {t('shell.trouble.download')}
        </Button>
      )}
    </Trouble>
  );
}

export function NoGraphicsScreen(): ReactNode {
  return (
    <Trouble title={t('shell.trouble.needsWebGL', { game: usePage().definition.title })}>
      <p>{t('shell.trouble.noWebGL')}</p>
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
            {t('shell.trouble.reload')}
          </Button>
          <Button icon={Save} onClick={() => showMenu('saves')}>
            {t('shell.menu.saves')}
          </Button>
          {play && (
            <a className="shell-button" href={location.pathname}>
              {t('shell.menu.title')}
            </a>
          )}
          {libraryHref !== null && (
            <a className="shell-button" href={libraryHref}>
              {t('shell.menu.library')}
            </a>
          )}
        </div>
      </div>
    </main>
  );
}

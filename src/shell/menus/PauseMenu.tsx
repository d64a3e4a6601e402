import { Award, DoorOpen, Gamepad2, LibraryBig, Play, Save, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { showMenu } from '../page/page-state';
import { Button } from '../ui/Button';

export function PauseMenu(): ReactNode {
  const page = usePage();
  const { libraryHref, play, definition } = page;

  async function leaveFor(href: string): Promise<void> {
    if (await page.mayLeave()) {
      location.assign(href);
    }
  }

  return (
    <div className="shell-column">
      <p className="shell-aside">
        {play && definition.text.summarize(play.session.state).headline}
      </p>
      <Button primary icon={Play} onClick={() => showMenu(null)}>
        {t('shell.menu.resume')}
      </Button>
      <Button icon={Save} onClick={() => showMenu('saves')}>
        {t('shell.menu.saves')}
      </Button>
      <Button icon={Gamepad2} onClick={() => showMenu('controls')}>
        {t('shell.menu.controls')}
      </Button>
      <Button icon={SlidersHorizontal} onClick={() => showMenu('settings')}>
        {t('shell.menu.settings')}
      </Button>
      <Button icon={Award} onClick={() => showMenu('records')}>
        {t('shell.menu.records')}
      </Button>
      <Button icon={DoorOpen} onClick={() => void page.quit()}>
        {t('shell.menu.title')}
      </Button>
      {libraryHref !== null && (
        <Button icon={LibraryBig} onClick={() => void leaveFor(libraryHref)}>
          {t('shell.menu.backToLibrary')}
        </Button>
      )}
    </div>
  );
}

import { Eye, Gamepad2, LibraryBig, Save, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { showMenu } from '../page/page-state';
import { Button } from '../ui/Button';

/** The row of shared entries that every title screen carries. */
export function TitleLinks(): ReactNode {
  const page = usePage();
  return (
    <nav className="shell-title-links" aria-label={t('shell.menu.more')}>
      <Button icon={Save} onClick={() => showMenu('saves')}>
        {t('shell.menu.saves')}
      </Button>
      {page.definition.loadHarness && (
        <Button
          icon={Eye}
          onClick={() =>
            void import('../watching/watch').then(({ watchBot }) => watchBot(page, 'expert'))
          }
        >
          {t('shell.menu.watch')}
        </Button>
      )}
      <Button icon={Gamepad2} onClick={() => showMenu('controls')}>
        {t('shell.menu.controls')}
      </Button>
      <Button icon={SlidersHorizontal} onClick={() => showMenu('settings')}>
        {t('shell.menu.settings')}
      </Button>
      {page.libraryHref !== null && (
        <a className="shell-button" href={page.libraryHref}>
          <LibraryBig aria-hidden size={18} />
          {t('shell.menu.library')}
        </a>
      )}
    </nav>
  );
}

import { Eye, Gamepad2, LibraryBig, Save, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePage } from '../page/context';
import { showMenu } from '../page/page-state';
import { watchBot } from '../watching/watch';
import { Button } from '../ui/Button';

/** The row of shared entries that every title screen carries. */
export function TitleLinks(): ReactNode {
  const page = usePage();
  return (
    <nav className="shell-title-links" aria-label="More">
      <Button icon={Save} onClick={() => showMenu('saves')}>
        Saves
      </Button>
      {page.definition.loadHarness && (
        <Button icon={Eye} onClick={() => void watchBot(page, 'expert')}>
          Watch the expert
        </Button>
      )}
      <Button icon={Gamepad2} onClick={() => showMenu('controls')}>
        Controls
      </Button>
      <Button icon={SlidersHorizontal} onClick={() => showMenu('settings')}>
        Settings
      </Button>
      {page.libraryHref !== null && (
        <a className="shell-button" href={page.libraryHref}>
          <LibraryBig aria-hidden size={18} />
          Library
        </a>
      )}
    </nav>
  );
}

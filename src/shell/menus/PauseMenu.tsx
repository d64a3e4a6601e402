import { Award, DoorOpen, Gamepad2, LibraryBig, Play, Save, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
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
        Resume
      </Button>
      <Button icon={Save} onClick={() => showMenu('saves')}>
        Saves
      </Button>
      <Button icon={Gamepad2} onClick={() => showMenu('controls')}>
        Controls
      </Button>
      <Button icon={SlidersHorizontal} onClick={() => showMenu('settings')}>
        Settings
      </Button>
      <Button icon={Award} onClick={() => showMenu('records')}>
        Records
      </Button>
      <Button icon={DoorOpen} onClick={() => void page.quit()}>
        Title screen
      </Button>
      {libraryHref !== null && (
        <Button icon={LibraryBig} onClick={() => void leaveFor(libraryHref)}>
          Back to the library
        </Button>
      )}
    </div>
  );
}

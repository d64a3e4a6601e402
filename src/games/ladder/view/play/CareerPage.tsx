import { useEffect, type ReactNode } from 'react';
import { notify } from '../../../../shell/ui/messages';
import type { Career } from '../../sim/career/career';
import type { CareerEvent } from '../../sim/simulation';
import { say } from '../../text/language';
import { noteProgress } from '../cabinet/records';
import { keepPracticeNotes } from '../diary/practice-notes';
import { readMedia } from '../media/library';
import { PackScope } from '../PackScope';
import { usePageTheme } from '../theme/theme';
import { useWantsAnotherLife } from '../title/another-life';
import { CareerScreen } from './CareerScreen';
import type { CareerSession } from './local-session';

/** The play screen, with the whole window to itself. */
export function CareerPage({ session }: { session: CareerSession }): ReactNode {
  const { rulebook } = session.state;
  usePageTheme(rulebook.pack.theme);
  useEffect(() => {
    useWantsAnotherLife.setState(false);
    void warnOfMissingMedia(session.state);
    if (session.spectating) {
      return undefined;
    }
    if (!session.state.practice) {
      noteProgress(session.state);
    }
    return session.onEvent((event) => keep(session.state, event));
  }, [session]);
  return (
    <main className="ladder-page">
      <PackScope pack={rulebook} isPage>
        <CareerScreen session={session} isAlone />
      </PackScope>
    </main>
  );
}

/** Stores what must outlive the career's own save. */
function keep(career: Career, event: CareerEvent): void {
  if (!career.practice && event.type === 'answered') {
    noteProgress(career, event.entry);
  } else if (career.practice && event.type === 'noted' && !keepPracticeNotes(career)) {
    notify(say(career.rulebook, 'notes.notStored'));
  }
}

/** A save that came from another browser names files that stayed there. */
async function warnOfMissingMedia({ rulebook }: Career): Promise<void> {
  const [hash] = Object.values(rulebook.pack.media ?? {});
  if (hash !== undefined && !(await readMedia(hash))) {
    notify(say(rulebook, 'play.mediaMissing'));
  }
}

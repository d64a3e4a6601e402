import { useEffect, type ReactNode } from 'react';
import { notify } from '../../../../shell/ui/messages';
import { keepPracticeNotes } from '../diary/practice-notes';
import { sayOnPage } from '../language';
import { usePageTheme } from '../theme/theme';
import { CareerScreen } from './CareerScreen';
import type { CareerSession } from './local-session';

/** The desk, with the whole window to itself. */
export function CareerPage({ session }: { session: CareerSession }): ReactNode {
  usePageTheme(session.state.rulebook.pack.theme);
  useEffect(
    () =>
      session.onEvent(({ type }) => {
        if (
          type === 'noted' &&
          session.state.practice &&
          !session.spectating &&
          !keepPracticeNotes(session.state)
        ) {
          notify(sayOnPage('notes.notStored'));
        }
      }),
    [session],
  );
  return (
    <main className="ladder-page">
      <CareerScreen session={session} isAlone />
    </main>
  );
}

import type { ReactNode } from 'react';
import { usePageTheme } from '../theme/theme';
import { CareerScreen } from './CareerScreen';
import type { CareerSession } from './local-session';

/** The desk, with the whole window to itself. */
export function CareerPage({ session }: { session: CareerSession }): ReactNode {
  usePageTheme(session.state.rulebook.pack.theme);
  return (
    <main className="ladder-page">
      <CareerScreen session={session} isAlone />
    </main>
  );
}

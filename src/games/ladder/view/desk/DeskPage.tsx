import type { ReactNode } from 'react';
import { usePageTheme } from '../theme/theme';
import { Desk } from './Desk';
import type { CareerSession } from './local-session';

/** The desk, with the whole window to itself. */
export function DeskPage({ session }: { session: CareerSession }): ReactNode {
  usePageTheme(session.state.rulebook.pack.theme);
  return (
    <main className="ladder-page">
      <Desk session={session} isAlone />
    </main>
  );
}

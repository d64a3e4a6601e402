import type { ReactNode } from 'react';
import { currentGoal } from '../../text/guide/goals';
import { isUnlocked, PAGES, togglePage } from '../panels/pages';
import { useGame } from '../store';

export function Dock(): ReactNode {
  const { wanted, waiting } = useGame((state) => ({
    wanted: state.sandbox ? null : currentGoal(state).tab,
    waiting: PAGES.all.map((entry) =>
      isUnlocked(state, entry) ? (entry.waiting?.(state) ?? 0) : null,
    ),
  }));
  return (
    <nav className="dock" aria-label="Panels">
      {PAGES.all.map(({ id, name, letter, quiet, icon: Icon }, index) =>
        waiting[index] === null ? null : (
          <button
            key={id}
            type="button"
            className={`card ${wanted === id ? 'beckons' : ''}`}
            data-quiet={quiet}
            onClick={() => togglePage(id)}
          >
            <Icon aria-hidden size={22} />
            {name}
            <kbd className="keys-only" aria-hidden>
              {letter}
            </kbd>
            {Boolean(waiting[index]) && <span className="badge">{waiting[index]}</span>}
          </button>
        ),
      )}
    </nav>
  );
}

import type { ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { currentGoal } from '../../text/guide/goals';
import { controls } from '../controls';
import { isUnlocked, PAGES, togglePage } from '../panels/pages';
import { useGame } from '../store';

/** A gamepad has too few buttons for every page, so the rest show the one that reaches the dock. */
export function Dock(): ReactNode {
  const device = useHints();
  const { wanted, waiting } = useGame((state) => ({
    wanted: state.sandbox ? null : currentGoal(state).tab,
    waiting: PAGES.all.map((entry) =>
      isUnlocked(state, entry) ? (entry.waiting?.(state) ?? 0) : null,
    ),
  }));
  return (
    <nav className="dock" aria-label="Panels">
      {PAGES.all.map(({ id, name, quiet, icon: Icon }, index) =>
        waiting[index] === null ? null : (
          <button
            key={id}
            type="button"
            className={`card ${wanted === id ? 'beckons' : ''}`}
            data-first={wanted === id || undefined}
            data-quiet={quiet}
            onClick={() => togglePage(id)}
          >
            <Icon aria-hidden size={22} />
            {name}
            <KeyHint
              controls={controls}
              action={controls.nameFirstBindings([id], device).length > 0 ? id : 'panels'}
              aria-hidden
            />
            {Boolean(waiting[index]) && <span className="badge">{waiting[index]}</span>}
          </button>
        ),
      )}
    </nav>
  );
}

import { Music, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentGoal } from '../../sim/career/goals';
import { toggleMusic, useMusicOn } from '../sound/music';
import { useGame } from '../store';
import { DOCK, toggleDocked } from './shortcuts';

export function Dock(): ReactNode {
  const musicOn = useMusicOn();
  const { wanted, waiting } = useGame((state) => ({
    wanted: state.sandbox ? null : currentGoal(state).desk,
    waiting: DOCK.map((entry) =>
      (entry.shown?.(state) ?? true) ? (entry.waiting?.(state) ?? 0) : null,
    ),
  }));
  return (
    <nav className="dock" aria-label="Panels">
      {DOCK.map(({ id, name, letter, quiet, icon: Icon }, index) =>
        waiting[index] === null ? null : (
          <button
            key={id}
            type="button"
            className={`card ${wanted === id ? 'beckons' : ''}`}
            data-quiet={quiet}
            onClick={() => toggleDocked(id)}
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
      <button
        type="button"
        className="card"
        aria-label={`Music is ${musicOn ? 'on' : 'off'}`}
        onClick={toggleMusic}
      >
        {musicOn ? <Music aria-hidden size={22} /> : <VolumeX aria-hidden size={22} />}
        Music
      </button>
    </nav>
  );
}

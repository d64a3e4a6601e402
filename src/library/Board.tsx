import { useEffect, useState, type ReactNode } from 'react';
import type { Slot } from '../shell/saves/slot';
import { SaveStore } from '../shell/saves/store';
import './board.css';
import { JobCard } from './JobCard';
import { JOBS } from './jobs';

const store = new SaveStore();

export function Board(): ReactNode {
  const slots = useSlots();
  const lastPlayed = slots.find(({ shelf }) => JOBS.some(({ id }) => id === shelf))?.shelf;
  return (
    <div className="board">
      <header>
        <h1>Odd Jobs</h1>
        <p>
          <strong>Situations vacant</strong>
          No experience required. None will help.
        </p>
      </header>
      <main>
        {JOBS.map((job, index) => (
          <JobCard
            key={job.id}
            job={job}
            slot={slots.find(({ shelf }) => shelf === job.id)}
            pinned={lastPlayed ? job.id === lastPlayed : index === 0}
          />
        ))}
      </main>
      <footer>
        No account, no tracking; your saves stay in this browser. Icons from game-icons.net (CC BY
        3.0), portraits from Open Peeps by Pablo Stanley. <a href="licenses.txt">Credits</a>
      </footer>
    </div>
  );
}

/** Every game's playable slots, the one played last first. */
function useSlots(): Slot[] {
  const [slots, setSlots] = useState<Slot[]>([]);
  useEffect(() => {
    const read = (): void => {
      // Without storage there is no progress to show; each game says so when it is opened.
      store.list().then(
        (all) => setSlots(all.filter(({ copies }) => copies.length > 0)),
        () => {},
      );
    };
    read();
    // The Back button can bring this page back as it was left.
    window.addEventListener('pageshow', read);
    return () => window.removeEventListener('pageshow', read);
  }, []);
  return slots;
}

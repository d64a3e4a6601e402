import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useBackupDue } from '../shell/backup/use-backup-due';
import { canContinue, type Slot } from '../shell/saves/slot';
import { SaveStore } from '../shell/saves/store';
import './board.css';
import { Dailies } from './Dailies';
import { JobCard } from './JobCard';
import { JOBS } from './jobs';
import { PersonnelFile } from './PersonnelFile';

const store = new SaveStore();

export function Board(): ReactNode {
  const [slots, refresh] = useSlots();
  const backupDue = useBackupDue(store);
  const lastPlayed = slots.find(({ shelf }) => JOBS.some(({ id }) => id === shelf))?.shelf;
  return (
    <div className="board">
      <header>
        <h1>Odd Jobs</h1>
        <p>
          <strong>Situations vacant</strong>
          No experience required. None will help.
        </p>
        <Dailies />
        {backupDue && (
          <a className="board-reminder" href="#file">
            Back up your progress
          </a>
        )}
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
      <PersonnelFile store={store} onRestored={refresh} />
      <footer>
        No account, no tracking; your saves stay in this browser. Icons from game-icons.net (CC BY
        3.0), portraits from Open Peeps by Pablo Stanley. <a href="licenses.txt">Credits</a>
      </footer>
    </div>
  );
}

/** Every game's playable slots, the one played last first, and a way to read them again. */
function useSlots(): [Slot[], () => void] {
  const [slots, setSlots] = useState<Slot[]>([]);
  const read = useCallback((): void => {
    // Without storage there is no progress to show; each game says so when it is opened.
    store.list().then(
      (all) => setSlots(all.filter(canContinue)),
      () => setSlots([]),
    );
  }, []);
  useEffect(() => {
    read();
    // The page can come back as it was left, by the Back button or on another day.
    document.addEventListener('visibilitychange', read);
    return () => document.removeEventListener('visibilitychange', read);
  }, [read]);
  return [slots, read];
}

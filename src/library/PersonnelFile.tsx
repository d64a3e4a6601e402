import type { ReactNode } from 'react';
import { BackupPanel } from '../shell/backup/BackupPanel';
import { RecordsList } from '../shell/records/RecordsList';
import { readRecords } from '../shell/records/store';
import type { SaveStore } from '../shell/saves/store';
import './file.css';
import { JOBS } from './jobs';

/** The player's records in every game, and the backup of it all. */
export function PersonnelFile({
  store,
  onRestored,
}: {
  store: SaveStore;
  onRestored(): void;
}): ReactNode {
  const worked = JOBS.filter(({ id }) =>
    Object.values(readRecords(id)).some((table) => Object.keys(table).length > 0),
  );
  return (
    <section id="file" className="file" aria-labelledby="file-title">
      <h2 id="file-title">Your file</h2>
      {worked.length === 0 && <p>No previous employment. Your bests will be noted here.</p>}
      <div className="file-records">
        {worked.map(({ id, title }) => (
          <div key={id}>
            <h3>{title}</h3>
            <RecordsList game={id} />
          </div>
        ))}
      </div>
      <BackupPanel store={store} onRestored={onRestored} />
    </section>
  );
}

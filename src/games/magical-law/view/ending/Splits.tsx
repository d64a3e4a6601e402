import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { downloadFile } from '../../../../shell/files/download';
import { Button } from '../../../../shell/ui/Button';
import { splits } from '../../text/splits';
import { useGame } from '../game-view';

type Split = ReturnType<typeof splits>[number];

export function SplitList({ entries }: { entries: readonly Split[] }): ReactNode {
  return (
    <ol className="splits" aria-label="Splits">
      {entries.map(({ id, name, seconds }) => (
        <li key={id}>
          <span>{name}</span>
          <b className="shell-number">{formatClock(seconds)}</b>
        </li>
      ))}
    </ol>
  );
}

export function ExportSplits(): ReactNode {
  const { state } = useGame().session;
  const download = (): void => {
    const record = {
      game: 'magical-law',
      mode: state.mode,
      seed: state.seed,
      splits: splits(state),
    };
    downloadFile('magical-law-splits.json', JSON.stringify(record, null, 2));
  };
  return (
    <Button icon={Download} onClick={download}>
      Export the splits
    </Button>
  );
}

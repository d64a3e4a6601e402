import { Bot, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { packText } from '../../../pack/cache';
import { EmptyState } from '../page/EmptyState';
import { useWorkbench, type ToolProps } from '../workbench';
import { Report } from './Report';
import { usePlaytest } from './use-playtest';
import './playtest.css';

const RUN_COUNTS = [100, 1000, 10_000];
const TURN_COUNTS = [20, 50, 100, 300, 600];

export function PlaytestTool({ rulebook }: ToolProps): ReactNode {
  const bench = useWorkbench();
  const { progress, start, stop } = usePlaytest();
  const [runs, setRuns] = useState(1000);
  // Long enough to meet every card: a much longer career shows little but repeats.
  const [turns, setTurns] = useState(
    () => TURN_COUNTS.find((count) => count >= rulebook.cards.length) ?? TURN_COUNTS.at(-1)!,
  );
  return (
    <div className="workshop-tool">
      <div className="workshop-toolbar">
        <CountPicker unit="careers" counts={RUN_COUNTS} value={runs} onChange={setRuns} />
        <CountPicker unit="turns each" counts={TURN_COUNTS} value={turns} onChange={setTurns} />
        {progress.kind === 'running' ? (
          <Button icon={Square} onClick={stop}>
            Stop
          </Button>
        ) : (
          <Button
            primary
            icon={Bot}
            onClick={() =>
              void bench.check().then((latest) => start(latest ?? rulebook, { runs, turns }))
            }
          >
            Run the playtest
          </Button>
        )}
        {progress.kind === 'done' && packText(progress.rulebook) !== packText(rulebook) && (
          <span className="shell-aside">You have edited since this run.</span>
        )}
      </div>
      {progress.kind === 'idle' && (
        <EmptyState icon={Bot} title="A thousand readers, none of them tired">
          Bots play your story from the start, some to win and some at random. They come back with
          the cards that nobody saw, the choices that never opened, and how long each stage took.
        </EmptyState>
      )}
      {progress.kind === 'running' && (
        <EmptyState icon={Bot} title="The bots are reading">
          <progress aria-label="Playtest" value={progress.share} />
        </EmptyState>
      )}
      {progress.kind === 'failed' && (
        <EmptyState icon={Bot} title="The bots could not finish">
          {progress.reason}
        </EmptyState>
      )}
      {progress.kind === 'done' && (
        <Report report={progress.report} tested={progress.rulebook} current={rulebook} />
      )}
    </div>
  );
}

interface CountPickerProps {
  unit: string;
  counts: number[];
  value: number;
  onChange(count: number): void;
}

function CountPicker({ unit, counts, value, onChange }: CountPickerProps): ReactNode {
  return (
    <select
      aria-label={`How many ${unit}`}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {counts.map((count) => (
        <option key={count} value={count}>
          {count.toLocaleString('en')} {unit}
        </option>
      ))}
    </select>
  );
}

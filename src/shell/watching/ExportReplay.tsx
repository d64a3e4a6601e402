import { Clapperboard } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { writeReplay } from '../../core/files/replay';
import { usePage } from '../page/context';
import type { AnySession } from '../page/page-state';
import { Button } from '../ui/Button';
import { ask, explainRefusal } from '../ui/questions';
import { describeSpan } from './span';
import './watching.css';

/** The button, and under its row a line that says what the replay covers. */
export function ExportReplay({ runner }: { runner: AnySession['runner'] }): ReactNode {
  const page = usePage();
  const spanId = useId();
  const { simulation, recorder } = runner;
  if (!recorder) {
    return null;
  }
  const { span } = recorder;
  const description = describeSpan(span, simulation.ticksPerSecond);

  async function exportReplay(): Promise<void> {
    const wanted =
      span.commands > 0 ||
      (await ask({
        title: 'No moves to replay yet',
        message: `${description} Play on first, or export a save to keep the game as it stands.`,
        choices: span.steps > 0 ? { anyway: 'Export it anyway' } : {},
        cancel: 'Back',
      }));
    if (wanted) {
      page.download(writeReplay(simulation, runner.recording()), page.slotName ?? '', 'replay');
    }
  }

  return (
    <>
      <Button
        icon={Clapperboard}
        aria-describedby={spanId}
        onClick={() => void explainRefusal('That replay was not exported', exportReplay)}
      >
        Export replay
      </Button>
      <p id={spanId} className="shell-aside shell-replay-span">
        {description}
      </p>
    </>
  );
}

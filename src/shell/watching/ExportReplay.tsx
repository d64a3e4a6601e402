import { Clapperboard } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { writeReplay } from '../../core/files/replay';
import { t } from '../language/language';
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
        title: t('shell.replay.emptyTitle'),
        message: t('shell.replay.emptyAdvice', { span: description }),
        choices: span.steps > 0 ? { anyway: t('shell.replay.exportAnyway') } : {},
        cancel: t('shell.replay.back'),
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
        onClick={() => void explainRefusal(t('shell.replay.notExported'), exportReplay)}
      >
        {t('shell.replay.export')}
      </Button>
      <p id={spanId} className="shell-aside shell-replay-span">
        {description}
      </p>
    </>
  );
}

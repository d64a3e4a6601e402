import { ArrowRight, NotebookPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import type { Grade } from '../../content/judge';
import { likenessOf } from '../../sim/judge/her-toast';
import { AFTERWORD, LAST_WORDS } from '../../text/story';
import { useCardShortcuts } from '../input/shortcuts';
import { sendCommand, type PanelProps } from '../session';
import { JudgeSeat } from './JudgeSeat';

/** His face at each line of the ending, by the grade that brings it. */
const FACES: readonly Grade[] = ['B', 'B', 'B', 'F', 'F', 'S', 'S'];
/** The line at which the armband comes off. */
const UNPINNED = 6;

/** The last plate. There is no scorecard: he speaks, a line at a time. */
export function Ending({ session, onBook }: PanelProps): ReactNode {
  const likeness = useProjection(session, ({ shift }) => likenessOf(shift.tickets[0]!));
  const [beat, setBeat] = useState(0);
  const lines = LAST_WORDS[likeness];
  const hers = likeness === 'hers';
  const line = lines[beat] ?? '';
  const over = beat >= lines.length - (hers ? 0 : 1);
  const isAction = line.startsWith('(');
  const goOn = (): void =>
    over ? void sendCommand(session, { type: hers ? 'next' : 'retry' }) : setBeat(beat + 1);
  useCardShortcuts(session, { accept: goOn });
  return (
    <div className="verdict ending" data-ended={(hers && beat >= UNPINNED) || undefined}>
      <JudgeSeat grade={hers ? (FACES[beat] ?? 'A') : 'B'} remark={isAction ? undefined : line} />
      <section className="ending-card" aria-label="Table one">
        <h1 className="visually-hidden">The last ticket</h1>
        <p aria-live="polite">
          {isAction
            ? line.slice(1, -1)
            : over && (hers ? AFTERWORD : 'He does not write anything down.')}
        </p>
        <footer>
          {over && (
            <Button icon={NotebookPen} onClick={() => onBook('notebook')}>
              Notebook
            </Button>
          )}
          {/* A new button for each line, so that a double tap can't skip one. */}
          <Button
            key={beat}
            ref={beat > 0 ? takeFocus : undefined}
            primary
            icon={ArrowRight}
            onClick={goOn}
          >
            {!over ? 'Wait' : hers ? 'Tomorrow' : 'Make another'}
          </Button>
        </footer>
      </section>
    </div>
  );
}

function takeFocus(button: HTMLElement | null): void {
  button?.focus();
}

import { ArrowRight, BookOpen, NotebookPen, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { ChallengeScores } from '../../../../shell/sharing/ChallengeScores';
import { ShareButton } from '../../../../shell/sharing/ShareButton';
import { Button } from '../../../../shell/ui/Button';
import { SERVICE } from '../../content/service';
import { pence } from '../../text/format';
import { useCardShortcuts } from '../input/shortcuts';
import { records } from '../record/records';
import { restart, sendCommand, type PanelProps } from '../session';
import { JudgeSeat } from './JudgeSeat';
import { outcomeOf, type Outcome } from './outcome';
import { Scorecard } from './Scorecard';
import './verdict.css';

interface Props extends PanelProps {
  plate: number;
  onPlate(plate: number): void;
  photograph(): HTMLCanvasElement;
}

const NOTHING_SERVED = 'Nothing reached me. I have eaten the sugar.';

function Takings({ service, run }: { service: Outcome['service']; run: string | null }): ReactNode {
  return (
    service && (
      <>
        <dl className="takings">
          <div>
            <dt>Served</dt>
            <dd>{service.served}</dd>
          </div>
          <div>
            <dt>Walkouts</dt>
            <dd>
              {service.walkouts} of {SERVICE.walkouts}
            </dd>
          </div>
          <div>
            <dt>Tips</dt>
            <dd>{pence(service.tips)}</dd>
          </div>
        </dl>
        {run && <p className="advice">{run}</p>}
      </>
    )
  );
}

export function VerdictScreen({ session, plate, onPlate, onBook, photograph }: Props): ReactNode {
  const outcome = useProjection(session, outcomeOf);
  const {
    plates,
    label,
    title,
    grade,
    mark,
    service,
    reckoning,
    run,
    daily,
    next,
    obstacle,
    unread,
    canRetry,
  } = outcome;
  const shown = plates[plate];
  const remark = shown?.verdict.remark ?? NOTHING_SERVED;
  const goOn = (): void => void sendCommand(session, { type: 'next' });
  const again = (): void => void restart(session);
  const streak = records.readStreak();
  useCardShortcuts(session, { accept: next ? goOn : again, again });
  return (
    <div className="verdict">
      <JudgeSeat key={plate} grade={shown?.verdict.grade ?? 'F'} remark={remark} />
      <section className="scorecard" aria-label="Scorecard">
        <header>
          <div>
            <p className="eyebrow">{label}</p>
            <h1>{title}</h1>
            <p className="total">
              {mark} out of 100{daily?.scored && streak > 1 && ` · ${streak} days running`}
            </p>
          </div>
          <strong className="stamp" data-grade={grade} role="img" aria-label={`Grade ${grade}`}>
            {grade}
          </strong>
        </header>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long card scrolls */}
        <div className="score-rows" tabIndex={0} role="group" aria-label="Marks">
          {daily?.scored && (
            <ChallengeScores played={{ mode: 'daily', seed: daily.date, score: mark }} />
          )}
          <Takings service={service} run={run} />
          {reckoning && <p className="inspected">{reckoning}</p>}
          {plates.length > 1 && (
            <div className="plates">
              {plates.map((each, index) => (
                <Button key={index} aria-pressed={index === plate} onClick={() => onPlate(index)}>
                  {each.title}: {each.verdict.grade}
                </Button>
              ))}
            </div>
          )}
          {shown && <Scorecard key={plate} verdict={shown.verdict} scrolls={!service && !daily} />}
        </div>
        {obstacle && <p className="shell-aside">{obstacle}</p>}
        {unread && (
          <Button className="new-page" icon={NotebookPen} onClick={() => onBook('notebook')}>
            He has left a page of his notebook
          </Button>
        )}
        <footer>
          <Button icon={BookOpen} onClick={() => onBook()}>
            Orders
          </Button>
          {canRetry && (
            <Button icon={RotateCcw} primary={!next && !daily} onClick={again}>
              Again
            </Button>
          )}
          {daily && (
            <ShareButton
              result={{
                title: daily.scored ? label : `${label} (practice)`,
                score: `${grade} · ${mark}`,
                line: `“${remark}” Mr Grist`,
                drawPicture: photograph,
                challenge: daily.scored
                  ? { mode: 'daily', seed: daily.date, score: mark }
                  : undefined,
              }}
            />
          )}
          {next && (
            <Button icon={ArrowRight} primary onClick={goOn}>
              {next}
            </Button>
          )}
        </footer>
      </section>
    </div>
  );
}

import { Gamepad2, Pause, Play, RotateCcw } from 'lucide-react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeOtherRules } from '../../core/recording';
import { t } from '../language/language';
import { usePage } from '../page/context';
import { openAsNewSlot } from '../page/open-slot';
import type { AnySession } from '../page/page-state';
import type { Autopilot } from '../session/autopilot';
import { useProjection } from '../session/use-projection';
import { Button } from '../ui/Button';
import { explainRefusal } from '../ui/questions';
import { ReplayViewer } from './replay-viewer';
import { Timeline } from './Timeline';
import './watching.css';

const SPEEDS = [1, 4, 16, 64];

interface Props {
  session: AnySession;
  autopilot: Autopilot;
  /** The game, which gets the room that the bar leaves, so that the bar covers nothing. */
  children: ReactNode;
}

/** The controls under a game that a bot or a replay plays. They outlive the sessions of a seek. */
export function WatchBar({ session, autopilot, children }: Props): ReactNode {
  const [speedIndex, setSpeedIndex] = useState(0);
  const [held, setHeld] = useState(false);
  const finished = useProjection(session, () => autopilot.finished());
  const speed = SPEEDS[speedIndex % SPEEDS.length]!;
  const viewer = autopilot instanceof ReplayViewer ? autopilot : null;

  useLayoutEffect(() => session.setWatchSpeed(held ? 0 : speed), [session, held, speed]);

  const playOrPause =
    finished && viewer
      ? {
          icon: RotateCcw,
          'aria-label': t('shell.watch.again'),
          onClick: () => void viewer.seek(0).then(() => setHeld(false)),
        }
      : {
          icon: held ? Play : Pause,
          'aria-label': held ? t('shell.watch.play') : t('shell.watch.pause'),
          disabled: finished,
          onClick: () => setHeld(!held),
        };

  return (
    <div className="shell-watching">
      <div className="shell-watched">{children}</div>
      <aside aria-label={t('shell.watch.label')}>
        <div className="shell-watch" role="group" aria-label={t('shell.watch.playback')}>
          <Button {...playOrPause} />
          <Button
            aria-label={t('shell.watch.speed', { speed })}
            onClick={() => setSpeedIndex(speedIndex + 1)}
          >
            {speed}×
          </Button>
          {viewer ? (
            <ReplayControls session={session} viewer={viewer} finished={finished} />
          ) : (
            <p role="status">{finished ? t('shell.watch.end') : autopilot.label}</p>
          )}
          <Button primary={finished} onClick={session.quit}>
            {t('shell.watch.stop')}
          </Button>
        </div>
      </aside>
    </div>
  );
}

interface ReplayProps {
  session: AnySession;
  viewer: ReplayViewer;
  finished: boolean;
}

function ReplayControls({ session, viewer, finished }: ReplayProps): ReactNode {
  const page = usePage();
  const { target, progress, problem } = useStore(viewer.status);
  const { sameRules, recording } = viewer.playback;
  const resting = finished ? t('shell.watch.end') : viewer.label;
  const note = problem ?? (sameRules ? null : describeOtherRules(recording, t));
  const playFromHere = (): Promise<void> =>
    explainRefusal(t('shell.watch.momentNotOpened'), () =>
      openAsNewSlot(page, viewer.playback.runner.save(), t('shell.names.fromReplay')),
    );

  return (
    <>
      <p role="status" className="visually-hidden">
        {target === null ? resting : t('shell.watch.seeking')}
      </p>
      {target !== null && <progress aria-label={t('shell.watch.seeking')} value={progress} />}
      <Timeline session={session} viewer={viewer} />
      {note && (
        <p className="shell-watch-note" role={problem ? 'alert' : 'note'}>
          {note}
        </p>
      )}
      <Button icon={Gamepad2} disabled={target !== null} onClick={() => void playFromHere()}>
        {t('shell.watch.playFromHere')}
      </Button>
    </>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../language/language';
import type { AnySession } from '../page/page-state';
import { useProjection } from '../session/use-projection';
import type { ReplayViewer } from './replay-viewer';
import { formatPosition } from './span';

// An arrow key moves by one notch.
const FEWEST_NOTCHES = 100;
const SECONDS_PER_NOTCH = 5;

export function Timeline({
  session,
  viewer,
}: {
  session: AnySession;
  viewer: ReplayViewer;
}): ReactNode {
  const { recording, sameRules, runner } = viewer.playback;
  const { ticksPerSecond } = runner.simulation;
  const { steps, keyframes } = recording;
  const played = useProjection(session, () => viewer.playback.runner.steps);
  const position = useStore(viewer.status, ({ target }) => target) ?? played;
  const wanted = ticksPerSecond ? Math.round(steps / ticksPerSecond / SECONDS_PER_NOTCH) : steps;
  const notches = Math.min(steps, Math.max(FEWEST_NOTCHES, wanted));
  const [now, end] = [position, steps].map((step) => formatPosition(step, ticksPerSecond));

  return (
    <div className="shell-timeline">
      <div className="shell-timeline-track">
        {!sameRules &&
          steps > 0 &&
          keyframes.map(([step]) => (
            <i key={step} style={{ '--at': step / steps } as CSSProperties} />
          ))}
        <input
          type="range"
          aria-label={t('shell.watch.timeline')}
          aria-valuetext={t('shell.watch.position', { now: now!, end: end! })}
          max={notches}
          value={steps > 0 ? Math.round((position / steps) * notches) : 0}
          onChange={({ target }) =>
            void viewer.seek(Math.round((target.valueAsNumber / notches) * steps))
          }
        />
      </div>
      <span className="shell-number" aria-hidden style={{ minWidth: `${2 * end!.length + 1}ch` }}>
        {now} / {end}
      </span>
    </div>
  );
}

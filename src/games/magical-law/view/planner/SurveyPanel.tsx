import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Area } from '../../content/lands';
import { surveyArea } from '../../sim/planning/area-survey';
import { formatRate, limitText, wayName } from '../../text/planning';
import { goToInspect } from '../camera/travel';
import { useGame } from '../game-view';
import { Icon } from '../parts/Icon';
import { Meter } from '../parts/Meter';
import { PlainButton } from '../parts/PlainButton';
import { usePadFocus } from '../parts/use-pad-focus';
import { useSlowState } from '../parts/use-slow-state';
import './planner.css';
import { Rates } from './Rates';

const MOST_LIMITS = 4;

/** What an area could make, and what holds it back. It follows each change to the area. */
export function SurveyPanel({ area }: { area: Area }): ReactNode {
  const game = useGame();
  const panel = usePadFocus();
  const { rows, makes, needs, soulsPerMinute, limits } = useSlowState((state) =>
    surveyArea(state, area),
  );
  const distinct = limits.filter(
    (limit, index) =>
      index ===
      limits.findIndex(({ kind, subject }) => kind === limit.kind && subject === limit.subject),
  );
  return (
    <section ref={panel} className="panel inspector survey" aria-label="Survey" data-holds-gamepad>
      <header>
        <Icon name="abacus" size={30} />
        <h2>Survey</h2>
        <Button
          className="inspector-close"
          icon={X}
          aria-label="Close the survey"
          data-back
          onClick={() => game.ui.setState({ surveyed: null })}
        />
      </header>
      {rows.length === 0 && <p>No extractor here, and no machine that has a recipe.</p>}
      <Rates heading="Could make, each minute" goods={makes} />
      <Rates heading="Must be brought, each minute" goods={needs} />
      {soulsPerMinute > 0 && <p>It burns {formatRate(soulsPerMinute)} souls a minute.</p>}
      {distinct.slice(0, MOST_LIMITS).map((limit) => (
        <p key={`${limit.kind} ${limit.subject}`} className="proof-stop">
          {limitText(limit)}{' '}
          <PlainButton onClick={() => goToInspect(game, limit.at)}>Show me</PlainButton>
        </p>
      ))}
      {rows.length > 0 && limits.length === 0 && (
        <p className="status" data-kind="working">
          Nothing here holds it back. To make more, build more machines.
        </p>
      )}
      {rows.map(({ way, count, busy }) => (
        <Meter
          key={way.id}
          label={wayName(way)}
          value={busy}
          max={count}
          reading={`work for ${formatRate(busy)} of ${count}`}
        />
      ))}
    </section>
  );
}

import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { useChallenge } from '../../../../shell/page/challenges';
import { Button } from '../../../../shell/ui/Button';
import { RollingNumber } from '../../../../shell/ui/RollingNumber';
import { PORTAL_SITE } from '../../content/lands';
import { SCENARIO } from '../../content/tuning';
import { buildingAt, scenarioView } from '../../sim/queries';
import { describe } from '../../text/description';
import { openBook, useGame, useGameState } from '../game-view';
import { GoalCard } from '../hud/GoalCard';
import { GoalLinks } from '../hud/GoalLinks';
import { ChoiceRow } from '../inspector/ChoiceRow';
import { Meter } from '../parts/Meter';
import { slotArt } from '../scene/thumbnails';
import { PortalReadout } from './PortalReadout';

/** The goal of the portal scenario, with the portal's own controls always to hand. */
export function TrialCard(): ReactNode {
  const game = useGame();
  const { score, over, left, target, bias } = useGameState((state) => {
    const trial = scenarioView(state);
    const portal = buildingAt(state, PORTAL_SITE.x, PORTAL_SITE.y);
    const choices = portal ? describe(state, portal).choices : [];
    return {
      score: trial.score,
      over: trial.over,
      left: formatClock(Math.ceil(trial.secondsLeft)),
      target: choices.find(({ key }) => key === 'item'),
      bias: choices.find(({ key }) => key === 'bias'),
    };
  });
  const toBeat = useChallenge()?.score;
  const next = SCENARIO.medals.find((medal) => score < medal.score);

  return (
    <GoalCard
      art={slotArt('portal')}
      rubric={over ? 'Time is up' : `${left} left`}
      gist="Open this card to steer the portal"
      title={
        <>
          <RollingNumber value={score} /> points
        </>
      }
    >
      {next ? (
        <Meter label={`To ${next.name.toLowerCase()}`} value={score} max={next.score} />
      ) : (
        <p className="goal-hint">Gold is yours. How far can it go?</p>
      )}
      {toBeat !== undefined && <Meter label="To beat your friend" value={score} max={toBeat} />}
      {target && (
        <div className="trial-targets">
          <ChoiceRow at={PORTAL_SITE} choice={{ ...target, label: 'Target' }} narrow />
        </div>
      )}
      {bias && <ChoiceRow at={PORTAL_SITE} choice={bias} />}
      <PortalReadout at={PORTAL_SITE} />
      <div className="choices">
        <Button onClick={() => openBook(game, over ? 'score' : 'briefing')}>
          {over ? 'See the result' : 'Rules and commissions'}
        </Button>
      </div>
      <GoalLinks />
    </GoalCard>
  );
}

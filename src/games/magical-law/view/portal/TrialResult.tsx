import type { ReactNode } from 'react';
import { formatPercent } from '../../../../core/format';
import { useChallenge } from '../../../../shell/page/challenges';
import { useLauncher } from '../../../../shell/page/use-launcher';
import { ChallengeScores } from '../../../../shell/sharing/ChallengeScores';
import { ShareButton } from '../../../../shell/sharing/ShareButton';
import { Button } from '../../../../shell/ui/Button';
import { RollingNumber } from '../../../../shell/ui/RollingNumber';
import { COMMISSIONS, SCENARIO } from '../../content/tuning';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Options } from '../../sim/commands';
import { commissionView, placementOf, scenarioView, trialResult } from '../../sim/queries';
import { itemName } from '../../text/names';
import { badgeArt } from '../art/marks';
import { openBook, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { formatPoints, readBestScore } from '../play/records';
import { freshSeed } from '../title/fresh-seed';
import { trialName } from './challenges';
import './portal.css';

/** In the order of the medals. */
const METALS = ['#a8632c', '#76849a', '#c9930f'];

function adviceOn(
  share: { exact: number; residue: number },
  massIn: number,
  missed: string | null,
  choked: boolean,
): string {
  if (massIn < 600 && choked) {
    return 'The portal choked: what it sent back had nowhere to go. Keep the belts out of it moving.';
  }
  if (massIn < 600) {
    return 'The portal went hungry. More extractors, on more belts, would keep it trading.';
  }
  if (missed !== null) {
    return `The Crown never saw its ${itemName(missed)}. Change the target for each commission.`;
  }
  if (share.residue > 0.3) {
    return 'Much came back as residue. Catalyst, or a spell on stable, would calm the bag.';
  }
  return share.exact > 0.45
    ? 'A steady hand. Could throughput beat it, while common goods are wanted?'
    : 'A flood, well handled. Could stable beat it, while a rare good is wanted?';
}

export function TrialResult(): ReactNode {
  const game = useGame();
  const launcher = useLauncher<Options>();
  const { score, massIn, exact, residue, missed, filled, choked } = useGameState((state) => ({
    score: scenarioView(state).score,
    ...trialResult(state),
    filled: commissionView(state).all.filter(({ quota }, index) => state.filled[index]! >= quota)
      .length,
  }));

  const share = { exact: exact / Math.max(1, massIn), residue: residue / Math.max(1, massIn) };
  const best = readBestScore();
  const { seed } = game.session.state;
  const challenge = useChallenge();
  const played = { mode: 'portal', seed, score };
  const medal = SCENARIO.medals.findLast((each) => score >= each.score);
  const again = (): void =>
    challenge
      ? launcher.startChallenge(challenge)
      : launcher.start({ mode: 'portal', seed: freshSeed() }, { name: 'Portal trial' });

  return (
    <Book title="The Trial Is Over" className="narrow finale">
      <p className="finale-figure">
        <RollingNumber from={0} value={score} /> points
      </p>
      <ChallengeScores played={played} />
      <ul className="medals">
        {SCENARIO.medals.map((medal, rank) => (
          <li key={medal.name} data-won={score >= medal.score || undefined}>
            <Picture
              art={badgeArt(score >= medal.score ? 'laurels-trophy' : 'padlock', METALS[rank]!)}
              size={84}
            />
            <b>{medal.name}</b>
            {score >= medal.score ? 'Won' : `${medal.score - score} more`}
          </li>
        ))}
      </ul>
      <p>
        You filled {filled} of {COMMISSIONS.plan.length} commissions. {massIn} went in:{' '}
        {formatPercent(share.exact)} came back on target, and {formatPercent(share.residue)} as
        residue. {adviceOn(share, massIn, missed, choked)}
      </p>
      {best !== undefined && (
        <p className="rubric">{score >= best ? 'Your best yet' : `Your best is ${best}`}</p>
      )}
      <div className="shell-row">
        <Button primary onClick={again}>
          Another go
        </Button>
        <ShareButton
          result={{
            title: trialName(seed),
            score: formatPoints(score),
            line: `${medal ? `${medal.name}, with` : 'No medal, and'} ${filled} of the Crown’s ${COMMISSIONS.plan.length} commissions filled.`,
            drawPicture: () =>
              game.photograph(
                boundsOf([...game.session.state.buildings.values()].map(placementOf)),
              ),
            challenge: played,
          }}
        >
          Challenge a friend
        </ShareButton>
        <Button onClick={() => openBook(game, null)}>Keep tinkering</Button>
        <Button onClick={() => game.session.quit()}>To the title</Button>
      </div>
    </Book>
  );
}

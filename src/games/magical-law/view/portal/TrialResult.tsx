import type { ReactNode } from 'react';
import { useLauncher } from '../../../../shell/page/use-launcher';
import { Button } from '../../../../shell/ui/Button';
import { RollingNumber } from '../../../../shell/ui/RollingNumber';
import { PORTAL_SITE } from '../../content/lands';
import { COMMISSIONS, SCENARIO } from '../../content/tuning';
import type { Options } from '../../sim/commands';
import { buildingAt, commissionView, portalView, scenarioView } from '../../sim/queries';
import type { State } from '../../sim/state';
import { badgeArt } from '../art/marks';
import { openBook, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { percent } from '../parts/wording';
import { freshSeed } from '../title/fresh-seed';
import { readBestScore } from './best-score';
import { nameOf } from './proclamation';
import './portal.css';

const METALS: Record<string, string> = { Bronze: '#a8632c', Silver: '#76849a', Gold: '#c9930f' };

function isChoked(state: State): boolean {
  const portal = buildingAt(state, PORTAL_SITE.x, PORTAL_SITE.y);
  return (
    portal !== undefined && portal.tray.length > 0 && portal.outputs.every(({ isFull }) => isFull)
  );
}

function adviceOn(
  share: { exact: number; residue: number },
  massIn: number,
  missed: string | undefined,
  choked: boolean,
): string {
  if (massIn < 600 && choked) {
    return 'The portal choked: what it sent back had nowhere to go. Keep the belts out of it moving.';
  }
  if (massIn < 600) {
    return 'The portal went hungry. More extractors, on more belts, would keep it trading.';
  }
  if (missed !== undefined) {
    return `The Crown never saw its ${nameOf(missed)}. Change the target for each commission.`;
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
  const { score, totals, missed, filled, choked } = useGameState((state) => ({
    score: scenarioView(state).score,
    totals: portalView(state)?.totals,
    filled: commissionView(state).all.filter(({ quota }, index) => state.filled[index]! >= quota)
      .length,
    choked: isChoked(state),
    missed: commissionView(state)
      .all.flatMap(({ wants }) => wants)
      .find((item) => !state.stock[item]),
  }));
  const { massIn = 0, exact = 0, residue = 0 } = totals ?? {};
  const share = { exact: exact / Math.max(1, massIn), residue: residue / Math.max(1, massIn) };
  const best = readBestScore();

  return (
    <Book title="The Trial Is Over" className="narrow finale">
      <p className="finale-figure">
        <RollingNumber from={0} value={score} /> points
      </p>
      <ul className="medals">
        {SCENARIO.medals.map((medal) => (
          <li key={medal.name} data-won={score >= medal.score || undefined}>
            <Picture
              art={badgeArt(
                score >= medal.score ? 'laurels-trophy' : 'padlock',
                METALS[medal.name] ?? '#76849a',
              )}
              size={84}
            />
            <b>{medal.name}</b>
            {score >= medal.score ? 'Won' : `${medal.score - score} more`}
          </li>
        ))}
      </ul>
      <p>
        You filled {filled} of {COMMISSIONS.plan.length} commissions. {massIn} went in:{' '}
        {percent(share.exact)} came back on target, and {percent(share.residue)} as residue.{' '}
        {adviceOn(share, massIn, missed, choked)}
      </p>
      {best !== null && (
        <p className="rubric">{score >= best ? 'Your best yet' : `Your best is ${best}`}</p>
      )}
      <div className="shell-row">
        <Button
          primary
          onClick={() =>
            launcher.start({ mode: 'portal', seed: freshSeed() }, { name: 'Portal trial' })
          }
        >
          Another go
        </Button>
        <Button onClick={() => openBook(game, null)}>Keep tinkering</Button>
        <Button onClick={() => game.session.quit()}>To the title</Button>
      </div>
    </Book>
  );
}

import type { ReactNode } from 'react';
import { formatClock, formatCount } from '../../../../core/format';
import { ShareButton } from '../../../../shell/sharing/ShareButton';
import { Button } from '../../../../shell/ui/Button';
import { DEMONSTRATIONS } from '../../content/achievements';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { grown, square } from '../../sim/map/geometry';
import { splits } from '../../text/splits';
import { tileUnder } from '../camera/areas';
import { goToInspect } from '../camera/travel';
import { useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { GATE_MIDDLE } from '../scene/animations';
import { frontispieceArt } from '../title/frontispiece';
import { Achievements } from './Achievements';
import './ending.css';
import { ExportSplits, SplitList } from './Splits';

export function Victory(): ReactNode {
  const game = useGame();
  const { seconds, built, proved, earned, milestones } = useGameState((state) => ({
    seconds: (state.victoryTick ?? 0) / TICKS_PER_SECOND,
    built: state.buildings.size,
    proved: state.research.done.size,
    earned: state.achievements,
    milestones: splits(state).filter(
      ({ id }) => id === 'warp' || DEMONSTRATIONS.some(({ node }) => node === id),
    ),
  }));

  return (
    <Book title="The First Warp">
      <div className="victory">
        <Picture art={frontispieceArt} size={300} />
        <div className="shell-column">
          <p className="illuminated">
            It had roots for sinews and a dead flower for a heart, and it did not look back. Five
            laws that had never agreed on anything held one note for as long as it took to cross a
            threshold. Then the light closed behind it, and from the other side, something knocked.
          </p>
          <p className="rubric">
            {formatClock(seconds)} · {formatCount(proved, 'proof')} · {formatCount(built, 'thing')}{' '}
            built
          </p>
          <SplitList entries={milestones} />
        </div>
      </div>
      <Achievements earned={earned} onlyEarned />
      <p>
        From now on the gate trades away whatever your belts bring it. Turn aside what you mean to
        keep. Once it has traded, the other side will offer contracts.
      </p>
      <div className="shell-row victory-actions">
        <Button primary onClick={() => goToInspect(game, tileUnder(GATE_MIDDLE))}>
          Answer it: the gate now trades
        </Button>
        <ShareButton
          result={{
            title:
              game.session.state.mode === 'short'
                ? 'The First Warp, short campaign'
                : 'The First Warp',
            score: formatClock(seconds),
            line: `${formatCount(proved, 'proof')}, and ${formatCount(built, 'thing')} built.`,
            drawPicture: () => game.photograph(grown(square(GATE_MIDDLE, 0), 10)),
          }}
        />
        <ExportSplits />
      </div>
    </Book>
  );
}

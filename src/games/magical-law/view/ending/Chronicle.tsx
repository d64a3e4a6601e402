import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { splits } from '../../text/splits';
import { openBook, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Achievements } from './Achievements';
import { ExportSplits, SplitList } from './Splits';
import './ending.css';

export function Chronicle(): ReactNode {
  const game = useGame();
  const won = useGameState((state) => state.victoryTick !== null && state.mode !== 'sandbox');
  const entries = useGameState((state) => (state.mode === 'sandbox' ? [] : splits(state)));
  const earned = useGameState((state) => state.achievements);
  return (
    <Book title="The Chronicle">
      <div className="chronicle">
        <section className="shell-column">
          <h3>What was proved, and when</h3>
          {entries.length > 0 ? (
            <ExportSplits />
          ) : (
            <p>Each proof of a campaign is entered here, by the game’s own clock.</p>
          )}
          <SplitList entries={entries} />
        </section>
        <section className="shell-column">
          <h3>Honours of the first warp</h3>
          {won && (
            <Button primary onClick={() => openBook(game, 'victory')}>
              Read of the first warp
            </Button>
          )}
          <Achievements earned={earned} />
        </section>
      </div>
    </Book>
  );
}

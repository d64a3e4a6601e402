import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { contractAt } from '../../sim/contracts/terms';
import { contractTitle } from '../../text/contracts';
import { openBook, useGame } from '../game-view';

const SHOWN_MILLISECONDS = 24_000;

/** Announces a filled contract, and leads on to the next. */
export function FilledNotice(): ReactNode {
  const game = useGame();
  const { session } = game;
  const [index, setIndex] = useState<number | null>(null);
  useEffect(
    () => session.onEvent((event) => event.type === 'contractFilled' && setIndex(event.index)),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(() => setIndex(null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [index]);
  const readOn = (): void => {
    setIndex(null);
    openBook(game, 'contracts');
  };

  return (
    index !== null && (
      <div key={index} className="panel">
        <h2>
          <span className="rubric">Filled</span> Contract {index + 1}
        </h2>
        <p>The law unbends, and its seal is yours to spend on a study.</p>
        <Button primary onClick={readOn}>
          Next: {contractTitle(contractAt(session.state.seed, index + 1))}
        </Button>
      </div>
    )
  );
}

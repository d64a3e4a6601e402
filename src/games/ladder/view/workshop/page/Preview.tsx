import { PenLine, RotateCcw, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { PackScope } from '../../PackScope';
import { CareerScreen } from '../../play/CareerScreen';
import { useWorkbench, useWorkbenchState, type ToolProps } from '../workbench';

/** The game itself, as a player will see it. */
export function Preview({ rulebook, game }: ToolProps): ReactNode {
  const bench = useWorkbench();
  const isCurrent = useWorkbenchState((state) => Boolean(state.checked?.rulebook));
  const deals = useWorkbenchState((state) => state.deals);
  const [shownId, setShownId] = useState('');
  const shown = rulebook.findCard(shownId);
  return (
    <>
      <div className="workshop-toolbar">
        <Button icon={PenLine} onClick={() => shown && bench.revealCard(shown)}>
          Edit this card
        </Button>
        <Button icon={Shuffle} onClick={() => bench.deal(null)}>
          Deal again
        </Button>
        <Button icon={RotateCcw} onClick={() => bench.restart()}>
          Restart
        </Button>
      </div>
      <div className="workshop-game">
        <PackScope pack={rulebook}>
          <CareerScreen key={deals} session={game} onShow={setShownId} />
        </PackScope>
      </div>
      {!isCurrent && (
        <p className="workshop-behind">Playing the last version that had no mistakes.</p>
      )}
    </>
  );
}

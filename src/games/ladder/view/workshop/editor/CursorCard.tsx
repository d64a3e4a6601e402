import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import type { LocalSession } from '../../desk/local-session';
import { describeCard, describeChance } from '../cards/card-status';
import { findCardAtCursor, useWorkbench, useWorkbenchState } from '../workbench';

/** Says whether the card being written could be dealt now, and plays it. */
export function CursorCard(): ReactNode {
  const card = useWorkbenchState(findCardAtCursor);
  const game = useWorkbenchState((state) => state.playable?.game);
  const hasProblems = useWorkbenchState((state) => state.checked.problems.length > 0);
  if (card && game) {
    return <CardLine game={game} cardId={card.id} />;
  }
  return (
    !hasProblems && (
      <p className="workshop-cursor-card">
        Change any words and the game follows. Put the cursor in a card to play it.
      </p>
    )
  );
}

function CardLine({ game, cardId }: { game: LocalSession; cardId: string }): ReactNode {
  const bench = useWorkbench();
  const status = useProjection(game, (career) => {
    const card = career.rulebook.cards.find(({ id }) => id === cardId);
    return card ? describeCard(career, card) : null;
  });
  return (
    status && (
      <p className="workshop-cursor-card">
        <span>
          <b>{status.title}</b> {describeChance(status)}. {status.reasons[0]}
        </span>
        <Button icon={Play} title="Ctrl+Enter" onClick={() => bench.playCardAtCursor()}>
          Play it
        </Button>
      </p>
    )
  );
}

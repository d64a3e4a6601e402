import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyHint } from '../../../../../shell/input/KeyHint';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import type { Character } from '../../../pack/schema';
import { PackContext } from '../../language';
import type { LocalSession } from '../../play/local-session';
import { Portrait } from '../../portraits/Portrait';
import { describeCard, describeChance } from '../cards/card-status';
import { controls } from '../controls';
import {
  findCardAtCursor,
  findPersonAtCursor,
  useWorkbench,
  useWorkbenchState,
} from '../workbench';

/** Says whether the card being written could be dealt now, and plays it; or shows a person's face. */
export function CursorCard(): ReactNode {
  const card = useWorkbenchState(findCardAtCursor);
  const person = useWorkbenchState(findPersonAtCursor);
  const game = useWorkbenchState((state) => state.playable?.game);
  const hasProblems = useWorkbenchState((state) => state.checked?.problems.length !== 0);
  if (card && game) {
    return <CardLine game={game} cardId={card.id} />;
  }
  if (person) {
    return <PersonLine person={person} />;
  }
  return (
    !hasProblems && (
      <p className="workshop-cursor-card">
        Change any words and the game follows. Put the cursor in a card to play it.
      </p>
    )
  );
}

function PersonLine({ person }: { person: Character }): ReactNode {
  return (
    <p className="workshop-cursor-card workshop-cursor-person">
      <PackContext value={useWorkbenchState((state) => state.playable!.rulebook)}>
        <Portrait character={person} />
      </PackContext>
      <span>
        <b>{person.name}</b> appears on any card that says <code>character: {person.id}</code>
      </span>
    </p>
  );
}

function CardLine({ game, cardId }: { game: LocalSession; cardId: string }): ReactNode {
  const bench = useWorkbench();
  const status = useProjection(game, (career) => {
    const card = career.rulebook.findCard(cardId);
    return card ? describeCard(career, card) : null;
  });
  return (
    status && (
      <p className="workshop-cursor-card">
        <span>
          <b>{status.title}</b> {describeChance(status)}. {status.reasons[0]}
        </span>
        <Button icon={Play} onClick={() => void bench.playCardAtCursor()}>
          Play it <KeyHint aria-hidden controls={controls} action="playCard" />
        </Button>
      </p>
    )
  );
}

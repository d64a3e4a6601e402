import { PenLine, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Card } from '../../../pack/rulebook';
import { useWorkbench } from '../workbench';

export function CardActions({ card }: { card: Card }): ReactNode {
  const bench = useWorkbench();
  return (
    <span className="workshop-card-actions">
      <Button icon={PenLine} aria-label={`Edit ${card.id}`} onClick={() => bench.revealCard(card)}>
        Edit
      </Button>
      {!('cost' in card) && (
        <Button icon={Play} aria-label={`Play ${card.id}`} onClick={() => bench.deal(card.id)}>
          Play
        </Button>
      )}
    </span>
  );
}

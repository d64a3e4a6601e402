import type { ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { countWords } from '../check/word-count';
import { findCardAtCursor, useWorkbenchState } from '../workbench';

export function WordCount(): ReactNode {
  const playable = useWorkbenchState((state) => state.playable);
  const card = useWorkbenchState(findCardAtCursor);
  return (
    playable && (
      <p className="workshop-word-count">
        {card && `${formatCount(countWords(card.definition), 'word')} on this card · `}
        {formatCount(playable.wordCount, 'word')} in{' '}
        {formatCount(playable.rulebook.cards.length, 'card')}
      </p>
    )
  );
}

import type { ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Entry } from '../../sim/career/records';
import { listPromotionCosts } from '../../text/changes';
import { useSay } from '../language';
import { Changes } from './Changes';

/** What an answer did. The price of a promotion stands apart, or the news would read as a defeat. */
export function AnswerChanges({
  rulebook,
  entry,
}: {
  rulebook: Rulebook;
  entry: Entry;
}): ReactNode {
  const say = useSay();
  const costs = listPromotionCosts(rulebook, entry);
  const others = entry.changes.filter((change) => !costs.includes(change));
  return (
    <>
      <Changes rulebook={rulebook} changes={others} />
      <Changes
        rulebook={rulebook}
        changes={costs}
        cause={say('play.promotionCost')}
        tone="neutral"
      />
    </>
  );
}

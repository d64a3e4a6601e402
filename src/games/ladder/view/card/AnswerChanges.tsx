import type { ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Entry } from '../../sim/career/records';
import { listPromotionCosts } from '../../text/changes';
import { Changes } from './Changes';

/** What an answer did. The price of a promotion stands apart, or the news would read as a defeat. */
export function AnswerChanges({
  rulebook,
  entry,
}: {
  rulebook: Rulebook;
  entry: Entry;
}): ReactNode {
  const costs = listPromotionCosts(rulebook, entry);
  const others = entry.changes.filter((change) => !costs.includes(change));
  return (
    <>
      <Changes rulebook={rulebook} changes={others} />
      <Changes rulebook={rulebook} changes={costs} cause="Spent on the way up" tone="neutral" />
    </>
  );
}

import type { Card } from '../../../pack/rulebook';
import type { Career } from '../../../sim/career/career';
import { explainEligibility, type Eligibility } from '../../../text/eligibility';
import { titleOf } from '../../../text/words';

export interface CardStatus extends Eligibility {
  id: string;
  title: string;
  isOnDesk: boolean;
}

export function describeCard(career: Career, card: Card): CardStatus {
  return {
    id: card.id,
    title: titleOf(career, card),
    isOnDesk: card === career.card,
    ...explainEligibility(career, card),
  };
}

export function describeChance({ chance }: Eligibility): string {
  if (chance === 0) {
    return 'Can’t come now';
  }
  return chance < 0.01
    ? 'Under 1% chance of coming up just now, as other cards outweigh it'
    : `${formatShare(chance)} chance of coming up just now`;
}

export function formatShare(share: number): string {
  return `${Math.round(share * 100)}%`;
}

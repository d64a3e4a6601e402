import { formatCount, formatMoney } from '../../../core/format';
import { DILEMMAS, type Outcome } from '../content/trouble/dilemmas';
import type { MessageBody } from '../sim/state/messages';

function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
}

/** An outcome's effects in a few words each, for showing before and after the choice. */
export function describeOutcome(outcome: Outcome, stake: number): string[] {
  const { stakes, heat, loyalty, grudge, stashLost, tubs, rules, freshDemand } = outcome;
  return [
    stakes && `${stakes > 0 ? '+' : ''}${formatMoney(stakes * stake)}`,
    heat && `${signed(heat)} heat`,
    loyalty && `${signed(loyalty)} loyalty`,
    grudge && `${signed(grudge)} grudge`,
    stashLost && `−${Math.round(stashLost * 100)}% of the stash`,
    tubs && `+${formatCount(tubs, 'tub')}`,
    rules && `+${formatCount(rules, 'mixing rule')}`,
    freshDemand && 'demand is renewed',
  ].filter((part) => typeof part === 'string');
}

export function describeSettlement({
  dilemmaId,
  choiceId,
  lucky,
  stake,
}: Omit<Extract<MessageBody, { code: 'incident' }>, 'code'>): string {
  const { choices } = DILEMMAS.get(dilemmaId);
  const choice = choices.find(({ id }) => id === choiceId) ?? choices.at(-1)!;
  const outcome = (!lucky && choice.risk?.[1]) || choice.outcome;
  const effects = describeOutcome(outcome, stake).join(', ');
  return effects ? `${outcome.text} (${effects})` : outcome.text;
}

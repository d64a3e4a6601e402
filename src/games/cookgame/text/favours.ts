import { FAVOUR_PARTS } from '../content/people/favours';
import { RETELLINGS } from '../content/people/retellings';
import { CLUES } from '../content/products/clues';
import type { Riddle } from '../sim/new-town/tables';
import { customerName } from './names';

export function riddleText({ id, wanted, unwanted, dealt }: Riddle): string {
  const part = FAVOUR_PARTS.get(id);
  const clue = (effectId: string): string => CLUES[effectId]![dealt && part.rank % 2 ? 1 : 0];
  if (dealt) {
    const [needed, barred] = [wanted, unwanted].map((ids) => ids.map(clue).join(', and '));
    return `${RETELLINGS[id]![0]} It must leave me ${needed}. And never ${barred}.`;
  }
  return wanted[1] ? `${part.ask} It must also leave me ${clue(wanted[1])}.` : part.ask;
}

/** What the neighbour says as the favour plays out. */
export function outcomeText({ id, dealt }: Riddle): string {
  return dealt ? RETELLINGS[id]![1] : FAVOUR_PARTS.get(id).outcome;
}

const VENTURES: Record<string, string> = {
  run: 'Tonight’s run',
  showdown: 'The showdown',
  inquiry: 'The inquiry',
};

export function purposeName(purposeId: string): string {
  const part = FAVOUR_PARTS.find(purposeId);
  return part ? customerName(part.customerId) : VENTURES[purposeId]!;
}

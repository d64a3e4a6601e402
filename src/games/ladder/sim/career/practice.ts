import { isStat } from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { keepWithinLimits, limitValue, typeOfValue } from '../../pack/values';
import { drawCard, hasOpenChoice } from '../play/deck';
import { enterStage, turnOf } from '../play/position';
import { beginTurn, deal } from '../play/turn';
import type { CareerRejection } from '../rejections';
import { watchStats, type Career, type CareerState } from './career';

/** Puts any event on the desk, whatever its conditions, and moves to its stage. Null deals afresh. */
export function dealEvent(career: CareerState, event: string | null): CareerRejection | null {
  const card = career.rulebook.cards.find(({ id }) => id === event);
  if (event !== null && !card) {
    return { code: 'noEvent', event };
  }
  if (turnOf(career) === 0) {
    beginTurn(career);
  }
  if (card && !card.stages.includes(career.stage)) {
    enterStage(career, card.stages[0]!);
    career.hasMoved = false;
    career.milestones.push({ turn: turnOf(career) - 1, text: null, nextStage: career.stage.id });
  }
  const takeChanges = watchStats(career);
  career.waiting = null;
  career.ended = false;
  deal(career, card ?? drawCard(career.stage.deck, career.values, career.random), false);
  career.dealt = takeChanges();
  return null;
}

export function setStat(career: CareerState, path: string, value: Value): CareerRejection | null {
  const field = career.rulebook.findField(path);
  if (!field || !isStat(field)) {
    return { code: 'noStat', path };
  }
  if (typeOfValue(value) !== field.type) {
    return { code: 'wrongType', path, type: field.type };
  }
  career.values[field.slot] = limitValue(field, value, career.values);
  keepWithinLimits(career.rulebook.limited, career.values);
  return null;
}

/** Practice can deal a card that has no answer, and then offers to deal another. */
export function isStuck({ card, values, practice, ended }: Career): boolean {
  return practice && !ended && !hasOpenChoice(card, values);
}

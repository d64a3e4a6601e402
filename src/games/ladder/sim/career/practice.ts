import { reject, type Rejection } from '../../../../core/simulation';
import { TYPE_NAMES } from '../../pack/compile/stats';
import { isStat } from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { clampValue, typeOfValue } from '../../pack/values';
import { drawCard, hasOpenChoice } from '../play/deck';
import { enterStage, turnOf } from '../play/turn';
import type { Career } from './career';

/** Puts any event on the desk, whatever its conditions, and moves to its stage. Null deals afresh. */
export function dealEvent(career: Career, eventId: string | null): Rejection | null {
  const card = career.rulebook.cards.find(({ id }) => id === eventId);
  if (eventId !== null && !card) {
    return reject(`There is no event "${eventId}".`);
  }
  if (card && !card.stages.includes(career.stage)) {
    enterStage(career, card.stages[0]!);
    career.milestones.push({ turn: turnOf(career) - 1, text: null, nextStage: career.stage.id });
  }
  career.card = card ?? drawCard(career.stage.deck, career.values, career.random);
  return null;
}

export function setStat(career: Career, path: string, value: Value): Rejection | null {
  const field = career.rulebook.findField(path);
  if (!field || !isStat(field)) {
    return reject(`There is no stat "${path}".`);
  }
  if (typeOfValue(value) !== field.type || (typeof value === 'number' && !Number.isFinite(value))) {
    return reject(`"${path}" takes ${TYPE_NAMES[field.type]}.`);
  }
  career.values[field.slot] = clampValue(field, value);
  return null;
}

/** Only in practice can the card on the desk have no answer. */
export function isStuck({ card, values }: Career): boolean {
  return !hasOpenChoice(card, values);
}

import type { Action } from '../../pack/rulebook';
import { holds } from '../../pack/values';
import { isOpen, isSpent, priorityOf, turnsToRest } from './deck';
import type { ReadonlyPosition } from './position';

/** The actions on the player's list, open or not. */
export function listActions({ rulebook, stage, values, ended }: ReadonlyPosition): Action[] {
  return rulebook.actions.filter(
    (action) =>
      !ended &&
      action.stages.includes(stage) &&
      !isSpent(action, values) &&
      holds(action.choices[0]!.visible, values),
  );
}

/** Why a listed action can't be taken now. A scene, or a card that has priority, must be answered first. */
export function findObstacle(
  position: ReadonlyPosition,
  action: Action,
): 'busy' | 'resting' | 'locked' | null {
  const { values, card, inScene } = position;
  if (turnsToRest(action, values) > 0) {
    return 'resting';
  }
  if (!isOpen(action.choices[0]!, values)) {
    return 'locked';
  }
  return inScene || priorityOf(card, values) > 0 ? 'busy' : null;
}

import { createRandom, nextFloat, type Random } from '../../../../core/random';
import {
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Card,
  type Choice,
  type Gamble,
  type Result,
  type Rulebook,
  type Stage,
  type Upkeep,
  type Values,
} from '../../pack/rulebook';
import { applyEdits, holds, readField } from '../../pack/values';
import { drawCard } from './deck';

/** All that decides what happens next. A career adds its memories to this; a playtest needs no more. */
export interface Position {
  values: Values;
  stage: Stage;
  /** The card on the desk. */
  card: Card;
  random: Random;
}

/** Looks on between the parts of a turn, to tell what each of them changed. */
export interface TurnObserver {
  afterAnswer(luck: Result | null): void;
  afterUpkeep(rule: Upkeep): void;
}

export function startPosition(
  rulebook: Rulebook,
  seed: string,
  stage = rulebook.startingStage,
): Position {
  const values = rulebook.initialValues.slice();
  const random = createRandom(seed, 'ladder');
  values[STAGE_SLOT] = stage.id;
  return { values, stage, random, card: drawCard(stage.deck, values, random) };
}

export function turnOf({ values }: Position): number {
  return values[TURN_SLOT] as number;
}

/** Whole percent, so that the odds shown are the odds rolled. */
export function oddsPercent({ percent, bonuses }: Gamble, values: Values): number {
  let sum = percent;
  for (const { field, perPoint } of bonuses) {
    sum += perPoint * (Number(readField(field, values)) || 0);
  }
  return Math.min(100, Math.max(0, Math.round(sum) || 0));
}

/** Answers the card on the desk with one of its open options, and deals the next. */
export function playTurn(position: Position, choice: Choice, observer?: TurnObserver): void {
  const { values, random } = position;
  const turn = turnOf(position);
  const luck = answer(position, choice);
  observer?.afterAnswer(luck);
  for (const rule of position.stage.upkeep) {
    if (turn % rule.everyTurns === 0 && holds(rule.requires, values)) {
      applyEdits(rule.edits, values);
      observer?.afterUpkeep(rule);
    }
  }
  values[TURN_SLOT] = turn + 1;
  position.card = drawCard(position.stage.deck, values, random);
}

function answer(position: Position, choice: Choice): Result | null {
  const { values, card, random } = position;
  const { gamble } = choice;
  const luck =
    gamble &&
    (nextFloat(random) * 100 < oddsPercent(gamble, values) ? gamble.success : gamble.failure);
  applyEdits(choice.edits, values);
  if (luck) {
    applyEdits(luck.edits, values);
  }
  values[card.seenSlot] = (values[card.seenSlot] as number) + 1;
  values[card.lastSeenSlot] = turnOf(position);
  values[card.choseSlot] = choice.id;
  values[STAGE_TURNS_SLOT] = (values[STAGE_TURNS_SLOT] as number) + 1;
  enterStage(position, luck?.nextStage ?? choice.nextStage ?? position.stage);
  return luck;
}

export function enterStage(position: Position, stage: Stage): void {
  if (stage !== position.stage) {
    position.stage = stage;
    position.values[STAGE_SLOT] = stage.id;
    position.values[STAGE_TURNS_SLOT] = 0;
  }
}

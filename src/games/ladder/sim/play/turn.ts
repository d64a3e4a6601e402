import { clamp } from '../../../../core/maths';
import { createRandom, nextFloat } from '../../../../core/random';
import {
  ACHIEVEMENTS_SLOT,
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Action,
  type Card,
  type Choice,
  type Gamble,
  type Result,
  type Route,
  type Rulebook,
  type Upkeep,
  type Values,
} from '../../pack/rulebook';
import type { Scalar } from '../../pack/schema';
import { applyEdits, evaluateNumber, holds, keepWithinLimits, readField } from '../../pack/values';
import { drawCard, isEligible, isSpent, listContenders, priorityOf } from './deck';
import { enterStage, turnOf, type Position } from './position';
import { workOutStart } from './start';

/** Looks on between the parts of a turn, to tell what each of them changed. */
export interface TurnObserver {
  afterAnswer(luck: Result | null): void;
  afterUpkeep(rule: Upkeep): void;
}

/** The way on from a card whose own effects, or whose scene, left none of its options open. */
export const PASS: Choice = {
  id: '*',
  index: -1,
  definition: { id: '*', label: '' },
  label: '',
  subtitle: '',
  lockedReason: '',
  visible: null,
  requires: null,
  edits: [],
  nextStage: null,
  routes: [],
  ends: false,
  outcome: '',
  turningPoint: '',
  gamble: null,
};

export function startPosition(
  rulebook: Rulebook,
  seed: string,
  stage = rulebook.startingStage,
  initial: Values = workOutStart(rulebook, rulebook.initialValues.slice(), seed),
): Position {
  const position: Position = {
    rulebook,
    values: initial.slice(),
    stage,
    card: stage.deck.fallback!,
    random: createRandom(seed, 'ladder'),
    step: 0,
    inScene: false,
    hasMoved: false,
    openingIndex: 0,
    waiting: null,
    ended: false,
  };
  position.values[STAGE_SLOT] = stage.id;
  position.values[TURN_SLOT] = 0;
  dealNext(position);
  return position;
}

/** Whole percent, so that the odds shown are the odds rolled. */
export function oddsPercent({ percent, bonuses }: Gamble, values: Values): number {
  let sum = evaluateNumber(percent, values);
  for (const { field, perPoint } of bonuses) {
    sum += evaluateNumber(perPoint, values) * (Number(readField(field, values)) || 0);
  }
  return clamp(Math.round(sum) || 0, 0, 100);
}

/** The card that an answer leads straight on to, if any. A gamble's own `next` is tried first. */
export function findNext(
  { cards }: Rulebook,
  choice: Choice,
  luck: Result | null,
  values: Values,
): Card | undefined {
  const route = (luck && findRoute(luck.routes, values)) ?? findRoute(choice.routes, values);
  return route && cards[route.cardIndex];
}

function findRoute(routes: readonly Route[], values: Values): Route | undefined {
  return routes.length > 0 ? routes.find(({ requires }) => holds(requires, values)) : undefined;
}

/** Answers the card on the desk with one of its open options, and deals the next. */
export function playAnswer(position: Position, choice: Choice, observer?: TurnObserver): void {
  const { values, rulebook } = position;
  const luck = answer(position, choice);
  position.ended =
    choice.ends ||
    luck?.ends === true ||
    (choice === PASS && position.card.definition.end === true);
  const next = position.ended ? undefined : findNext(rulebook, choice, luck, values);
  const endsTurn =
    position.ended || (!next && turnOf(position) > 0 && position.waiting?.takesTurn !== false);
  if (endsTurn && !position.hasMoved) {
    values[STAGE_TURNS_SLOT] = (values[STAGE_TURNS_SLOT] as number) + 1;
  }
  keepWithinLimits(rulebook.limited, values);
  observer?.afterAnswer(luck);
  if (endsTurn && !position.ended) {
    runUpkeep(position, observer);
  }
  awardAchievements(position);
  position.step++;
  if (endsTurn) {
    beginTurn(position);
  }
  if (next) {
    deal(position, next, true);
  } else if (!position.ended) {
    dealNext(position);
  }
}

/** Sets the card on the desk aside, and picks up an action in its place. Its one option is still to be played. */
export function pickUpAction(position: Position, action: Action): void {
  position.waiting = { card: position.card.id, takesTurn: action.takesTurn };
  position.card = action;
}

export function deal(position: Position, card: Card, inScene: boolean): void {
  position.card = card;
  position.inScene = inScene;
  applyEdits(card.edits, position);
}

export function beginTurn(position: Position): void {
  position.values[TURN_SLOT] = turnOf(position) + 1;
  position.step = 0;
  position.hasMoved = false;
  keepWithinLimits(position.rulebook.limited, position.values);
}

function answer(position: Position, choice: Choice): Result | null {
  const { values, card, random } = position;
  const { gamble } = choice;
  const luck =
    gamble &&
    (nextFloat(random) * 100 < oddsPercent(gamble, values) ? gamble.success : gamble.failure);
  applyEdits(choice.edits, position);
  if (luck) {
    applyEdits(luck.edits, position);
  }
  values[card.seenSlot] = (values[card.seenSlot] as number) + 1;
  values[card.lastSeenSlot] = turnOf(position);
  values[card.choseSlot] = choice === PASS ? '' : choice.id;
  enterStage(position, luck?.nextStage ?? choice.nextStage ?? position.stage);
  return luck;
}

function runUpkeep(position: Position, observer?: TurnObserver): void {
  const { values, stage } = position;
  for (const rule of stage.upkeep) {
    const every = Math.max(1, Math.round(evaluateNumber(rule.everyTurns, values)));
    if (turnOf(position) % every === 0 && holds(rule.requires, values)) {
      applyEdits(rule.edits, position);
      observer?.afterUpkeep(rule);
    }
  }
}

function awardAchievements({ rulebook, values }: Position): void {
  for (const { id, requires } of rulebook.achievements) {
    const earned = values[ACHIEVEMENTS_SLOT] as Scalar[];
    if (holds(requires, values) && !earned.includes(id)) {
      values[ACHIEVEMENTS_SLOT] = [...earned, id];
    }
  }
}

/** The next card of the opening, or the one that an action set aside, or a draw. */
export function dealNext(position: Position): void {
  const { rulebook, values, random, stage, waiting } = position;
  while (turnOf(position) === 0) {
    const route = rulebook.opening[position.openingIndex];
    position.openingIndex += route ? 1 : 0;
    if (!route) {
      beginTurn(position);
    } else if (holds(route.requires, values)) {
      return deal(position, rulebook.cards[route.cardIndex]!, true);
    }
  }
  position.waiting = null;
  const card = waiting && rulebook.findCard(waiting.card);
  if (card && card.index < rulebook.cards.length && stillWaits(position, card, waiting.takesTurn)) {
    position.card = card;
    position.inScene = false;
  } else {
    deal(position, drawCard(stage.deck, values, random), false);
  }
}

/** An action is no way to be rid of a card, nor to put off one that has fallen due. */
function stillWaits({ values, stage }: Position, card: Card, hasTimePassed: boolean): boolean {
  const hasBegun = card.edits.length > 0 && !isSpent(card, values);
  const [rival] = hasTimePassed ? listContenders(stage.deck, values) : [];
  const isOutranked = rival && priorityOf(rival, values) > priorityOf(card, values);
  return card.stages.includes(stage) && (hasBegun || isEligible(card, values)) && !isOutranked;
}

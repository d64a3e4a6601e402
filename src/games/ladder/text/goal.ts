import { listExits } from '../pack/exits';
import { type Card, type Choice, type Stage, type Test } from '../pack/rulebook';
import type { Career } from '../sim/career/career';
import { listActions } from '../sim/play/actions';
import { isOpen, isSpent } from '../sim/play/deck';
import { describeNeed, joinNeeds, type Need, type SingleNeed } from './needs';

const MAX_ROUTES = 3;

export interface Goal {
  stage: Stage;
  /** Null when the pack keeps the way up to itself. */
  need: Need | null;
  /** An open answer on the present card may lead there. */
  isOnDesk: boolean;
}

/** The next stage and what it takes, read from the events that lead there. Null at the top. */
export function findGoal(career: Career): Goal | null {
  const { stage, rulebook, values } = career;
  const exitsOf = (choice: Choice): Stage[] =>
    listExits(rulebook, choice).filter(({ rank }) => rank > stage.rank);
  const cards = [...stage.deck.cards, ...listActions(career)].filter(
    (card) => !isSpent(card, values),
  );
  const exits = cards.flatMap((card) => card.choices.flatMap(exitsOf));
  const next = rulebook.stages.find((each) => exits.includes(each));
  if (!next || career.ended) {
    return null;
  }
  const routes = cards.flatMap(
    (card) =>
      describeRoute(
        career,
        card,
        card.choices.filter((choice) => exitsOf(choice).includes(next)),
      ) ?? [],
  );
  const distinct = new Map(routes.map((route) => [JSON.stringify(route), route]));
  return {
    stage: next,
    isOnDesk: career.card.choices.some(
      (choice) => exitsOf(choice).includes(next) && isOpen(choice, values),
    ),
    need: routes.length > 0 ? joinNeeds('any', [...distinct.values()].slice(0, MAX_ROUTES)) : null,
  };
}

function describeRoute(career: Career, card: Card, choices: Choice[]): Need | null {
  if (choices.length === 0) {
    return null;
  }
  const needOf = (test: Test | null): Need =>
    test ? describeNeed(career, test) : joinNeeds('all', []);
  const ofCard = keepShown(needOf(card.requires));
  const ofChoices = keepShown(
    joinNeeds(
      'any',
      choices.map((choice) => needOf(choice.requires)),
    ),
  );
  if (!ofCard) {
    return null;
  }
  // An event usually asks at least as much as its options do, and then they add nothing.
  const route =
    ofChoices && !isSaidBy(ofCard, ofChoices) ? joinNeeds('all', [ofCard, ofChoices]) : ofCard;
  return listLeaves(route).length > 0 ? route : null;
}

/** Without its hidden parts. Null when one of them stands in the way, which makes the route a secret. */
function keepShown(need: Need): Need | null {
  if (need.kind === 'one') {
    return need.hidden ? (need.met ? joinNeeds('all', []) : null) : need;
  }
  const parts = need.parts.map(keepShown);
  const shown = parts.filter((part) => part !== null);
  if (need.kind === 'all') {
    return shown.length === parts.length ? joinNeeds('all', shown) : null;
  }
  return (
    shown.find((part) => listLeaves(part).length === 0) ??
    (shown.length > 0 ? joinNeeds('any', shown) : null)
  );
}

function listLeaves(need: Need): string[] {
  return need.kind === 'one' ? [need.text] : need.parts.flatMap(listLeaves);
}

function isSaidBy(need: Need, other: Need): boolean {
  const said = listLeaves(need);
  return listLeaves(other).every((text) => said.includes(text));
}

/** From 0 to 1. What needs several things is as far on as the furthest behind. */
export function progressOf(need: Need): number {
  if (need.met) {
    return 1;
  }
  if (need.kind === 'one') {
    return need.progress ?? 0;
  }
  const shares = need.parts.map(progressOf);
  return need.kind === 'any' ? Math.max(0, ...shares) : Math.min(1, ...shares);
}

/** What is lacking along the route that is furthest on. */
export function listNextSteps(need: Need): SingleNeed[] {
  if (need.met) {
    return [];
  }
  if (need.kind === 'one') {
    return [need];
  }
  const furthest = need.parts
    .toSorted((first, second) => progressOf(second) - progressOf(first))
    .slice(0, 1);
  return (need.kind === 'all' ? need.parts : furthest).flatMap(listNextSteps);
}

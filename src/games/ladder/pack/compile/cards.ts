import { compileComparison } from '../language/comparison';
import { compileNumber } from '../language/expression';
import { Line } from '../language/line';
import { compileText } from '../language/template';
import { combine, fieldValue } from '../language/terms';
import { indexIds } from '../names/ids';
import type { Scope } from '../names/scope';
import { EVERY_STAGE } from '../names/stages';
import type { Place } from '../problems';
import {
  isStat,
  resultsOf,
  type Action,
  type Card,
  type Choice,
  type Edit,
  type Gamble,
  type Result,
  type Route,
} from '../rulebook';
import type {
  Character,
  PackAction,
  PackEvent,
  PackOption,
  PackResult,
  PackRoute,
} from '../schema';
import { evaluateNumber, requireAll, TYPE_NAMES } from '../values';
import { compileRequires } from './conditions';
import { compileEffects } from './effects';

/** Shared by all the options that lead nowhere, of which a large pack has many. */
const NO_ROUTES: readonly Route[] = [];

export function compileCards(scope: Scope): {
  cards: Card[];
  actions: Action[];
  choiceCount: number;
} {
  const { events, actions = [] } = scope.pack;
  const castsItself =
    scope.characters.size === 0 || events.some((event) => event.character !== undefined);
  let choiceCount = 0;
  const cards = events.map((event, index) =>
    scope.about(event.character ?? '', () => {
      const place = ['events', index];
      indexIds(event.options, 'option of this event', [...place, 'options'], scope.problems);
      const choices = event.options.map((option, position) =>
        compileChoice(
          event.end ? { ...option, end: true } : option,
          choiceCount++,
          [...place, 'options', position],
          scope,
        ),
      );
      const card = compileCard(event, index, choices, place, scope);
      card.character ??= (castsItself ? null : guessCharacter(event, choices, scope)) ?? null;
      return card;
    }),
  );
  return {
    cards,
    actions: actions.map((action, index) =>
      scope.about(action.character ?? '', () => compileAction(action, index, choiceCount++, scope)),
    ),
    choiceCount,
  };
}

function compileCard(
  event: PackEvent,
  index: number,
  choices: Choice[],
  place: Place,
  scope: Scope,
): Card {
  const weight = compileNumber(event.weight, [...place, 'weight'], scope);
  const priority = compileNumber(event.priority ?? 0, [...place, 'priority'], scope);
  if (event.stage === undefined && event.weight !== 0) {
    scope.problems.error(
      'missing-field',
      [...place, 'stage'],
      `"stage" is missing. It takes a stage, a list of stages, or '*' for all.`,
    );
  }
  const { seenSlot, lastSeenSlot, choseSlot } = scope.slotsOfEvent(index);
  const character =
    event.character === undefined
      ? null
      : scope.resolveCharacter(event.character, [...place, 'character']);
  return {
    id: event.id,
    index,
    definition: event,
    title: compileText(event.title, [...place, 'title'], scope),
    subtitle: compileText(event.subtitle, [...place, 'subtitle'], scope),
    description: compileText(event.description, [...place, 'description'], scope),
    weight: weight.type === 'faulty' ? 1 : Math.max(0, Number(weight.constant ?? 0)),
    weightFormula: weight.constant === undefined && weight.type !== 'faulty' ? weight : null,
    priority: priority.high,
    priorityFormula: priority.constant === undefined ? priority : null,
    once: event.once ?? false,
    cooldown: event.cooldown ? compileNumber(event.cooldown, [...place, 'cooldown'], scope) : null,
    requires: compileRequires(event.requires, place, scope),
    edits: compileEffects(event.effects, place, scope),
    choices,
    hasUngatedChoice: choices.some((choice) => choice.requires === null),
    stages: scope.resolveStages(event.stage ?? EVERY_STAGE, [...place, 'stage']),
    character: character ?? null,
    seenSlot,
    lastSeenSlot,
    choseSlot,
  };
}

function compileAction(
  action: PackAction,
  position: number,
  choiceIndex: number,
  scope: Scope,
): Action {
  const place = ['actions', position];
  const cost = compileCost(action, place, scope);
  const line = new Line('', [...place, 'cost'], scope);
  const choice = compileChoice(action, choiceIndex, place, scope);
  const affordable = cost.map(({ field, amount }) =>
    compileComparison(fieldValue(field), '>=', amount, line, ['op', 'value']),
  );
  const payments = cost.map(({ field, amount }): Edit => {
    const formula = combine('number', [amount], (values) => -evaluateNumber(amount, values), {
      low: -amount.high,
      high: -amount.low,
    });
    return { field, op: 'add', value: formula.evaluate(scope.initialValues), formula, when: null };
  });
  choice.requires = requireAll([choice.requires, ...affordable], place);
  choice.edits = [...payments, ...choice.edits];
  const { id, stage = EVERY_STAGE, once, cooldown, character, icon, formerly } = action;
  const event = {
    id,
    stage,
    once,
    cooldown,
    character,
    icon,
    formerly,
    weight: 0,
    description: '',
    options: [action],
  };
  const card = compileCard(event, scope.pack.events.length + position, [choice], place, scope);
  return { ...card, title: choice.label, cost, takesTurn: action.takesTurn ?? false };
}

function compileCost({ cost = {} }: PackAction, place: Place, scope: Scope): Action['cost'] {
  return Object.entries(cost).flatMap(([path, written]) => {
    const own = [...place, 'cost', path];
    const field = scope.resolveField(path, own);
    const amount = compileNumber(written, own, scope);
    scope.readPaths.add(scope.expand(path));
    if (field && isStat(field) && field.type === 'number') {
      return { field, amount };
    }
    if (field) {
      const message = `A cost is paid from a stat that is a number, and "${path}" is not one. To spend a turn, write "takesTurn: true".`;
      scope.problems.error('wrong-type', own, message);
    }
    return [];
  });
}

/** A pack that never says who is on a card still gets portraits. */
function guessCharacter(
  event: PackEvent,
  choices: readonly Choice[],
  scope: Scope,
): Character | undefined {
  const affected = choices
    .flatMap(resultsOf)
    .flatMap((result) => result.edits)
    .flatMap((edit) => edit.field.character ?? []);
  const isNamed = (character: Character): boolean => event.description.includes(character.name);
  return affected.find(isNamed) ?? [...scope.characters.values()].find(isNamed) ?? affected[0];
}

function compileChoice(option: PackOption, index: number, place: Place, scope: Scope): Choice {
  const shown = compileRequires(option.visible, place, scope, 'visible');
  const requires = requireAll([shown, compileRequires(option.requires, place, scope)], place);
  const { edits, nextStage, routes, ends, outcome, turningPoint } = compileResult(
    option,
    place,
    scope,
  );
  return {
    id: option.id,
    index,
    definition: option,
    label: compileText(option.label, [...place, 'label'], scope),
    subtitle: compileText(option.subtitle, [...place, 'subtitle'], scope),
    lockedReason: compileText(option.lockedReason, [...place, 'lockedReason'], scope),
    visible: option.secret ? requires : shown,
    requires,
    edits,
    nextStage,
    routes,
    ends,
    outcome,
    turningPoint,
    gamble: option.chance ? compileGamble(option.chance, [...place, 'chance'], scope) : null,
  };
}

function compileResult(definition: PackResult, place: Place, scope: Scope): Result {
  const { effects, nextStage, next, end = false } = definition;
  if (next !== undefined && end) {
    scope.problems.warn(
      'ignored',
      [...place, 'next'],
      'This answer ends the story, so its "next" is never dealt.',
    );
  }
  return {
    definition,
    edits: compileEffects(effects, place, scope),
    nextStage:
      nextStage === undefined
        ? null
        : (scope.resolveStage(nextStage, [...place, 'nextStage']) ?? null),
    routes: next === undefined ? NO_ROUTES : compileRoutes(next, [...place, 'next'], scope),
    ends: end,
    outcome: compileText(definition.outcome, [...place, 'outcome'], scope),
    turningPoint: compileText(definition.turningPoint, [...place, 'turningPoint'], scope),
  };
}

export function compileRoutes(
  written: string | readonly PackRoute[],
  place: Place,
  scope: Scope,
): Route[] {
  return [written].flat().flatMap((route, index) => {
    const own = typeof written === 'string' ? place : [...place, index];
    const isBare = typeof route === 'string';
    const cardIndex = isBare
      ? scope.resolveEvent(route, own)
      : scope.resolveEvent(route.event, [...own, 'event']);
    const requires = isBare ? null : compileRequires(route.requires, own, scope);
    return cardIndex === undefined ? [] : { cardIndex, requires };
  });
}

function compileGamble(
  chance: NonNullable<PackOption['chance']>,
  place: Place,
  scope: Scope,
): Gamble {
  const bonuses = Object.entries(chance.bonus ?? {}).flatMap(([path, perPoint]) => {
    const bonusPlace = [...place, 'bonus', path];
    const field = scope.resolveField(path, bonusPlace);
    scope.readPaths.add(scope.expand(path));
    if (field?.type === 'text' || field?.type === 'list') {
      scope.problems.error(
        'wrong-type',
        bonusPlace,
        `A bonus needs a number, and "${path}" is ${TYPE_NAMES[field.type]}.`,
      );
    }
    return field ? [{ field, perPoint: compileNumber(perPoint, bonusPlace, scope) }] : [];
  });
  return {
    percent: compileNumber(chance.percent, [...place, 'percent'], scope),
    bonuses,
    success: compileResult(chance.success, [...place, 'success'], scope),
    failure: compileResult(chance.failure, [...place, 'failure'], scope),
  };
}

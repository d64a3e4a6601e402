import type { Place } from '../problems';
import { resultsOf, type Card, type Choice, type Gamble, type Result } from '../rulebook';
import type { Character, PackEvent, PackOption, PackResult } from '../schema';
import { compileRequires } from './conditions';
import { compileEffects } from './effects';
import { indexIds } from './ids';
import type { Scope } from './scope';
import { TYPE_NAMES } from './stats';

export function compileCards(scope: Scope): Card[] {
  const { events } = scope.pack;
  const castsItself = events.some((event) => event.character !== undefined);
  let choiceCount = 0;
  return events.map((event, index) => {
    const place = ['events', index];
    scope.checkTexts(event, ['title', 'description'], place);
    indexIds(event.options, 'option of this event', [...place, 'options'], scope.problems);
    const requires = compileRequires(event.requires, place, scope);
    const choices = event.options.map((option, position) =>
      compileChoice(option, choiceCount++, [...place, 'options', position], scope),
    );
    const named =
      event.character === undefined
        ? null
        : scope.resolveCharacter(event.character, [...place, 'character']);
    return {
      id: event.id,
      index,
      definition: event,
      weight: event.weight,
      once: event.once ?? false,
      cooldown: event.cooldown ?? 0,
      requires,
      choices,
      hasUngatedChoice: choices.some((choice) => choice.requires === null),
      stages: scope.resolveStages(event.stage, [...place, 'stage']),
      character: (castsItself ? named : guessCharacter(event, choices, scope)) ?? null,
      ...scope.slotsOfEvent(index),
    };
  });
}

/** A pack that never says who is on a card still gets portraits. */
function guessCharacter(event: PackEvent, choices: Choice[], scope: Scope): Character | undefined {
  const affected = choices
    .flatMap(resultsOf)
    .flatMap((result) => result.edits)
    .flatMap((edit) => edit.field.character ?? []);
  const isNamed = (character: Character): boolean => event.description.includes(character.name);
  return affected.find(isNamed) ?? [...scope.characters.values()].find(isNamed) ?? affected[0];
}

function compileChoice(option: PackOption, index: number, place: Place, scope: Scope): Choice {
  scope.checkTexts(option, ['label', 'lockedReason'], place);
  const requires = compileRequires(option.requires, place, scope);
  const { edits, nextStage } = compileResult(option, place, scope);
  const gamble = option.chance ? compileGamble(option.chance, [...place, 'chance'], scope) : null;
  return { id: option.id, index, definition: option, requires, edits, nextStage, gamble };
}

function compileResult(definition: PackResult, place: Place, scope: Scope): Result {
  scope.checkTexts(definition, ['outcome', 'turningPoint'], place);
  const { effects, nextStage } = definition;
  return {
    definition,
    edits: compileEffects(effects, place, scope),
    nextStage:
      nextStage === undefined
        ? null
        : (scope.resolveStage(nextStage, [...place, 'nextStage']) ?? null),
  };
}

function compileGamble(
  chance: NonNullable<PackOption['chance']>,
  place: Place,
  scope: Scope,
): Gamble {
  const bonuses = Object.entries(chance.bonus ?? {}).flatMap(([path, perPoint]) => {
    const bonusPlace = [...place, 'bonus', path];
    const field = scope.resolveField(path, bonusPlace);
    scope.readPaths.add(path);
    if (field?.type === 'text' || field?.type === 'list') {
      scope.problems.error(
        'wrong-type',
        bonusPlace,
        `A bonus needs a number, and "${path}" is ${TYPE_NAMES[field.type]}.`,
      );
    }
    return field ? [{ field, perPoint }] : [];
  });
  return {
    percent: chance.percent,
    bonuses,
    success: compileResult(chance.success, [...place, 'success'], scope),
    failure: compileResult(chance.failure, [...place, 'failure'], scope),
  };
}

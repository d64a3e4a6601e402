import type { Place } from '../pack/problems';
import type { Character, PackEvent, PackOption, PackResult } from '../pack/schema';
import { compileRequires } from './conditions';
import { compileEffects } from './effects';
import { indexIds } from './ids';
import type { Names } from './names';
import { resultsOf, type Card, type Choice, type Gamble, type Result } from './rulebook';
import { TYPE_NAMES } from './stats';

export function compileCards(names: Names): Card[] {
  const { events } = names.pack;
  const castsItself = events.some((event) => event.character !== undefined);
  let choiceCount = 0;
  return events.map((event, index) => {
    const place = ['events', index];
    names.checkTexts(event, ['title', 'description'], place);
    indexIds(event.options, 'option of this event', [...place, 'options'], names.problems);
    const requires = compileRequires(event.requires, place, names);
    const choices = event.options.map((option, position) =>
      compileChoice(option, choiceCount++, [...place, 'options', position], names),
    );
    const named =
      event.character === undefined
        ? null
        : names.resolveCharacter(event.character, [...place, 'character']);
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
      stages: names.resolveStages(event.stage, [...place, 'stage']),
      character: (castsItself ? named : guessCharacter(event, choices, names)) ?? null,
      ...names.slotsOfEvent(index),
    };
  });
}

/** A pack that never says who is on a card still gets portraits. */
function guessCharacter(event: PackEvent, choices: Choice[], names: Names): Character | undefined {
  const affected = choices
    .flatMap(resultsOf)
    .flatMap((result) => result.edits)
    .flatMap((edit) => edit.field.character ?? []);
  const isNamed = (character: Character): boolean => event.description.includes(character.name);
  return affected.find(isNamed) ?? [...names.characters.values()].find(isNamed) ?? affected[0];
}

function compileChoice(option: PackOption, index: number, place: Place, names: Names): Choice {
  names.checkTexts(option, ['label', 'lockedReason'], place);
  const requires = compileRequires(option.requires, place, names);
  const { edits, nextStage } = compileResult(option, place, names);
  const gamble = option.chance ? compileGamble(option.chance, [...place, 'chance'], names) : null;
  return { id: option.id, index, definition: option, requires, edits, nextStage, gamble };
}

function compileResult(definition: PackResult, place: Place, names: Names): Result {
  names.checkTexts(definition, ['outcome', 'turningPoint'], place);
  const { effects, nextStage } = definition;
  return {
    definition,
    edits: compileEffects(effects, place, names),
    nextStage:
      nextStage === undefined
        ? null
        : (names.resolveStage(nextStage, [...place, 'nextStage']) ?? null),
  };
}

function compileGamble(
  chance: NonNullable<PackOption['chance']>,
  place: Place,
  names: Names,
): Gamble {
  const bonuses = Object.entries(chance.bonus ?? {}).flatMap(([path, perPoint]) => {
    const bonusPlace = [...place, 'bonus', path];
    const field = names.resolveField(path, bonusPlace);
    names.readPaths.add(path);
    if (field?.type === 'text' || field?.type === 'list') {
      names.problems.error(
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
    success: compileResult(chance.success, [...place, 'success'], names),
    failure: compileResult(chance.failure, [...place, 'failure'], names),
  };
}

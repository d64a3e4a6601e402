import { compileName, compileNumber } from '../language/expression';
import { Line } from '../language/line';
import { compilePassage, compileText } from '../language/template';
import { checkId, indexIds } from '../names/ids';
import { Scope } from '../names/scope';
import { EVERY_STAGE } from '../names/stages';
import type { Problems } from '../problems';
import {
  humanize,
  isDrawn,
  isStat,
  type Achievement,
  type Card,
  type Danger,
  type Field,
  type Rulebook,
} from '../rulebook';
import type { Pack } from '../schema';
import { compileCards, compileRoutes } from './cards';
import { compileRequires } from './conditions';
import { coversEveryCase, findFractional } from './coverage';
import { buildDeck } from './deck';
import { compileEffects } from './effects';
import { compilePlaystyles } from './playstyles';
import { compileLine, compileRetrospective } from './retrospective';
import { checkLoops } from './scenes';
import { compileStatFormulas } from './stat-formulas';

/**
 * Turns a well-shaped pack into a rulebook, and reports each name and type that does not fit.
 * What has a fault is left out, so a rulebook with errors is good for analysis but not for play.
 */
export function compileRulebook(pack: Pack, problems: Problems): Rulebook | null {
  checkId(pack.id, ['id'], problems);
  const scope = new Scope(pack, problems);
  const { stats, stages, initialValues, readPaths, divisions, monitor, findField, cardIndexes } =
    scope;
  const startingStage = scope.resolveStage(pack.startingStage, ['startingStage']) ?? stages[0];
  compileStatFormulas(scope);
  checkDefinitions(scope);
  for (const stage of stages) {
    stage.description = compileText(
      stage.definition.description,
      [...stage.place, 'description'],
      scope,
    );
  }
  const { cards, actions, choiceCount } = compileCards(scope);
  const everyCard = [...cards, ...actions];
  checkLoops(cards, problems);
  compileUpkeep(scope);
  dealIntoStages(everyCard, scope);
  const rules = {
    intro: compileText(pack.intro, ['intro'], scope),
    opening: compileRoutes(pack.opening ?? [], ['opening'], scope),
    achievements: compileAchievements(scope),
    dangers: compileDangers(scope),
    retrospective: compileRetrospective(scope),
    playstyles: compilePlaystyles(cards, scope),
  };
  if (!startingStage) {
    return null;
  }
  return {
    ...rules,
    pack,
    title: pack.title || humanize(pack.id),
    stats,
    limited: stats.filter(({ limits }) => limits),
    characters: [...scope.characters.values()],
    stages,
    startingStage,
    cards,
    actions,
    everyCard,
    choiceCount,
    initialValues,
    readPaths,
    divisions,
    monitor,
    findField,
    findCard: (id) => everyCard[cardIndexes.get(id) ?? -1],
  };
}

/** Compiles each derived value and passage, so that one that nothing uses yet is checked too. */
function checkDefinitions(scope: Scope): void {
  const { derived = {}, passages = {}, characters = [] } = scope.pack;
  const refuse = (section: string, name: string): void =>
    scope.problems.error(
      'duplicate-id',
      [section, name],
      `"${name}" is already the name of a stat or a derived value.`,
    );
  scope.about(characters[0]?.id ?? '', () => {
    for (const name of Object.keys(derived)) {
      if (scope.findField(name)) {
        refuse('derived', name);
      }
      compileName(name, new Line('', ['derived', name], scope), 0);
    }
    for (const name of Object.keys(passages)) {
      if (scope.isName(name)) {
        refuse('passages', name);
      }
      compilePassage(name, scope);
    }
  });
}

function dealIntoStages(cards: Card[], { stages, stats, problems }: Scope): void {
  const piles = stages.map((): Card[] => []);
  for (const card of cards.filter(isDrawn)) {
    card.stages.forEach((stage) => piles[stage.rank]!.push(card));
  }
  let fractional: Set<Field> | undefined;
  const isFallback = (card: Card): boolean =>
    card.requires === null &&
    !card.once &&
    card.cooldown === null &&
    (card.weightFormula?.low ?? 1) > 0 &&
    (card.hasUngatedChoice ||
      coversEveryCase(
        card.choices.map(({ requires }) => requires!),
        (fractional ??= findFractional(stats, cards, stages)),
      ));
  for (const stage of stages) {
    stage.deck = buildDeck(piles[stage.rank]!, isFallback);
    if (!stage.deck.fallback) {
      // Without a list of stages, a misspelt stage looks like a new one that lacks a fallback.
      const others = stages.filter((other) => other !== stage).map((other) => other.id);
      const hint = stage.place[0] === 'stages' ? '' : problems.suggest(stage.id, others);
      const message =
        `The stage "${stage.id}" has no fallback, so it could run out of cards. It needs an event with a weight that is always ` +
        `above 0 and no "requires", "once" or "cooldown", and an option with no "requires" or options that cover every case.${hint}`;
      problems.error('no-fallback', stage.place, message);
    }
  }
}

function compileAchievements(scope: Scope): Achievement[] {
  const { achievements = [] } = scope.pack;
  indexIds(achievements, 'achievement', ['achievements'], scope.problems);
  return achievements.map((definition, index) => ({
    ...compileLine(definition, ['achievements', index], scope),
    definition,
  }));
}

function compileUpkeep(scope: Scope): void {
  scope.pack.upkeep?.forEach((rule, index) => {
    const place = ['upkeep', index];
    const upkeep = {
      label: rule.label,
      everyTurns: compileNumber(rule.every ?? 1, [...place, 'every'], scope),
      requires: compileRequires(rule.requires, place, scope),
      edits: compileEffects(rule.effects, place, scope),
    };
    for (const stage of scope.resolveStages(rule.stage ?? EVERY_STAGE, [...place, 'stage'])) {
      stage.upkeep = [...stage.upkeep, upkeep];
    }
  });
}

function compileDangers(scope: Scope): Danger[] {
  return (scope.pack.dangers ?? []).flatMap((rule, index) => {
    const place = ['dangers', index];
    const text = compileText(rule.text, [...place, 'text'], scope);
    const requires = compileRequires(rule.requires, place, scope);
    const stat = scope.resolveField(rule.stat, [...place, 'stat']);
    if (stat && !isStat(stat)) {
      const message = `A danger marks one of the pack's own stats, and "${rule.stat}" is not one.`;
      scope.problems.error('wrong-type', [...place, 'stat'], message);
    }
    return stat && isStat(stat) ? { stat, requires, text } : [];
  });
}

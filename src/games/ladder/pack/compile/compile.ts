import type { Place, Problems } from '../problems';
import {
  humanize,
  isStat,
  type Card,
  type Danger,
  type Playstyle,
  type Rulebook,
  type Stage,
  type StatField,
} from '../rulebook';
import type { Pack } from '../schema';
import { compileCards } from './cards';
import { compileRequires } from './conditions';
import { compileEffects } from './effects';
import { checkId, indexIds } from './ids';
import { compileRetrospective } from './retrospective';
import { Scope } from './scope';
import { buildDeck, EVERY_STAGE } from './stages';

/**
 * Turns a well-shaped pack into a rulebook, and reports each name and type that does not fit.
 * What has a fault is left out, so a rulebook with errors is good for analysis but not for play.
 */
export function compileRulebook(pack: Pack, problems: Problems): Rulebook | null {
  checkId(pack.id, ['id'], problems);
  const scope = new Scope(pack, problems);
  const { stats, stages } = scope;
  const startingStage = scope.resolveStage(pack.startingStage, ['startingStage']) ?? stages[0];
  scope.checkTexts(pack, ['intro'], []);
  pack.stages?.forEach((stage, index) =>
    scope.checkTexts(stage, ['description'], ['stages', index]),
  );
  const cards = compileCards(scope);
  dealIntoStages(cards, stages, problems);
  compileUpkeep(scope);
  const dangers = compileDangers(scope);
  const retrospective = compileRetrospective(scope);
  const playstyles = compilePlaystyles(scope);
  if (!startingStage) {
    return null;
  }
  return {
    pack,
    title: pack.title || humanize(pack.id),
    stats,
    characters: [...scope.characters.values()],
    stages,
    startingStage,
    cards,
    choiceCount: cards.reduce((count, card) => count + card.choices.length, 0),
    initialValues: [
      1,
      startingStage.id,
      0,
      ...stats.map((stat) => stat.initial),
      ...cards.flatMap(() => [0, 0, '']),
    ],
    dangers,
    retrospective,
    playstyles,
    readPaths: scope.readPaths,
    findField: scope.findField,
  };
}

function dealIntoStages(cards: Card[], stages: Stage[], problems: Problems): void {
  const piles = stages.map((): Card[] => []);
  for (const card of cards.filter(({ weight }) => weight > 0)) {
    card.stages.forEach((stage) => piles[stage.rank]!.push(card));
  }
  for (const stage of stages) {
    stage.deck = buildDeck(piles[stage.rank]!);
    if (!stage.deck.cards.some(isFallback)) {
      // Without a list of stages, a misspelt stage looks like a new one that lacks a fallback.
      const others = stages.filter((other) => other !== stage).map((other) => other.id);
      const hint = stage.place[0] === 'stages' ? '' : problems.suggest(stage.id, others);
      const message =
        `The stage "${stage.id}" has no fallback, so it could run out of cards. It needs an event ` +
        `with a weight above 0 and no "requires", "once" or "cooldown", and an option with no "requires".${hint}`;
      problems.error('no-fallback', stage.place, message);
    }
  }
}

function isFallback(card: Card): boolean {
  return card.requires === null && !card.once && card.cooldown === 0 && card.hasUngatedChoice;
}

function compileUpkeep(scope: Scope): void {
  scope.pack.upkeep?.forEach((rule, index) => {
    const place = ['upkeep', index];
    const upkeep = {
      label: rule.label,
      everyTurns: rule.every ?? 1,
      requires: compileRequires(rule.requires, place, scope),
      edits: compileEffects(rule.effects, place, scope),
    };
    for (const stage of scope.resolveStages(rule.stage ?? EVERY_STAGE, [...place, 'stage'])) {
      stage.upkeep.push(upkeep);
    }
  });
}

function compileDangers(scope: Scope): Danger[] {
  return (scope.pack.dangers ?? []).flatMap((rule, index) => {
    const place = ['dangers', index];
    scope.checkTexts(rule, ['text'], place);
    const requires = compileRequires(rule.requires, place, scope);
    const stat = scope.resolveField(rule.stat, [...place, 'stat']);
    if (stat && !isStat(stat)) {
      const message = `A danger marks one of the pack's own stats, and "${rule.stat}" is not one.`;
      scope.problems.error('wrong-type', [...place, 'stat'], message);
    }
    return stat && isStat(stat) ? { stat, requires, text: rule.text } : [];
  });
}

function compilePlaystyles(scope: Scope): Playstyle[] {
  const { playstyles = [] } = scope.pack;
  indexIds(playstyles, 'playstyle', ['playstyles'], scope.problems);
  return playstyles.map(({ id, seeks = [], avoids = [] }, index) => ({
    id,
    seeks: matchStats(seeks, ['playstyles', index, 'seeks'], scope),
    avoids: matchStats(avoids, ['playstyles', index, 'avoids'], scope),
  }));
}

function matchStats(patterns: string[], place: Place, { stats, problems }: Scope): StatField[] {
  return patterns.flatMap((pattern, index) => {
    const wanted = pattern.split('.');
    const matched = stats.filter(({ path, type }) => {
      const parts = path.split('.');
      return (
        type === 'number' &&
        parts.length === wanted.length &&
        wanted.every((part, at) => part === '*' || part === parts[at])
      );
    });
    if (matched.length === 0) {
      const hint = problems.suggest(
        pattern,
        stats.filter(({ type }) => type === 'number').map((stat) => stat.path),
      );
      problems.error(
        'undeclared-path',
        [...place, index],
        `"${pattern}" matches no stat that is a number.${hint}`,
      );
    }
    return matched;
  });
}

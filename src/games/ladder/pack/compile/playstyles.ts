import { indexIds } from '../names/ids';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import type { Card, Choice, Playstyle, StatField } from '../rulebook';

export function compilePlaystyles(cards: readonly Card[], scope: Scope): Playstyle[] {
  const { playstyles = [] } = scope.pack;
  indexIds(playstyles, 'playstyle', ['playstyles'], scope.problems);
  return playstyles.map(({ id, seeks = [], avoids = [], answers = {} }, index) => ({
    id,
    seeks: matchStats(seeks, ['playstyles', index, 'seeks'], scope),
    avoids: matchStats(avoids, ['playstyles', index, 'avoids'], scope),
    answers: new Map(
      Object.entries(answers).flatMap(([event, option]) =>
        findAnswer(event, option, cards, ['playstyles', index, 'answers', event], scope),
      ),
    ),
  }));
}

function findAnswer(
  event: string,
  option: string,
  cards: readonly Card[],
  place: Place,
  scope: Scope,
): [Card, Choice][] {
  const card = cards[scope.resolveEvent(event, place) ?? -1];
  const choice = card?.choices.find(({ id }) => id === option);
  if (card && !choice) {
    const hint = scope.problems.suggest(
      option,
      card.choices.map(({ id }) => id),
    );
    scope.problems.error(
      'unknown-option',
      place,
      `The event "${event}" has no option "${option}".${hint}`,
    );
  }
  return card && choice ? [[card, choice]] : [];
}

function matchStats(
  patterns: readonly string[],
  place: Place,
  { stats, problems }: Scope,
): StatField[] {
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

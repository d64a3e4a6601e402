import { compileText } from '../language/template';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import {
  isStat,
  type RetrospectiveLine,
  type RetrospectiveRules,
  type StatField,
} from '../rulebook';
import type { Character, Condition } from '../schema';
import { compileRequires } from './conditions';

const DEFAULT_CHART_COUNT = 4;

interface WrittenLine {
  id?: string | undefined;
  title?: string;
  label?: string;
  text?: string | undefined;
  requires?: readonly Condition[] | undefined;
}

export function compileRetrospective(scope: Scope): RetrospectiveRules {
  const { passages = [], epitaphs = [] } = scope.pack.retrospective ?? {};
  return {
    charts: compileCharts(scope),
    passages: passages.map((rule, index) =>
      compileLine(rule, ['retrospective', 'passages', index], scope),
    ),
    epitaphs: epitaphs.map((rule, index) =>
      compileLine(rule, ['retrospective', 'epitaphs', index], scope),
    ),
    bonds: compileBonds(scope),
  };
}

export function compileLine(rule: WrittenLine, place: Place, scope: Scope): RetrospectiveLine {
  return {
    id: rule.id ?? rule.title ?? '',
    title: compileText(rule.title ?? rule.label, [...place, rule.label ? 'label' : 'title'], scope),
    text: compileText(rule.text, [...place, 'text'], scope),
    requires: compileRequires(rule.requires, place, scope),
  };
}

function compileCharts(scope: Scope): StatField[] {
  const paths = scope.pack.retrospective?.charts;
  if (!paths) {
    const shown = scope.stats.filter(
      (stat) => stat.type === 'number' && !stat.hidden && !stat.character,
    );
    return shown.slice(0, DEFAULT_CHART_COUNT);
  }
  return [...new Set(paths)].flatMap((path) => {
    const place = ['retrospective', 'charts', paths.indexOf(path)];
    const field = scope.resolveField(path, place);
    scope.readPaths.add(path);
    if (field && isStat(field) && field.type === 'number') {
      return [field];
    }
    if (field) {
      scope.problems.error(
        'wrong-type',
        place,
        `A chart needs a stat that is a number, and "${path}" is not one.`,
      );
    }
    return [];
  });
}

function compileBonds(scope: Scope): Map<Character, RetrospectiveLine[]> {
  const everyone = [...scope.characters.values()];
  const bonds = new Map(
    everyone.map((character): [Character, RetrospectiveLine[]] => [character, []]),
  );
  scope.pack.retrospective?.bonds?.forEach((rule, index) => {
    const place = ['retrospective', 'bonds', index];
    const subjects =
      rule.character === undefined
        ? everyone
        : [scope.resolveCharacter(rule.character, [...place, 'character']) ?? []].flat();
    for (const character of subjects) {
      bonds.get(character)?.push(scope.about(character.id, () => compileLine(rule, place, scope)));
    }
  });
  return bonds;
}

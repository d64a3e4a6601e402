import type { Place } from '../problems';
import {
  isStat,
  type RetrospectiveRules,
  type StatField,
  type RetrospectiveLine,
} from '../rulebook';
import type { Character, Condition } from '../schema';
import { compileRequires } from './conditions';
import type { Scope } from './scope';

const DEFAULT_CHART_COUNT = 4;

interface WrittenLine {
  title?: string;
  label?: string;
  text?: string | undefined;
  requires?: Condition[] | undefined;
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

function compileLine(rule: WrittenLine, place: Place, scope: Scope): RetrospectiveLine {
  scope.checkTexts(rule, ['title', 'label', 'text'], place);
  return {
    title: rule.title ?? rule.label ?? '',
    text: rule.text ?? '',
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
      bonds.get(character)?.push(compileLine(aboutCharacter(rule, character), place, scope));
    }
  });
  return bonds;
}

function aboutCharacter(rule: WrittenLine, { id }: Character): WrittenLine {
  const substitute = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.replaceAll('relationships.@.', () => `relationships.${id}.`)
      : value;
  return JSON.parse(JSON.stringify(rule), substitute) as WrittenLine;
}

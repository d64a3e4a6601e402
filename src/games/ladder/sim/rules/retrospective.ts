import type { Place } from '../pack/problems';
import type { Character, Condition } from '../pack/schema';
import { compileRequires } from './conditions';
import type { Names } from './names';
import { isStat, type RetrospectiveRules, type StatField, type Verdict } from './rulebook';

const DEFAULT_CHART_COUNT = 4;

interface WrittenVerdict {
  title?: string;
  label?: string;
  text?: string | undefined;
  requires?: Condition[] | undefined;
}

export function compileRetrospective(names: Names): RetrospectiveRules {
  const { passages = [], epitaphs = [] } = names.pack.retrospective ?? {};
  return {
    charts: compileCharts(names),
    passages: passages.map((rule, index) =>
      compileVerdict(rule, ['retrospective', 'passages', index], names),
    ),
    epitaphs: epitaphs.map((rule, index) =>
      compileVerdict(rule, ['retrospective', 'epitaphs', index], names),
    ),
    bonds: compileBonds(names),
  };
}

function compileVerdict(rule: WrittenVerdict, place: Place, names: Names): Verdict {
  names.checkTexts(rule, ['title', 'label', 'text'], place);
  return {
    title: rule.title ?? rule.label ?? '',
    text: rule.text ?? '',
    requires: compileRequires(rule.requires, place, names),
  };
}

function compileCharts(names: Names): StatField[] {
  const paths = names.pack.retrospective?.charts;
  if (!paths) {
    const shown = names.stats.filter(
      (stat) => stat.type === 'number' && !stat.hidden && !stat.character,
    );
    return shown.slice(0, DEFAULT_CHART_COUNT);
  }
  return [...new Set(paths)].flatMap((path) => {
    const place = ['retrospective', 'charts', paths.indexOf(path)];
    const field = names.resolveField(path, place);
    names.readPaths.add(path);
    if (field && isStat(field) && field.type === 'number') {
      return [field];
    }
    if (field) {
      names.problems.error(
        'wrong-type',
        place,
        `A chart needs a stat that is a number, and "${path}" is not one.`,
      );
    }
    return [];
  });
}

function compileBonds(names: Names): Map<Character, Verdict[]> {
  const everyone = [...names.characters.values()];
  const bonds = new Map(everyone.map((character): [Character, Verdict[]] => [character, []]));
  names.pack.retrospective?.bonds?.forEach((rule, index) => {
    const place = ['retrospective', 'bonds', index];
    const subjects =
      rule.character === undefined
        ? everyone
        : [names.resolveCharacter(rule.character, [...place, 'character']) ?? []].flat();
    for (const character of subjects) {
      bonds.get(character)?.push(compileVerdict(aboutCharacter(rule, character), place, names));
    }
  });
  return bonds;
}

function aboutCharacter(rule: WrittenVerdict, { id }: Character): WrittenVerdict {
  const substitute = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.replaceAll('relationships.@.', () => `relationships.${id}.`)
      : value;
  return JSON.parse(JSON.stringify(rule), substitute) as WrittenVerdict;
}

import { compileExpression, compileNumber } from '../language/expression';
import { Line } from '../language/line';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import type { Expression, StatField } from '../rulebook';
import { clampValue, evaluateNumber, tidy } from '../values';

/** A stat's `initial`, `min` and `max`, where they are expressions. */

export function compileStatFormulas(scope: Scope): void {
  const pending = new Set(
    scope.stats.filter(({ type, initial }) => type === 'number' && typeof initial === 'string'),
  );
  for (const stat of scope.stats) {
    scope.about(stat.character?.id ?? '', () => {
      if (stat.type === 'number') {
        compileLimits(stat, scope);
      }
      if (pending.has(stat)) {
        compileStart(stat, pending, scope);
        pending.delete(stat);
      } else if (stat.type === 'text' && !stat.character) {
        warnIfSum(stat, scope);
      }
    });
  }
}

function compileLimits(stat: StatField, scope: Scope): void {
  const [min, max] = (['min', 'max'] as const).map((key) => {
    const written = stat.definition[key];
    if (typeof written !== 'string') {
      return null;
    }
    const place = [...stat.place, key];
    const limit = compileNumber(written, place, scope);
    if (limit.reads.includes(stat)) {
      const message = `The "${key}" of "${stat.path}" is worked out from itself.`;
      scope.problems.error('endless-loop', place, message);
    }
    return limit.type === 'number' ? limit : null;
  });
  const [low, high] = [min?.low ?? stat.min, max?.high ?? stat.max];
  if (!min && !max) {
    return;
  }
  if (low > high) {
    const message = `"min" is at least ${low}, and "max" is at most ${high}.`;
    return scope.problems.error('bad-value', [...stat.place, 'min'], message);
  }
  Object.assign(stat, { min: low, max: high, limits: { min, max } });
  if (typeof stat.initial === 'number') {
    setInitial(stat, stat.initial, scope);
  }
}

function compileStart(stat: StatField, pending: ReadonlySet<unknown>, scope: Scope): void {
  const place = findInitial(stat, scope);
  const start = compileNumber(stat.initial as string, place, scope, true);
  const early = start.reads.find((field) => pending.has(field));
  if (early) {
    const message =
      early === stat
        ? `"${stat.path}" is worked out from itself.`
        : `"${early.path}" has no value yet. Stats are worked out in order, so put it above "${stat.path}".`;
    scope.problems.error('endless-loop', place, message);
  }
  stat.start = start.type === 'number' && !early ? start : null;
  setInitial(stat, stat.start ? findTypical(stat.start, scope) : 0, scope);
}

/** What stands for a rolled value wherever there is no career: with dice at their average. */
function findTypical(start: Expression, { initialValues }: Scope): number {
  const average = evaluateNumber(start, initialValues);
  return start.isRandom && start.isWhole ? Math.round(average) : (tidy(average) as number);
}

function setInitial(stat: StatField, value: number, { initialValues }: Scope): void {
  initialValues[stat.slot] = stat.initial = clampValue(stat, value);
}

function findInitial({ character, place }: StatField, { pack }: Scope): Place {
  const name = place.at(-1)!;
  return character?.initial && Object.hasOwn(character.initial, name)
    ? ['characters', pack.characters!.indexOf(character), 'initial', name]
    : [...place, 'initial'];
}

/** "1d6" may be the text of a weapon's damage, so only a range makes it a roll. */
function warnIfSum({ path, initial, place }: StatField, scope: Scope): void {
  const line = new Line(initial as string, [...place, 'initial'], scope);
  line.allowsDice = true;
  const sum = /\dd\d|[-+*/(]/.test(line.text) ? compileExpression(line) : undefined;
  if (sum?.type === 'number' && sum.constant === undefined && !sum.field) {
    const message = `"${path}" starts as the text "${line.text}". To have that worked out as a number, give the stat a "min" or a "max".`;
    scope.problems.warn('ambiguous', line.place, message);
  }
}

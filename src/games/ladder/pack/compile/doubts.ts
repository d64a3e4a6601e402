import type { Line } from '../language/line';
import type { OneLine } from '../language/one-line';
import type { Scope } from '../names/scope';
import type { Field } from '../rulebook';

/**
 * The value of "job set head cook" is bare words, and that of "job set chef if met" is not. Where
 * a line reads both ways, the expression is taken, and whatever is in doubt is named.
 */

const QUOTED = /^("[^"]*"|'[^']*')$/;
const SIGNS = /[<>=≥≤≠?(（;；，]|,\s*[^\s,]+\s+\S| [-+*/] |\s(and|or|if)\s|^(any|all) of\s/i;

export function mayBeExpression({ valueText }: OneLine, field: Field, scope: Scope): boolean {
  const takesWords = field.type === 'text' || field.type === 'list';
  return (
    takesWords &&
    !QUOTED.test(valueText) &&
    (SIGNS.test(valueText) || namesText(valueText, field, scope))
  );
}

function namesText(words: string, field: Field, scope: Scope): boolean {
  const isId = field.source !== 'stat' && scope.listIds(field)?.includes(words);
  return (
    !isId &&
    (scope.findField(scope.expand(words))?.type === field.type ||
      scope.findField(words)?.type === 'text' ||
      scope.isDerived(words))
  );
}

/** For a line whose value was taken as an expression. */
export function warnOfName({ valueText }: OneLine, { scope, place, text }: Line): void {
  if (!valueText.includes('.') && scope.findField(valueText)) {
    const message =
      `"${valueText}" is taken for the value of the stat of that name. Write (${valueText}) to say so, ` +
      `or "${valueText}" in quotes for the word.`;
    scope.problems.warn('ambiguous', place, message, { text, offset: text.lastIndexOf(valueText) });
  }
}

/** For a line whose value was taken as bare words. `failed` is its reading as an expression, if it had one. */
export function warnOfWords(
  { op, valueText }: OneLine,
  { scope, place, text }: Line,
  failed?: Line,
): void {
  const spot = { text, offset: text.lastIndexOf(valueText) };
  const advice = 'If that is meant, put it in quotes.';
  const [mistake] = failed?.mistakes ?? [];
  const isEffect = /^(set|push|remove)$/.test(op);
  const follows = /(?:[;；，,]|\s(?:and|or|if|not)\s)\s*([^\s;；，,]+)/gi;
  const looksLikeCode =
    /[<>=≥≤≠]|\sif\s+\S+$|\w\(|\s(add|set|push|remove)\s/.test(valueText) ||
    (!isEffect && /\s(and|or)\s/i.test(valueText)) ||
    [...valueText.matchAll(follows)].some(([, word]) => scope.isName(word!)) ||
    scope.isName(/^\S+(?= [-+*/?] )/.exec(valueText)?.[0] ?? '');
  if (mistake && looksLikeCode) {
    const message = `All of "${valueText}" is taken as text. ${advice} As an expression it has a mistake: ${mistake.message}`;
    scope.problems.warn('ambiguous', place, message, spot);
  } else if (op === 'set' && scope.isName(valueText)) {
    scope.problems.warn(
      'ambiguous',
      place,
      `This stores the word "${valueText}", and not the value of that stat, which is not text. ${advice}`,
      spot,
    );
  }
}

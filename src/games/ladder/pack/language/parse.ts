import jsep from 'jsep';
import { MAX_CONDITION_DEPTH, MAX_EXPRESSION_LENGTH } from '../../content/limits';

/** Teaches jsep the words of a pack's expressions. Nothing here is ever run as JavaScript. */

/** `at` is where a node begins in the text. */
export type Node =
  | { type: 'Number'; value: number; raw: string; at: number }
  | { type: 'Quote'; text: string; at: number }
  | { type: 'Dice'; count: number; sides: number; at: number }
  /** A name or bare text, which may be several words long. */
  | { type: 'Words'; text: string; at: number }
  | { type: 'Call'; name: string; parameters: Node[]; at: number }
  /** The left side of `not`. As a binary operator it can bind more loosely than a comparison. */
  | { type: 'Blank'; at: number }
  | { type: 'UnaryExpression'; operator: string; argument: Node }
  | { type: 'BinaryExpression'; operator: string; left: Node; right: Node }
  | { type: 'ConditionalExpression'; test: Node; consequent: Node; alternate: Node }
  | { type: 'ArrayExpression'; elements: (Node | null)[] }
  | { type: 'SequenceExpression'; expressions: Node[] };

export type NodeOf<Type> = Extract<Node, { type: Type }>;

export interface SyntaxFault {
  type: 'Fault';
  message: string;
  at: number;
}

const PRECEDENCE = [
  ['or', 'OR', '||'],
  ['and', 'AND', '&&'],
  ['not', 'NOT'],
  // prettier-ignore
  [
    '==', '!=', '<', '<=', '>', '>=', '≠', '≤', '≥', 'in', 'not in', 'includes', 'includes any of',
    'includes all of', '=', '===', '!==', '<>', '=>', '=<',
  ],
  ['|'],
  ['+', '-'],
  ['*', '/', '%'],
];

const LETTER = String.raw`[\p{L}\p{M}\p{N}\p{Sc}\p{So}_@]`;
const WORD = String.raw`${LETTER}(?:${LETTER}|[.'’-])*`;
const KEYWORD = String.raw`(?:and|or|not|AND|OR|NOT|in|includes|if)(?!${LETTER}|[.-])`;
const TOKENS = {
  not: /(?:not|NOT)(?=[\s(])/y,
  dice: new RegExp(String.raw`(\d*)d(\d+)(?!${LETTER}|\.)`, 'uy'),
  number: new RegExp(String.raw`(?:\d+\.?\d*|\.\d+)(?!${LETTER}|\.)`, 'uy'),
  commaNumber: /\d+,\d+/y,
  quote: /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|“([^”]*)”|‘([^’]*)’/sy,
  call: new RegExp(String.raw`((?:${LETTER}|\.)+)\(`, 'uy'),
  words: new RegExp(`${WORD}(?: +(?!${KEYWORD})${WORD})*`, 'uy'),
};
const CLOSING_BRACKET = ')'.charCodeAt(0);

/** What jsep's hook needs of the one parse that is under way. */
let parsing = { source: '', isName: (_name: string): boolean => false };

jsep.removeAllBinaryOps();
jsep.removeUnaryOp('~');
PRECEDENCE.forEach((operators, level) =>
  operators.forEach((operator) => jsep.addBinaryOp(operator, level + 1, /^not$/i.test(operator))),
);
jsep.hooks.add('gobble-token', function (environment) {
  environment.node = readToken(this) as jsep.Expression;
});

function readToken(parser: jsep.HookScope): Node | undefined {
  const { index: at, expr } = parser;
  const peek = (token: RegExp, text = expr): RegExpExecArray | null => {
    token.lastIndex = at;
    return token.exec(text);
  };
  const take = (length: number, node: Node): Node => {
    parser.index += length;
    return node;
  };
  if (peek(TOKENS.not)) {
    return { type: 'Blank', at };
  }
  const dice = peek(TOKENS.dice);
  if (dice && !parsing.isName(dice[0])) {
    return take(dice[0].length, {
      type: 'Dice',
      count: Number(dice[1] || 1),
      sides: Number(dice[2]),
      at,
    });
  }
  const isInList = /[\p{L}\p{N}_]\(|\[/u.test(expr.slice(0, at));
  const [raw] = (isInList ? null : peek(TOKENS.commaNumber)) ?? peek(TOKENS.number) ?? [];
  if (raw !== undefined) {
    if (/^[1-9]\d{0,2},\d{3}$/.test(raw)) {
      parser.throwError(
        `${raw} could be ${raw.replace(',', '')} or ${Number(raw.replace(',', '.'))}. Write only its digits, with a point for a fraction`,
      );
    }
    return take(raw.length, { type: 'Number', value: Number(raw.replace(',', '.')), raw, at });
  }
  const quote = peek(TOKENS.quote, parsing.source);
  if (quote) {
    const text = quote.slice(1).join('').replace(/\\(.)/gs, '$1');
    return take(quote[0].length, { type: 'Quote', text, at });
  }
  const call = peek(TOKENS.call);
  if (call) {
    parser.index += call[0].length;
    const parameters = parser.gobbleArguments(CLOSING_BRACKET) as unknown as Node[];
    return { type: 'Call', name: call[1]!, parameters, at };
  }
  const [words] = peek(TOKENS.words) ?? [];
  const text = words && cutAtMinus(parsing.source.slice(at, at + words.length));
  return text ? take(text.length, { type: 'Words', text, at }) : undefined;
}

/** "late-guest" may be one id, and "gold-debt" a sum. What the pack declares tells them apart. */
function cutAtMinus(words: string): string {
  const ends = [
    words.length,
    ...Array.from(words.matchAll(/[-−–]/g), ({ index }) => index).reverse(),
  ];
  return words.slice(0, ends.find((end) => parsing.isName(words.slice(0, end))) ?? words.length);
}

/** Word processors, the game's own screen and East Asian keyboards write other signs. No offset moves. */
function straighten(source: string): string {
  return source
    .replace(/[！-～]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/\s/g, ' ')
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
}

export function parseExpression(
  source: string,
  isName: (name: string) => boolean,
): Node | SyntaxFault {
  const fault = (message: string, at = 0): SyntaxFault => ({ type: 'Fault', message, at });
  if (source.length > MAX_EXPRESSION_LENGTH) {
    return fault(
      `An expression may be ${MAX_EXPRESSION_LENGTH} characters long. Name its parts under "derived".`,
    );
  }
  const text = straighten(source);
  let depth = 0;
  if (
    [...text].some(
      (sign) =>
        (depth += '(['.includes(sign) ? 1 : ')]'.includes(sign) ? -1 : 0) > MAX_CONDITION_DEPTH,
    )
  ) {
    return fault(`Brackets may go ${MAX_CONDITION_DEPTH} levels deep.`);
  }
  parsing = { source, isName };
  try {
    const parser = new (jsep as unknown as JsepModule).Jsep(text);
    const node = parser.gobbleExpression() as Node | false;
    if (parser.index < text.length) {
      const rest = source.slice(parser.index);
      return fault(
        `"${rest}" can't follow here. ${/^[;,；，]/.test(rest) ? 'Join conditions with "and" or "or".' : 'Is an operator or a bracket missing?'}`,
        parser.index,
      );
    }
    return node || fault('An expression is missing here.');
  } catch (error) {
    const { description = 'It is nested too deeply', index = 0 } = error as {
      description?: string;
      index?: number;
    };
    return fault(
      `This can't be read: ${description.replace(/^\w/, (first) => first.toLowerCase())}.`,
      Math.min(index, source.length),
    );
  }
}

/** jsep's types leave out its class, which alone tells where an expression stopped. */
interface JsepModule {
  Jsep: new (text: string) => jsep.HookScope;
}

export function startOf(node: Node | null | undefined): number {
  switch (node?.type) {
    case 'UnaryExpression':
      return Math.max(0, startOf(node.argument) - 1);
    case 'BinaryExpression':
      return startOf(node.left);
    case 'ConditionalExpression':
      return startOf(node.test);
    case 'ArrayExpression':
      return startOf(node.elements[0]);
    case 'SequenceExpression':
      return startOf(node.expressions[1]);
    default:
      return node?.at ?? 0;
  }
}

/** A node's shape, without its place in the text. */
export function keyOf(node: Node): string {
  return JSON.stringify(node, (name, value: unknown) => (name === 'at' ? undefined : value));
}

/** The three sides of "a or b or c". */
export function flatten(node: Node, operator = 'operator' in node ? node.operator : ''): Node[] {
  const sides: Node[] = [];
  let rest = node;
  for (; rest.type === 'BinaryExpression' && rest.operator === operator; rest = rest.left) {
    sides.push(rest.right);
  }
  return [rest, ...sides.reverse()];
}

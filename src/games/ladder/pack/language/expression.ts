import { MAX_EXPRESSION_SIZE } from '../../content/limits';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import type { Expression, Test, ValueType } from '../rulebook';
import type { Scalar } from '../schema';
import { joinTests, negate } from '../values';
import { compileArithmetic, compileDice } from './arithmetic';
import { toTest } from './comparison';
import { FUNCTIONS, tableFunction } from './functions';
import { Line } from './line';
import { flatten, keyOf, parseExpression, startOf, type Node, type NodeOf } from './parse';
import { compileRelation, type Expected, type NodeCompiler } from './relation';
import { bound, combine, constant, FAULTY, fieldValue, fold, spanOf, testValue } from './terms';

/** Checks an expression by type, and turns it into functions that read slots. */

export const MAX_COMPILE_DEPTH = 300;

const SYNONYMS: Record<string, string> = {
  '&&': 'and',
  AND: 'and',
  '||': 'or',
  OR: 'or',
  NOT: 'not',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
};

/** Compiles the part of a line from `start` to `end`. */
export function compileExpression(
  line: Line,
  expected: Expected = {},
  start = 0,
  end = line.text.length,
): Expression {
  const node = parseExpression(line.text.slice(start, end), line.scope.isName);
  return node.type === 'Fault'
    ? line.fail('syntax', node.message, start + node.at)
    : new Compiler(line, start).compile(node, expected);
}

export function compileTest(line: Line, start = 0, end = line.text.length): Test {
  return toTest(compileExpression(line, {}, start, end), line, start);
}

/** A field that takes a number or an expression. */
export function compileNumber(
  written: number | string,
  place: Place,
  scope: Scope,
  allowsDice = false,
): Expression {
  if (typeof written === 'number') {
    return constant(written);
  }
  const line = new Line(written, place, scope);
  line.allowsDice = allowsDice;
  const number = line.expect(
    compileExpression(line, { type: 'number' }),
    'number',
    `"${place.at(-1)}"`,
    0,
  );
  line.report();
  return number;
}

/** A path or a derived value. Undefined when the pack declares no such thing. */
export function compileName(name: string, line: Line, at: number | 'path'): Expression | undefined {
  const { scope } = line;
  const field = scope.findField(scope.expand(name));
  if (field) {
    scope.readPaths.add(field.path);
    return fieldValue(field);
  }
  if (!scope.isDerived(name)) {
    return undefined;
  }
  const key = `${scope.subject}.${name}`;
  if (scope.derived.get(key) === null) {
    return line.fail('endless-loop', `"${name}" is worked out from itself.`, at);
  }
  if (!scope.derived.has(key)) {
    scope.derived.set(key, null);
    const own = new Line(String(scope.pack.derived![name]), ['derived', name], scope);
    const expression = compileExpression(own);
    own.report();
    scope.derived.set(key, { ...expression, derivedName: name });
  }
  return scope.derived.get(key)!;
}

class Compiler implements NodeCompiler {
  readonly line: Line;
  /** Where in the line the parsed text begins. */
  private readonly start: number;

  constructor(line: Line, start: number) {
    this.line = line;
    this.start = start;
  }

  compile(node: Node, expected: Expected = {}): Expression {
    const { scope } = this.line;
    const expression = ++scope.depth > MAX_COMPILE_DEPTH ? null : this.compileNode(node, expected);
    scope.depth--;
    return expression && expression.size <= MAX_EXPRESSION_SIZE
      ? fold(
          expression.key ? expression : { ...expression, key: `${scope.subject} ${keyOf(node)}` },
        )
      : this.line.fail(
          'too-deep',
          'With its derived values written out, this expression is too large.',
          this.start,
        );
  }

  at(node: Node | null | undefined): number {
    return this.start + startOf(node);
  }

  compileName(name: string, at: number): Expression | undefined {
    return compileName(name, this.line, at);
  }

  private compileAs(type: ValueType, node: Node, user: string): Expression {
    return this.line.expect(
      this.compile(node, type === 'number' ? {} : { type }),
      type,
      `"${user}"`,
      this.at(node),
    );
  }

  private compileNode(node: Node, expected: Expected): Expression {
    const { line } = this;
    switch (node.type) {
      case 'Number':
        return constant(expected.type === 'text' ? node.raw : bound(node.value));
      case 'Quote':
        return constant(node.text);
      case 'Dice':
        return compileDice(node.count, node.sides, line, this.at(node));
      case 'Words':
        return this.compileWords(node, expected);
      case 'Call':
        return this.compileCall(node, expected);
      case 'UnaryExpression':
        return node.operator === '!'
          ? this.compileNot(node.argument)
          : compileArithmetic(
              node.operator,
              constant(0),
              this.compileAs('number', node.argument, node.operator),
              line,
              0,
            );
      case 'BinaryExpression':
        return this.compileBinary(node, expected);
      case 'ConditionalExpression':
        return this.compileChoice(node, expected);
      case 'ArrayExpression':
        return this.compileList(node.elements, expected);
      default:
        return line.fail(
          'syntax',
          "This can't be read here. Is an operator or a value missing?",
          this.at(node),
        );
    }
  }

  private compileWords(node: NodeOf<'Words'>, { type, field }: Expected): Expression {
    const { line } = this;
    const { text } = node;
    if (field && field.source !== 'stat' && line.scope.listIds(field)?.includes(text)) {
      return constant(text);
    }
    if (type !== 'text' && /^(true|false)$/i.test(text) && !line.scope.isName(text)) {
      return constant(text.toLowerCase() === 'true');
    }
    const named = compileName(text, line, this.at(node));
    if (named) {
      return type === 'text' && named.type !== 'text' && named.type !== 'faulty'
        ? constant(text)
        : named;
    }
    if ((type === 'text' || type === 'item') && !/\w\.\w/.test(text)) {
      return constant(text);
    }
    const [code, message] = line.scope.describeUnknown(text);
    // With no name near it, "money add lots" is better told as a value of the wrong type.
    return type === 'number' && message.endsWith('"state".')
      ? constant(text)
      : line.fail(code, message, this.at(node));
  }

  private compileCall(node: NodeOf<'Call'>, expected: Expected): Expression {
    const { line } = this;
    const { scope } = line;
    const { name, parameters } = node;
    const at = this.at(node);
    const [first] = parameters;
    if (scope.isDerived(name) && parameters.length === 1 && first?.type === 'Words') {
      const hint = (): string => scope.problems.suggest(first.text, scope.characters.keys());
      return scope.characters.has(first.text)
        ? scope.about(first.text, () => compileName(name, line, at)!)
        : line.fail(
            'unknown-character',
            `There is no character "${first.text}".${hint()}`,
            this.at(first),
          );
    }
    const table = scope.tables.get(name);
    const callee = table ? tableFunction(table) : FUNCTIONS.get(name);
    if (!callee) {
      const names = [...FUNCTIONS.keys(), ...scope.tables.keys()];
      const hint = scope.problems.suggest(name, names) || ` There are: ${names.join(', ')}.`;
      return line.fail('undeclared-path', `There is no function or table "${name}".${hint}`, at);
    }
    const [fewest, most] = callee.counts;
    if (parameters.length < fewest || parameters.length > most) {
      const count = `${fewest}${most > fewest ? ' or more' : ''}`;
      return line.fail(
        'wrong-type',
        `"${name}" takes ${count} in its brackets, but is given ${parameters.length}.`,
        at,
      );
    }
    const { takes } = callee;
    const result = callee.compile(
      takes === 'same'
        ? this.compileAlike(parameters, expected, name)
        : parameters.map((each) => this.compileAs(takes, each, name)),
    );
    return takes === 'same' && !line.allowsDice
      ? line.fail('bad-value', `"${name}" is a roll of the dice, which only effects may make.`, at)
      : result;
  }

  /** Values of which any may be the result, so that all must have the type of the first. */
  private compileAlike(nodes: Node[], expected: Expected, user: string): Expression[] {
    const parts = nodes.map((node) => this.compile(node, expected));
    const { type } = parts[0]!;
    return parts.map((part, index) =>
      type === 'faulty' ? part : this.line.expect(part, type, `"${user}"`, this.at(nodes[index])),
    );
  }

  private compileChoice(
    { test, consequent, alternate }: NodeOf<'ConditionalExpression'>,
    expected: Expected,
  ): Expression {
    const question = this.compileAs('boolean', test, '?');
    const [yes = FAULTY, no = FAULTY] = this.compileAlike([consequent, alternate], expected, ':');
    return combine(
      yes.type,
      [question, yes, no],
      (values, random) => (question.evaluate(values, random) ? yes : no).evaluate(values, random),
      { ...spanOf([yes.low, yes.high, no.low, no.high]), unit: yes.unit ?? no.unit },
    );
  }

  compileItems(nodes: (Node | null)[], { type, field }: Expected): Expression[] {
    const expected: Expected = {
      type: type === 'list' || type === undefined ? 'item' : type,
      field,
    };
    return nodes
      .filter((node) => node !== null)
      .map((node) =>
        this.line.expect(this.compile(node, expected), 'item', 'A list', this.at(node)),
      );
  }

  compileList(nodes: (Node | null)[], expected: Expected): Expression {
    const items = this.compileItems(nodes, expected);
    return combine(
      'list',
      items,
      (values, random) =>
        items
          .map((item) => item.evaluate(values, random) as Scalar)
          .filter((item) => !Number.isNaN(item)),
      { unit: null },
    );
  }

  private compileNot(node: Node): Expression {
    const part = this.compile(node);
    return testValue(negate(toTest(part, this.line, this.at(node)), this.line.place), [part]);
  }

  private compileBinary(node: NodeOf<'BinaryExpression'>, expected: Expected): Expression {
    const { line } = this;
    const op = SYNONYMS[node.operator] ?? node.operator;
    if (op === 'not') {
      return node.left.type === 'Blank'
        ? this.compileNot(node.right)
        : line.fail(
            'syntax',
            'Put "and" or "or" before this "not", or write != for "is not".',
            this.at(node.right),
          );
    }
    if (op === 'and' || op === 'or') {
      const nodes = flatten(node);
      const parts = nodes.map((each) => this.compile(each));
      const tests = parts.map((part, index) => toTest(part, line, this.at(nodes[index])));
      return testValue(joinTests(op === 'and' ? 'all' : 'any', tests, line.place), parts);
    }
    if (op === '|') {
      return this.compileList(flatten(node), expected);
    }
    if ('+-*/%'.includes(op)) {
      const [left = FAULTY, right = FAULTY] = [node.left, node.right].map((side) =>
        this.compileAs('number', side, op),
      );
      return compileArithmetic(op, left, right, line, this.at(node.right));
    }
    return compileRelation(op, node, this);
  }
}

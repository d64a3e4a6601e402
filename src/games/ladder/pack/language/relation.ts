import type { Expression, Field, Test } from '../rulebook';
import { COMPARISONS, type Comparison, type Scalar } from '../schema';
import { joinTests, negate } from '../values';
import { compileComparison } from './comparison';
import type { Line } from './line';
import { describeOperatorFault } from './one-line';
import { flatten, type Node, type NodeOf } from './parse';
import { combine, FAULTY, fold, testValue } from './terms';

/** What the place of an expression calls for. It decides whether a bare word is a name or text. */
export interface Expected {
  type?: Expression['type'] | 'item' | undefined;
  /** What it is held against, which may have ids of its own. */
  field?: Field | undefined;
}

/** What a relation needs done with its two sides. */
export interface NodeCompiler {
  readonly line: Line;
  at(node: Node): number;
  compile(node: Node, expected?: Expected): Expression;
  compileName(name: string, at: number): Expression | undefined;
  compileItems(nodes: (Node | null)[], expected: Expected): Expression[];
  compileList(nodes: (Node | null)[], expected: Expected): Expression;
}

/** `==`, `in`, `includes any of` and the like, where the left side decides how words on the right are read. */
export function compileRelation(
  op: string,
  node: NodeOf<'BinaryExpression'>,
  compiler: NodeCompiler,
): Expression {
  const { line } = compiler;
  const rightAt = compiler.at(node.right);
  const at: [number, number] = [line.text.lastIndexOf(node.operator, rightAt), rightAt];
  const isMembership = op === 'in' || op === 'not in';
  const namesList =
    node.right.type === 'Words' && compiler.compileName(node.right.text, rightAt)?.type === 'list';
  const left = compiler.compile(node.left, isMembership && namesList ? { type: 'item' } : {});
  const { field } = left;
  // After a mistake on the left, words on the right might be anything, and are let be.
  const type = op.startsWith('includes') || left.type === 'faulty' ? 'item' : left.type;
  const items =
    node.right.type === 'ArrayExpression' ? node.right.elements : flatten(node.right, '|');
  const compare = (comparison: Comparison, right: Expression): Test =>
    compileComparison(left, comparison, right, line, at);
  if (op.startsWith('includes ')) {
    const parts = namesList ? null : compiler.compileItems(items, { type, field });
    return parts
      ? testValue(
          joinTests(
            op.includes('any') ? 'any' : 'all',
            parts.map((item) => compare('includes', item)),
            line.place,
          ),
          [left, ...parts],
        )
      : compileOverlap(op, left, compiler.compile(node.right), line, at[0]);
  }
  if (isMembership) {
    const right = namesList
      ? compiler.compile(node.right)
      : fold(compiler.compileList(items, { type, field }));
    return testValue(
      op === 'in' ? compare('in', right) : negate(compare('in', right), line.place),
      [left, right],
    );
  }
  const comparison = COMPARISONS.find((known) => known === op);
  if (!comparison) {
    return line.fail(
      'unknown-operator',
      describeOperatorFault(op, COMPARISONS, line.scope.problems),
      at[0],
    );
  }
  const right = compiler.compile(node.right, { type, field });
  return testValue(compare(comparison, right), [left, right]);
}

/** Whether one list includes any, or all, of another that is known only in play. */
function compileOverlap(
  op: string,
  left: Expression,
  right: Expression,
  line: Line,
  at: number,
): Expression {
  const method = op.includes('any') ? 'some' : 'every';
  return line.accepts(op, left, ['list'], at)
    ? combine('boolean', [left, right], (values, random) => {
        const held = left.evaluate(values, random) as Scalar[];
        return (right.evaluate(values, random) as Scalar[])[method]((item) => held.includes(item));
      })
    : FAULTY;
}

import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Place } from '../problems';
import { unreadable, type Fault, type PackDocument } from './document';

const MAX_QUOTE_DISTANCE = 20;

export function parseJson(text: string): PackDocument {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const [error] = errors;
  if (error || !root) {
    // After the first fault a JSON parser only guesses, so the rest would be noise.
    return unreadable(error ? [describeFault(text, error)] : []);
  }
  return {
    data: JSON.parse(text),
    faults: findRepeatedKeys(root, []),
    offsetOf: (place, part) => findOffset(root, place, part),
  };
}

function describeFault(text: string, { error, offset, length }: ParseError): Fault {
  const fault = (message: string, at = offset): Fault => ({ code: 'syntax', message, offset: at });
  const curly = /[“”‘’„]/.exec(text.slice(offset, offset + length));
  if (curly) {
    return fault(
      `This is a curly quote (${curly[0]}), and JSON needs a straight one (").`,
      offset + curly.index,
    );
  }
  // A curly quote that should have closed a text leaves it open until the next straight one.
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  const closing = /[“”]\s*[:,}\]]/.exec(text.slice(lineStart, offset));
  if (closing && offset - lineStart - closing.index < MAX_QUOTE_DISTANCE) {
    return fault(
      `This is a curly quote (${closing[0][0]}), and JSON needs a straight one (").`,
      lineStart + closing.index,
    );
  }
  const before = text.slice(0, offset).trimEnd();
  if (offset >= text.length) {
    return fault('The file ends before its content does.', before.length);
  }
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(offset))) {
    return fault('JSON allows no comma after the last item.', before.length - 1);
  }
  const name = printParseErrorCode(error);
  if (name === 'InvalidSymbol') {
    const word = text.slice(offset, offset + Math.min(length, MAX_QUOTE_DISTANCE));
    return fault(`This is not valid JSON: ${word} is neither a number nor text in "quotes".`);
  }
  const cause =
    name === 'InvalidCommentToken'
      ? 'it allows no comments, though YAML does'
      : name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return fault(`This is not valid JSON: ${cause}.`);
}

/** JSON.parse would silently keep only the last. */
function findRepeatedKeys({ type, children = [] }: Node, faults: Fault[]): Fault[] {
  const keys = new Set<unknown>();
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0]?.value : child;
    if (keys.has(key)) {
      faults.push({
        code: 'duplicate-field',
        message: `"${key}" is given twice.`,
        offset: child.offset,
      });
    }
    keys.add(key);
    findRepeatedKeys(child, faults);
  }
  return faults;
}

function findOffset(node: Node, [key, ...rest]: Place, part?: 'value'): number {
  const child =
    typeof key === 'number'
      ? node.children?.[key]
      : node.children?.find((property) => property.children?.[0]?.value === key);
  if (key === undefined || !child) {
    return node.offset;
  }
  const value = child.type === 'property' ? child.children?.[1] : child;
  return (rest.length > 0 || part) && value ? findOffset(value, rest, part) : child.offset;
}

import { isAlias, visit, type Document, type YAMLError } from 'yaml';
import { describeError } from '../../../../core/errors';
import { TOO_DEEP } from '../validate/size';
import type { Fault } from './document';

/** Puts the YAML parser's complaints into words for a writer who does not program. */

const ECHO_CHARACTERS = 80;
const NOT_YAML = 'This is not valid YAML';
const OWN_LINE = 'goes on its own line, after ">-".';
const MISALIGNED =
  'This line does not line up. Fields that belong together start in the same column, and each ' +
  'item of a list begins with "- ".';

/** What a line that YAML can't read looks like, and what its writer needs to hear. */
const SLIPS: [sign: RegExp, hint: string][] = [
  [/^ *\t/, 'YAML is indented with spaces, and this line has a tab.'],
  [/(^ *|:)\u00a0/, 'This line has a no-break space, as pasted text often does. Type it again.'],
  [/^```/, 'This fence belongs to Markdown. Delete the line.'],
  [/^ *[–—•] /, 'An item of a list begins with a plain hyphen (-), and this is another sign.'],
  [/^ *-\w+:/, 'Put a space after the hyphen.'],
  [/^[ -]*\w+:\S/, 'Put a space after the colon.'],
  [/op: *[>!]/, "An operator needs quotes round it: op: '>='."],
  [/stage: *\*/, "The star needs quotes round it: stage: '*'."],
  [
    /^[ -]*\w+: +("[^"]*"|'[^']*'|\{\{.*\}\}) *[^\s#]/,
    `Text that begins with a quote or {{ ${OWN_LINE}`,
  ],
  [
    /^[ -]*\w+: +\[[^[\]]*\] *[^\s#]/,
    `Nothing may follow the ] that ends a list. Text that begins with [ ${OWN_LINE}`,
  ],
  [/[-:] +\{ .*\{\{/, 'Inside { }, text that holds {{ needs quotes round it.'],
  [/^[ -]*\w+: +([-@&%!`]|'[^']*$|"[^"]*$)/, `Text that begins with a sign or a quote ${OWN_LINE}`],
  [/^[ -]*\w+: +[^\s"'{[].*:( |$)/, `Text that holds ": " needs quotes round it, or ${OWN_LINE}`],
];

const LAYOUT_CODES = new Set<YAMLError['code']>([
  'BAD_INDENT',
  'BLOCK_AS_IMPLICIT_KEY',
  'MISSING_CHAR',
  'MULTILINE_IMPLICIT_KEY',
]);

export function describeRepeatedKeys({ errors }: Document, source: string): Fault[] {
  return errors
    .filter(({ code }) => code === 'DUPLICATE_KEY')
    .map(({ pos: [offset] }) => {
      const key = /^[^:\n]*/.exec(source.slice(offset))?.[0];
      return { code: 'duplicate-field', message: `"${key}" is given twice.`, offset };
    });
}

/**
 * One slip sets off an error on its line and often on every line after it. So this gives the
 * first, and those later ones that are plainly slips of their own.
 */
export function describeSyntaxFaults({ errors, warnings }: Document, source: string): Fault[] {
  // Of "!Stop it", the parser would keep only "it", with no more than a warning.
  const lostWords = warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  return [...errors.filter(({ code }) => code !== 'DUPLICATE_KEY'), ...lostWords]
    .sort((first, second) => first.pos[0] - second.pos[0])
    .filter(
      ({ pos: [offset] }, index, all) =>
        index === 0 ||
        (offset - all[index - 1]!.pos[0] > ECHO_CHARACTERS && findSlip(source, offset)),
    )
    .map((error) => describeFault(error, source));
}

function lineAt(source: string, offset: number): string {
  return /.*/.exec(source.slice(source.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';
}

function findSlip(source: string, offset: number): string | undefined {
  const line = lineAt(source, offset);
  return SLIPS.find(([sign]) => sign.test(line))?.[1];
}

function describeFault({ code, message, pos }: YAMLError, source: string): Fault {
  // A quote that is never closed is reported where the text ends, which may be on the next line.
  const offset = message.startsWith('Missing closing')
    ? source.slice(0, pos[0]).trimEnd().length
    : pos[0];
  const fault = (words: string): Fault => ({ code: 'syntax', message: words, offset });
  if (code === 'RESOURCE_EXHAUSTION') {
    return { code: 'too-deep', message: TOO_DEEP, offset };
  }
  if (code === 'MULTIPLE_DOCS') {
    return fault('A file holds one document, and this "---" starts a second.');
  }
  if (/^Flow (map|sequence).* end with/.test(message)) {
    return describeUnclosed(source, offset);
  }
  const slip = findSlip(source, offset);
  if (slip || !LAYOUT_CODES.has(code)) {
    return fault(slip ?? `${NOT_YAML}: ${message}.`);
  }
  return fault(
    /^ *(-|[^\s:]+:)/.test(lineAt(source, offset))
      ? MISALIGNED
      : "This line names no field. If it goes on from the text above, indent it further than that field's name.",
  );
}

/** The parser gives up some lines later, but the mistake is where the bracket opened. */
function describeUnclosed(source: string, end: number): Fault {
  const uncommented = source.replace(/(?<=\s)#.*/g, (comment) => ' '.repeat(comment.length));
  let offset = end;
  for (let depth = 0; depth >= 0 && offset > 0;) {
    const character = uncommented.charAt(--offset);
    depth += ']}'.includes(character) ? 1 : '[{'.includes(character) ? -1 : 0;
  }
  const [opener, closer] = source[offset] === '{' ? '{}' : '[]';
  const hint = /\s#/.test(lineAt(source, offset)) ? ' Text in it that holds # needs quotes.' : '';
  return { code: 'syntax', message: `This ${opener} has no ${closer} to close it.${hint}`, offset };
}

export function describeAliasFault(document: Document, error: unknown): Fault {
  let fault: Fault | undefined;
  const anchors = new Set<string | undefined>();
  visit(document, {
    Node(_, node): void {
      anchors.add(node.anchor);
      if (isAlias(node) && !anchors.has(node.source)) {
        const message = `No anchor is named "${node.source}". Text that begins with * needs quotes.`;
        fault ??= { code: 'syntax', message, offset: node.range?.[0] ?? 0 };
      }
    },
  });
  const isExplosion = /alias count/i.test(describeError(error));
  return (
    fault ??
    (isExplosion
      ? {
          code: 'too-large',
          message: 'Its YAML aliases multiply into too large a pack.',
          offset: 0,
        }
      : { code: 'syntax', message: `${NOT_YAML}: ${describeError(error)}.`, offset: 0 })
  );
}

import type { YAMLException } from 'js-yaml';
import { TOO_DEEP } from '../validate/size';
import type { Fault } from './document';

/** Puts the YAML parser's complaints into words for a writer who does not program. */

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
  [
    /: +\[[^'"[\]]* (in|of) +\[/,
    'Inside [ ], write a list as a | b, or put quotes round the whole rule.',
  ],
  [/[-:] +\{ .*\{\{/, 'Inside { }, text that holds {{ needs quotes round it.'],
  [/^[ -]*\w+: +([-@&%!`]|'[^']*$|"[^"]*$)/, `Text that begins with a sign or a quote ${OWN_LINE}`],
  [/^[ -]*\w+: +[^\s"'{[].*:( |$)/, `Text that holds ": " needs quotes round it, or ${OWN_LINE}`],
];

function lineAt(source: string, offset: number): string {
  return /.*/.exec(source.slice(source.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';
}

export function findSlip(source: string, offset: number): string | undefined {
  const line = lineAt(source, offset);
  return SLIPS.find(([sign]) => sign.test(line))?.[1];
}

export function describeFault({ reason, mark }: YAMLException, source: string): Fault {
  const stop = Math.min(mark?.position ?? 0, source.trimEnd().length);
  const fault = (message: string, offset = stop): Fault => ({ code: 'syntax', message, offset });
  if (reason.includes('maxDepth')) {
    return { code: 'too-deep', message: TOO_DEEP, offset: stop };
  }
  if (reason.startsWith('unidentified alias')) {
    return fault(
      `No anchor is named ${reason.replace('unidentified alias ', '')}. Text that begins with * needs quotes.`,
    );
  }
  // What runs on, such as a quote that is never closed, stops the parser only on the next line.
  const before = source.slice(0, source.lastIndexOf('\n', stop - 1) + 1).trimEnd().length;
  const culprit = [stop, before].find((offset) => findSlip(source, offset));
  const unclosed = /flow collection|deficient/.test(reason)
    ? describeUnclosed(source, stop)
    : undefined;
  if (culprit !== undefined) {
    return fault(findSlip(source, culprit)!, culprit);
  }
  if (unclosed) {
    return unclosed;
  }
  if (!/indentation|mapping (entry|key)|document separator/.test(reason)) {
    return fault(`This is not valid YAML: ${reason}.`);
  }
  const stray = [stop, before].find((offset) => !/^ *(-|#|[^\s:]+:)/.test(lineAt(source, offset)));
  return stray === undefined
    ? fault(MISALIGNED)
    : fault(
        "This line names no field. If it goes on from the text above, indent it further than that field's name.",
        stray,
      );
}

/** The parser gives up some lines later, but the mistake is where the bracket opened. */
function describeUnclosed(source: string, end: number): Fault | undefined {
  const uncommented = source.replace(/(?<=\s)#.*/g, (comment) => ' '.repeat(comment.length));
  let offset = end;
  for (let depth = 0; depth >= 0 && offset > 0;) {
    const character = uncommented.charAt(--offset);
    depth += ']}'.includes(character) ? 1 : '[{'.includes(character) ? -1 : 0;
  }
  if (!'[{'.includes(source.charAt(offset))) {
    return undefined;
  }
  const [opener, closer] = source[offset] === '{' ? '{}' : '[]';
  const hint = /\s#/.test(lineAt(source, offset)) ? ' Text in it that holds # needs quotes.' : '';
  return { code: 'syntax', message: `This ${opener} has no ${closer} to close it.${hint}`, offset };
}

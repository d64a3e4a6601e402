import {
  constructFromEvents,
  CORE_SCHEMA,
  EVENT_ID,
  mergeTag,
  parseEvents,
  YAML11_SCHEMA,
  YAMLException,
} from 'js-yaml';
import { MAX_PACK_BYTES } from '../../content/limits';
import { unreadable, type Fault, type PackDocument } from './document';
import { describeFault, findSlip } from './yaml-faults';
import { Outline } from './yaml-outline';

/**
 * YAML takes some of a writer's signs for its own, and drops text without a word. Those signs are
 * masked by letters for the parser, which moves no offset, and the values are cut from the real text.
 */

/** The fields that hold a writer's own words. */
// prettier-ignore
export const PROSE_FIELDS = new Set<unknown>([
  'title', 'subtitle', 'tagline', 'author', 'intro', 'name', 'role_type', 'description', 'label',
  'outcome', 'lockedReason', 'turningPoint', 'text', 'alt',
]);

// prettier-ignore
const HASH_FIELDS = new Set<unknown>([
  ...PROSE_FIELDS,
  'desk', 'paper', 'ink', 'accent', 'skin', 'clothes', 'hairColor',
]);

const MASK = 'x';
const MAX_REREADS = 8;
const MAX_SYNTAX_FAULTS = 6;
/** Past any legal pack, and short of the end of the stack. */
const MAX_DEPTH = 400;
const MAX_PARTS = MAX_PACK_BYTES / 4;
const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

const SIGN_FIRST = new RegExp(
  String.raw`\b((?:${[...PROSE_FIELDS].join('|')}): +)([&*])([^\s,[\]{}]*)(?=(.?))`,
  'g',
);
const IN_BRACES = new RegExp(
  String.raw`([{,]\s*(?:${[...HASH_FIELDS].join('|')}): +)([^\s'"{[,}][^,{}\n]*)`,
  'g',
);
/** A line of text that goes on below, which to the parser it can't after a comment. */
const RUNS_ON = /^(?! *#|.*[|>,[{]-? +#)(?=.* #[^\s#]).*(?=\n+ +(?![-#\s]|\S+:\s))/gm;
/** The line breaks and comments before a closing bracket that stands, as in JSON, under its key. */
const BEFORE_CLOSER = /(?: # .{0,300})?(?:\n *(?:#.*)?){1,9}(?=[\]}][\]}, ]*(?:#.*)?$)/gm;
/** The line breaks between a key and its colon. */
const BEFORE_COLON = /\n(?<=^[ -]{0,80}[^\s:#?][^\s:]{0,80} {0,9}\n)\s{1,99}(?=:\s)/gm;
/** Between braces, the comma of `max: min(a, b)` would end the field. */
const CALL = /\b(?:min|max|clamp)\((?:[^(){}\n]|\([^(){}\n]{0,200}\)){1,200}\)/g;
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\x01-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F\uFFFE\uFFFF]/g;

export function parseYaml(written: string): PackDocument {
  const source = mendIndents(written);
  let masked = maskSigns(source);
  let isLayoutMasked = false;
  const faults: Fault[] = [];
  // One slip sets off errors on the lines after it, so a later one is told only if it is plainly its own.
  while (faults.length < MAX_SYNTAX_FAULTS) {
    try {
      const document = read(source, masked);
      return faults.length > 0 ? unreadable(faults) : document;
    } catch (error) {
      if (!(error instanceof YAMLException)) {
        throw error;
      }
      const remasked = isLayoutMasked ? masked : maskLayout(masked);
      isLayoutMasked = true;
      if (remasked !== masked) {
        masked = remasked;
        continue;
      }
      const fault = describeFault(error, masked);
      if (
        faults.length > 0 &&
        (fault.offset <= faults.at(-1)!.offset || !findSlip(masked, fault.offset))
      ) {
        break;
      }
      faults.push(fault);
      const start = masked.lastIndexOf('\n', fault.offset - 1) + 1;
      masked =
        masked.slice(0, start) +
        masked
          .slice(start)
          .replace(
            /^([ -]*\w+: )?(.*)/,
            (_, key = '', rest) => key + (key ? MASK : ' ').repeat(rest.length),
          );
    }
  }
  return unreadable(faults);
}

function read(source: string, masked: string, rereads = 0): PackDocument {
  const events = parseEvents(masked, { maxDepth: MAX_DEPTH });
  const outline = new Outline(source, events, HASH_FIELDS);
  const remasked = maskHashes(masked, outline.plainEnds);
  if (remasked !== masked && rereads < MAX_REREADS) {
    events.length = 0;
    return read(source, remasked, rereads + 1);
  }
  if (outline.size > MAX_PARTS) {
    return unreadable([
      { code: 'too-large', message: 'Its YAML aliases multiply into too large a pack.', offset: 0 },
    ]);
  }
  const [opening] = events;
  const isOld =
    opening?.type === EVENT_ID.DOCUMENT &&
    opening.directives.some((each) => each.kind === 'yaml' && each.version === '1.1');
  const [data = null, ...others] = constructFromEvents(events, {
    source,
    schema: isOld ? YAML11_SCHEMA : SCHEMA,
    json: true,
    maxTotalMergeKeys: MAX_PARTS,
  });
  if (others.length > 0) {
    const offset = [...source.matchAll(/^(---|\.\.\.)/gm)].at(-1)?.index ?? 0;
    return unreadable([
      {
        code: 'syntax',
        message: 'A file holds one document, and this "---" starts a second.',
        offset,
      },
    ]);
  }
  // The second would take the place of the first, and all that was in that would be reported missing.
  const section = outline.repeats.find(({ offset }) => source[offset - 1] === '\n');
  if (section) {
    const { key, offset } = section;
    const message = `"${key}" is given twice. Put all of it under the first "${key}:", or move this one to a file of its own.`;
    return unreadable([{ code: 'duplicate-field', message, offset }]);
  }
  const repeats = outline.repeats.map(({ key, offset }): Fault => ({
    code: 'duplicate-field',
    message: `"${key}" is given twice.`,
    offset,
  }));
  return {
    data,
    faults: [...repeats, ...findLostTails(source, outline.plainEnds)],
    offsetOf: outline.offsetOf.bind(outline),
  };
}

/** Text pasted from a web page is often indented with no-break spaces. */
function mendIndents(source: string): string {
  return /^ *\u00a0[ \u00a0]*(-[ \u00a0]|[\w.]+:\s)/m.test(source)
    ? source.replace(/^[ \u00a0]*(?:-[ \u00a0]+)*/gm, (indent) => indent.replaceAll('\u00a0', ' '))
    : source;
}

/** "&c and so on" is an anchor only if an alias names it, and "*sigh* Fine." is no alias. */
function maskSigns(source: string): string {
  let names: Set<string> | undefined;
  return source
    .replace(UNPRINTABLE, MASK)
    .replace(CALL, (call) => call.replaceAll(',', MASK))
    .replace(SIGN_FIRST, (whole, key: string, sign: string, name: string, after: string) => {
      names ??= new Set(source.match(/(?<=[\s[{,])[&*][^\s,[\]{}]+/g));
      const isYaml =
        sign === '&'
          ? names.has(`*${name}`)
          : names.has(`&${name}`) || (after === '' && !name.includes('*'));
      return isYaml ? whole : key + MASK + name;
    })
    .replace(IN_BRACES, (_, key: string, text: string) => key + text.replace(/#(?=[^\s#])/g, MASK));
}

/** Layouts that writers use and the parser refuses. They are looked for only once it has. */
function maskLayout(text: string): string {
  const blank = (gap: string): string => ' '.repeat(gap.length);
  return text
    .replace(RUNS_ON, (line) => line.replace(/#(?=[^\s#])/g, MASK))
    .replace(/\t(?<=\S[ \t]{1,80})/g, ' ')
    .replace(BEFORE_CLOSER, blank)
    .replace(BEFORE_COLON, blank);
}

/** YAML would read the end of "Ticket #42" as a comment. */
function maskHashes(text: string, ends: readonly number[]): string {
  const swallowed = /[ \t]*#[^\s#].*/y;
  const pieces: string[] = [];
  let copied = 0;
  for (const end of ends) {
    swallowed.lastIndex = end;
    const [rest] = swallowed.exec(text) ?? [];
    if (rest && end >= copied) {
      pieces.push(text.slice(copied, end), rest.replace(/#(?=\S)/g, MASK));
      copied = swallowed.lastIndex;
    }
  }
  return pieces.length > 0 ? pieces.join('') + text.slice(copied) : text;
}

/** After words that have not ended, "# 5", "# B is shut" and "# to go on" read more like the rest of them than like a comment. */
function findLostTails(source: string, ends: readonly number[]): Fault[] {
  const lost =
    /(?<![.!?…”]) # (?:\d+\b|[^\p{Ll}\d]|(?:to|and|or|is|was|key|sign|on|in|of|then)\b).*|(?<=\b(?:the|an?)) # .*/uy;
  return ends.flatMap((end): Fault[] => {
    lost.lastIndex = end;
    const tail = lost.exec(source)?.[0].trim();
    if (!tail) {
      return [];
    }
    const message =
      `YAML takes "${tail}" for a comment, so players will not see it. Put the whole text in ` +
      'quotes or, if it is a comment, give it a line of its own.';
    return [{ severity: 'warning', code: 'lost-text', message, offset: end + 1 }];
  });
}

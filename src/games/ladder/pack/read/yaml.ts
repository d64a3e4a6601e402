import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import { MAX_YAML_ALIASES } from '../../content/limits';
import type { Place } from '../problems';
import { unreadable, type Fault, type PackDocument } from './document';
import { describeAliasFault, describeRepeatedKeys, describeSyntaxFaults } from './yaml-faults';

/** The fields that hold a writer's own words. */
// prettier-ignore
export const PROSE_FIELDS = new Set<unknown>([
  'title', 'tagline', 'author', 'intro', 'name', 'role_type', 'description', 'label', 'outcome',
  'lockedReason', 'turningPoint', 'text',
]);

// prettier-ignore
const HASH_FIELDS = new Set<unknown>([
  ...PROSE_FIELDS,
  'desk', 'paper', 'ink', 'accent', 'skin', 'clothes', 'hairColor',
]);

/** A noncharacter, as long as the # that it hides from the parser, so that no offset moves. */
const HIDDEN_HASH = '\uFDD0';
const MAX_REREADS = 8;

export function parseYaml(source: string): PackDocument {
  const document = parseKeepingHashes(source);
  const broken = describeSyntaxFaults(document, source);
  if (broken.length > 0) {
    return unreadable(broken);
  }
  try {
    const data: unknown = document.toJS({ maxAliasCount: MAX_YAML_ALIASES });
    return {
      data,
      faults: [...describeRepeatedKeys(document, source), ...findLostTails(document, source)],
      offsetOf: (place) => findOffset(document, document.contents, place) ?? 0,
    };
  } catch (error) {
    return unreadable([describeAliasFault(document, error)]);
  }
}

/** YAML would read the end of "Ticket #42" as a comment, and drop it without a word. */
function parseKeepingHashes(source: string): Document {
  const parse = (text: string): Document =>
    parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'error' });
  let text = source;
  let document = parse(text);
  for (let reread = 0; reread < MAX_REREADS; reread++) {
    const hidden = hideHashes(text, document);
    if (hidden === text) {
      break;
    }
    text = hidden;
    document = parse(text);
  }
  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value === 'string') {
        node.value = node.value.replaceAll(HIDDEN_HASH, '#');
      }
    },
  });
  return document;
}

function hideHashes(text: string, document: Document): string {
  const swallowed = /[ \t]*#[^\s#].*/y;
  const pieces: string[] = [];
  let copied = 0;
  for (const end of listUnquotedEnds(document)) {
    swallowed.lastIndex = end;
    const [rest] = swallowed.exec(text) ?? [];
    if (rest && end >= copied) {
      pieces.push(text.slice(copied, end), rest.replace(/#(?=\S)/g, HIDDEN_HASH));
      copied = swallowed.lastIndex;
    }
  }
  return pieces.join('') + text.slice(copied);
}

/** "Room # 5" and "press the # key" are comments to YAML, and hardly ever to their writer. */
function findLostTails(document: Document, source: string): Fault[] {
  const lost = /(?<![.!?…”]) # \d+\b.*|(?<=\b(?:the|an?)) # .*/y;
  return listUnquotedEnds(document).flatMap((end): Fault[] => {
    lost.lastIndex = end;
    const tail = lost.exec(source)?.[0].trim();
    const message =
      `YAML takes "${tail}" for a comment, so players will not see it. Put the whole text in ` +
      'quotes or, if it is a comment, give it a line of its own.';
    return tail ? [{ severity: 'warning', code: 'lost-text', message, offset: end + 1 }] : [];
  });
}

/** Where each unquoted text or colour ends, which is where a comment could begin. */
function listUnquotedEnds(document: Document): number[] {
  const ends: number[] = [];
  visit(document, {
    Pair(_, { key, value }): void {
      if (
        isScalar(key) &&
        HASH_FIELDS.has(key.value) &&
        isScalar(value) &&
        value.type === 'PLAIN'
      ) {
        ends.push(value.range![1]);
      }
    },
  });
  return ends;
}

function findOffset(document: Document, node: unknown, [key, ...rest]: Place): number | undefined {
  if (isAlias(node) && key !== undefined) {
    return findOffset(document, node.resolve(document), [key, ...rest]);
  }
  if (isSeq(node) && typeof key === 'number') {
    return findOffset(document, node.items[key], rest) ?? node.range?.[0];
  }
  const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
  const inner =
    pair &&
    (rest.length > 0 ? findOffset(document, pair.value, rest) : findOffset(document, pair.key, []));
  return inner ?? (isNode(node) ? node.range?.[0] : undefined);
}

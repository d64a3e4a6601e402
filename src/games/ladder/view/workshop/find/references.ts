import type { Scalar } from './scalars';
import { escapePattern } from './search';

/** Where a pack names each kind of thing. */

export type NameKind =
  'card' | 'option' | 'stat' | 'feeling' | 'person' | 'stage' | 'action' | 'definition';

export interface Name {
  kind: NameKind;
  id: string;
  /** The card that an option belongs to. */
  card?: string | undefined;
}

const ID_PART = '[\\p{L}\\p{N}_-]+';
const WORD_START = '(?<![\\p{L}\\p{N}_.]|\\p{L}-)';
const WORD_END = '(?![\\p{L}\\p{N}_]|[.-]\\p{L})';

/** What stands before a value that a path is compared with, alone or in a list. */
function comparedWith(path: string): string {
  return `${WORD_START}${path} *(?:(?:==|!=|=) *|(?:not )?in +[[(]?(?:['"]?${ID_PART}['"]? *[,|] *)*)['"]?`;
}

/** Matches the id wherever a condition, an effect or a sum names it. */
export function createRulePattern({ kind, id, card = '' }: Name): RegExp {
  const word = escapePattern(id);
  const isNoValue = `(?<!['"]|${comparedWith(`(?:stage|chose\\.${ID_PART})`)})`;
  const alone = `${WORD_START}(?=${word})${isNoValue}${word}${WORD_END}`;
  const remembered = `(?<=${WORD_START}(?:seen|lastSeen|since|chose)\\.)${word}${WORD_END}`;
  const sources: Record<NameKind, string> = {
    stat: alone,
    definition: alone,
    card: remembered,
    action: remembered,
    person: `(?<=${WORD_START}relationships\\.)${word}(?=\\.)|(?<=[\\p{L}\\p{N}]\\( *)${word}(?= *\\))`,
    feeling: `(?<=${WORD_START}relationships\\.(?:@|${ID_PART})\\.)${word}${WORD_END}`,
    stage: `(?=${word})(?<=${comparedWith('(?:past\\.)?stage')})${word}${WORD_END}`,
    option: `(?=${word})(?<=${comparedWith(`chose\\.${escapePattern(card)}`)})${word}${WORD_END}`,
  };
  return new RegExp(sources[kind], 'gu');
}

// prettier-ignore
export const EXPRESSION_FIELDS = new Set([
  'requires', 'visible', 'all', 'any', 'not', 'effects', 'weight', 'priority', 'cooldown', 'percent',
  'every', 'min', 'max',
]);

/** Maps of which every value is an expression. */
export const EXPRESSION_MAPS = ['derived', 'cost', 'bonus'];

export const RULE_FIELDS = new Set([
  ...EXPRESSION_FIELDS,
  'path',
  'stat',
  'charts',
  'seeks',
  'avoids',
]);

export function isRule({ keys, isKey, owners }: Scalar): boolean {
  const field = keys.at(-1) ?? '';
  const isRanged = ['min', 'max'].some((key) => owners.at(-1)?.values.has(key));
  return isKey
    ? field === 'bonus' || field === 'cost'
    : RULE_FIELDS.has(field) ||
        (field === 'initial' && isRanged) ||
        (keys[0] === 'characters' && keys[1] === 'initial') ||
        EXPRESSION_MAPS.includes(keys.at(-2) ?? '');
}

/** The scalar is the id itself, at the place where the pack declares it. */
export function isDeclaration({ kind, id, card }: Name, scalar: Scalar): boolean {
  const { text, keys, owners, isKey } = scalar;
  const place = keys.join('.');
  const places: Record<NameKind, boolean> = {
    stat: isKey && place === 'state',
    feeling: isKey && place === 'relationshipStats',
    card: !isKey && place === 'events.id',
    action: !isKey && place === 'actions.id',
    definition: false,
    person: !isKey && place === 'characters.id',
    stage: !isKey && place === 'stages.id',
    option: !isKey && place === 'events.options.id' && owners.at(-2)?.values.get('id') === card,
  };
  return text === id && places[kind];
}

/** The scalar is the id itself, in a field that takes one. */
export function isReference({ kind, id, card }: Name, scalar: Scalar): boolean {
  const { text, keys, owners, isKey } = scalar;
  const field = isKey ? '' : keys.at(-1)!;
  const comparedPath = field === 'value' ? owners.at(-1)?.values.get('path') : undefined;
  const places: Record<NameKind, boolean> = {
    stat: false,
    action: false,
    definition: isKey && /^(derived|tables|passages)$/.test(keys.join('.')),
    feeling: isKey && keys.join('.') === 'characters.initial',
    card: ['next', 'event', 'opening'].includes(field) || (isKey && keys.at(-1) === 'answers'),
    person: field === 'character',
    stage: ['stage', 'nextStage', 'startingStage'].includes(field) || comparedPath === 'stage',
    option: comparedPath === `chose.${card}` || (keys.at(-2) === 'answers' && field === card),
  };
  return text === id && places[kind];
}

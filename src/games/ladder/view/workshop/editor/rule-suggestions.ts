import type { Completion } from '@codemirror/autocomplete';
import { FUNCTIONS } from '../../../pack/language/functions';
import { PAST_SLOTS, type Rulebook } from '../../../pack/rulebook';
import { COMPARISONS, OPERATIONS } from '../../../pack/schema';
import { nameStat } from '../../../text/words';

/** What may come next in a condition, an effect, a sum or a text's tag. */

const TOKEN = /[\p{L}\p{N}_.]+(?:-\p{L}[\p{L}\p{N}_.]*)*|[=!<>]=|\S/gu;
const TYPED_WORD = /[\p{L}\p{N}_.-]*$/u;
const JOINING_WORDS = new Set<string>([
  'and',
  'or',
  'not',
  'if',
  'of',
  'plural',
  ...COMPARISONS,
  ...OPERATIONS,
]);

const TAGS = [
  { label: 'if', apply: 'if ', detail: 'words that depend on something' },
  { label: 'else', detail: 'the words otherwise' },
  { label: 'end', detail: 'closes an if' },
  { label: 'plural', apply: 'plural ', detail: 'cups | # cup | # cups' },
  { label: 'vary', apply: 'vary ', detail: 'one of | several | wordings' },
  { label: 'player', detail: 'the player’s name' },
];

function word(label: string): Completion {
  return { label, apply: `${label} ` };
}

/** The whole words and signs of the rule being typed, in a list that may hold others before it. */
function readTokens(typed: string): string[] {
  const tokens: string[] = [];
  let depth = 0;
  for (const token of typed.replace(TYPED_WORD, '').match(TOKEN) ?? []) {
    depth += Number(token === '(') - Number(token === ')');
    if (/^[[,;]$/.test(token) && depth === 0) {
      tokens.length = 0;
    } else if (!/^['"]$/.test(token)) {
      tokens.push(token);
    }
  }
  return tokens;
}

export function suggestInRule(typed: string, isEffect: boolean, rulebook: Rulebook): Completion[] {
  const tokens = readTokens(typed);
  if (isEffect && tokens.length < 2) {
    return tokens.length === 0 ? listStats(rulebook) : OPERATIONS.map(word);
  }
  const [subject = '', last = ''] = [tokens.at(-2), tokens.at(-1)];
  if (/^[\p{L}\p{N}_)]/u.test(last) && !JOINING_WORDS.has(last)) {
    const mayCompare = !isEffect || tokens.includes('if');
    return (mayCompare ? [...COMPARISONS, 'includes any of', 'and', 'or'] : ['if']).map(word);
  }
  return (
    (/^[=!]=$/.test(last) ? listAnswers(subject, rulebook) : undefined) ?? listOperands(rulebook)
  );
}

export function suggestInTag(typed: string, rulebook: Rulebook): Completion[] {
  if (/\||^\s*vary\s/.test(typed)) {
    return [];
  }
  const passages = Object.keys(rulebook.pack.passages ?? {}).map((label) => ({
    label,
    detail: 'a passage',
  }));
  return /^\s*\S*$/.test(typed)
    ? [...TAGS, ...passages, ...listOperands(rulebook)]
    : suggestInRule(typed, false, rulebook);
}

/** The only values that a path can have, where they are few. */
function listAnswers(path: string, { stages, findCard }: Rulebook): Completion[] | undefined {
  if (/^(past\.)?stage$/.test(path)) {
    return stages.map(({ id, name }) => ({ label: id, detail: name }));
  }
  const card = path.startsWith('chose.') ? findCard(path.slice('chose.'.length)) : undefined;
  return card?.choices.map(({ id, definition }) => ({ label: id, detail: definition.label }));
}

function listStats(rulebook: Rulebook): Completion[] {
  return rulebook.stats.map((stat) => ({
    label: stat.path,
    detail: nameStat(rulebook, stat),
    boost: 1,
  }));
}

function listOperands(rulebook: Rulebook): Completion[] {
  const { pack, everyCard } = rulebook;
  const call =
    (detail: string) =>
    (label: string): Completion => ({ label, apply: `${label}(`, detail });
  return [
    ...listStats(rulebook),
    ...Object.entries(pack.derived ?? {}).map(([label, sum]) => ({
      label,
      detail: String(sum),
      boost: 1,
    })),
    ...Object.keys(pack.tables ?? {}).map(call('a table')),
    ...[...FUNCTIONS.keys()].map(call('a function')),
    word('not'),
    { label: 'turn', detail: 'the present turn' },
    { label: 'stage', detail: 'the present stage' },
    { label: 'stageTurns', detail: 'turns spent in this stage' },
    { label: 'achievements', detail: 'those earned so far' },
    ...Object.keys(PAST_SLOTS).map((name) => ({
      label: `past.${name}`,
      detail: 'from earlier careers',
    })),
    ...everyCard.flatMap(({ id }) => [
      { label: `chose.${id}`, detail: 'the option chosen' },
      { label: `since.${id}`, detail: 'turns since it came' },
      { label: `seen.${id}`, detail: 'times it has come' },
    ]),
  ];
}

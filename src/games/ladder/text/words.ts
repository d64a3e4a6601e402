import pluralize from 'pluralize';
import {
  humanize,
  type Card,
  type Rulebook,
  type StatField,
  type Template,
} from '../pack/rulebook';
import { resolveText, type TextContext } from '../sim/career/phrase';
import type { Phrase } from '../sim/career/records';
import { languageOf, say, type Speaker } from './language';
import { formatNumber, formatValue } from './numbers';

const WORDS = [
  'turn',
  'card',
  'stats',
  'people',
  'diary',
  'retire',
  'begin',
  'actions',
  'player',
] as const;
const EXCERPT_LENGTH = 40;

export type Words = Record<(typeof WORDS)[number], string>;

export function wordsOf(rulebook: Rulebook): Words {
  return Object.fromEntries(
    WORDS.map((word) => [word, rulebook.pack.words?.[word] ?? say(rulebook, `word.${word}`)]),
  ) as Words;
}

/** A name as it stands inside a sentence. German keeps its capitals. */
export function midSentence(speaker: Speaker, name: string): string {
  return languageOf(speaker) === 'de' ? name : name.toLowerCase();
}

/** "Day 12", in the pack's own word. */
export function nameTurn(rulebook: Rulebook, turn: number): string {
  if (turn === 0) {
    return say(rulebook, 'turn.opening');
  }
  const word = rulebook.pack.words?.turn;
  return word === undefined
    ? say(rulebook, 'turn.default', { turn })
    : say(rulebook, 'turn.number', { word, turn });
}

/** "1 day", "13 centuries", in the pack's own word. */
export function countTurns(rulebook: Rulebook, count: number): string {
  const { turn, turns } = rulebook.pack.words ?? {};
  if (turns !== undefined) {
    const forms = turns.includes('#')
      ? turns
      : `# ${midSentence(rulebook, turn ?? turns)}|# ${midSentence(rulebook, turns)}`;
    return formatNumber(rulebook, null, count, { forms });
  }
  if (turn === undefined) {
    return say(rulebook, 'turn.count', { count });
  }
  const word = midSentence(rulebook, turn);
  return say(rulebook, 'turn.countInWord', {
    count,
    word: count !== 1 && languageOf(rulebook) === 'en' ? pluralize.plural(word) : word,
  });
}

export function stageName({ stages }: Rulebook, id: string): string {
  return stages.find((stage) => stage.id === id)?.name ?? humanize(id);
}

/** A stat's name away from its panel, where a relationship needs its person. */
export function nameStat(speaker: Speaker, { character, label }: StatField): string {
  return character
    ? say(speaker, 'stat.ofPerson', { person: character.name, stat: midSentence(speaker, label) })
    : label;
}

export function printPhrase(rulebook: Rulebook, phrase: Phrase): string {
  if (typeof phrase === 'string') {
    return phrase;
  }
  return phrase
    .map((part) =>
      typeof part === 'string'
        ? part
        : formatValue(rulebook, rulebook.findField(part.path ?? ''), part.value, {
            forms: part.forms,
          }),
    )
    .join('');
}

/** A pack's text as it reads now. */
export function fillText(context: TextContext, template: Template): string {
  return printPhrase(context.rulebook, resolveText(context, template));
}

/** What to call a card away from the desk. One with no title goes by its first words. */
export function titleOf(context: TextContext, card: Card): string {
  const title = fillText(context, card.title);
  if (title !== '') {
    return title;
  }
  const text = fillText(context, card.description).trim().replace(/\s+/g, ' ');
  const start = [...text].slice(0, EXCERPT_LENGTH).join('');
  return start === text ? text || humanize(card.id) : `${start.replace(/[\s,;:]+\S*$/, '')}…`;
}

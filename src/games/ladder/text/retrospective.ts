import { NO_BOND } from '../content/faces';
import type { Mood } from '../content/vocabulary';
import type { Rulebook, RetrospectiveLine } from '../pack/rulebook';
import type { Character } from '../pack/schema';
import { holds } from '../pack/values';
import type { Career } from '../sim/career/career';
import type { Entry } from '../sim/career/records';
import { turnOf } from '../sim/play/turn';
import { attitudeOf, listMet, moodOf } from './people';
import { countTurns, fillText, stageName, wordsOf } from './words';

/** A chapter is filled out to one moment for so many turns, up to a few. */
const TURNS_PER_MOMENT = 5;
const MAX_FILLED_MOMENTS = 3;

interface Moment {
  turn: number;
  text: string;
}

export interface Chapter {
  stageName: string;
  arrival: 'start' | 'up' | 'down';
  firstTurn: number;
  turns: number;
  moments: Moment[];
}

export interface Bond {
  character: Character;
  mood: Mood;
  label: string;
  text: string;
}

export interface Retrospective {
  epitaph: { title: string; text: string };
  /** One sentence on the whole career. */
  summary: string;
  chapters: Chapter[];
  passages: string[];
  /** The strongest feelings first. */
  bonds: Bond[];
  /** How much of the pack this career saw, as a reason to live another. */
  coverage: string;
}

export function writeRetrospective(career: Career): Retrospective {
  const { rulebook, values, stage } = career;
  const { epitaphs, passages } = rulebook.retrospective;
  const chapters = writeChapters(career);
  return {
    epitaph: findLine(career, epitaphs) ?? { title: stage.name, text: 'It was a living.' },
    summary: summarize(career, chapters),
    chapters,
    passages: passages
      .filter(({ requires }) => holds(requires, values))
      .map(({ text }) => fillText(career, text)),
    bonds: describeBonds(career),
    coverage: describeCoverage(career),
  };
}

function findLine(
  career: Career,
  lines: RetrospectiveLine[],
): Retrospective['epitaph'] | undefined {
  const line = lines.find(({ requires }) => holds(requires, career.values));
  return line && { title: fillText(career, line.title), text: fillText(career, line.text) };
}

function writeChapters(career: Career): Chapter[] {
  const { rulebook, milestones, firstStage } = career;
  const rankOf = (id: string): number => rulebook.stages.findIndex((stage) => stage.id === id);
  const moves = milestones.flatMap(({ turn, nextStage }) =>
    nextStage === null ? [] : { after: turn, id: nextStage },
  );
  const spans = [{ after: 0, id: firstStage }, ...moves];
  return spans.map(({ after, id }, index) => {
    const last = spans[index + 1]?.after ?? turnOf(career) - 1;
    const previous = spans[index - 1];
    return {
      stageName: stageName(rulebook, id),
      arrival: previous ? (rankOf(id) > rankOf(previous.id) ? 'up' : 'down') : 'start',
      firstTurn: after + 1,
      turns: last - after,
      moments: listMoments(career, after, last),
    };
  });
}

/** The pack's own turning points and, where those are too few, the answers that changed the most. */
function listMoments({ milestones, diary }: Career, after: number, last: number): Moment[] {
  const isWithin = ({ turn }: { turn: number }): boolean => turn > after && turn <= last;
  const written = milestones.flatMap(({ turn, text }) => (text === null ? [] : { turn, text }));
  const told = written.filter(isWithin);
  const wanted = written.length > 0 ? Math.floor((last - after) / TURNS_PER_MOMENT) : Infinity;
  const swings = diary
    .filter((entry) => isWithin(entry) && !told.some(({ turn }) => turn === entry.turn))
    .sort((first, second) => swingOf(second) - swingOf(first))
    .filter((entry, index, all) => all.findIndex(({ event }) => event === entry.event) === index)
    .slice(0, Math.max(0, Math.min(wanted, MAX_FILLED_MOMENTS) - told.length))
    .map(({ turn, title, choice }) => ({ turn, text: `${title}: ${quote(choice)}` }));
  return [...told, ...swings].sort((first, second) => first.turn - second.turn);
}

function swingOf({ changes, nextStage }: Entry): number {
  return nextStage === null
    ? changes.reduce((sum, { from, to }) => sum + (Math.abs(Number(to) - Number(from)) || 1), 0)
    : Number.MAX_VALUE;
}

function quote(words: string): string {
  return /[“"]/.test(words) ? words : `“${words}”`;
}

function summarize(career: Career, chapters: Chapter[]): string {
  const { rulebook, player, stage, firstStage, milestones } = career;
  const time = countTurns(rulebook, turnOf(career) - 1);
  const first = chapters[0]!.stageName;
  const falls = chapters.filter(({ arrival }) => arrival === 'down').length;
  const setbacks = ['', ', with one fall on the way', `, with ${falls} falls on the way`][
    Math.min(falls, 2)
  ];
  if (chapters.length === 1) {
    return `${player} spent ${time} on one rung: ${first}.`;
  }
  const peak = rulebook.stages.findLast(({ id }) =>
    milestones.some(({ nextStage }) => nextStage === id),
  );
  const detour =
    peak && peak.rank > stage.rank && peak.id !== firstStage ? `, by way of ${peak.name}` : '';
  return firstStage === stage.id
    ? `After ${time}, ${player} was back where it all began: ${first}${detour}.`
    : `Over ${time}, ${player} went from ${first} to ${stage.name}${detour || setbacks}.`;
}

function describeBonds(career: Career): Bond[] {
  const strengthOf = (character: Character): number =>
    Math.abs(attitudeOf(career, character)?.strength ?? 0);
  return (
    listMet(career)
      .sort((first, second) => strengthOf(second) - strengthOf(first))
      .map((character) => {
        const line = findLine(career, career.rulebook.retrospective.bonds.get(character) ?? []);
        const label = line?.title ?? attitudeOf(career, character)?.bond ?? NO_BOND;
        return { character, mood: moodOf(career, character), label, text: line?.text ?? '' };
      })
      // A rule for everyone would say the same thing five times over.
      .map((bond, index, all) =>
        all.findIndex(({ text }) => text === bond.text) < index ? { ...bond, text: '' } : bond,
      )
  );
}

function describeCoverage({ rulebook: { cards, retrospective }, values }: Career): string {
  const met = cards.filter((card) => values[card.seenSlot] !== 0).length;
  const { length } = retrospective.epitaphs;
  return `You saw ${met} of the ${cards.length} cards${length > 1 ? `, and this is one of ${length} epitaphs` : ''}.`;
}

export function describeStay(rulebook: Rulebook, turns: number): string {
  return turns === 0 ? 'just arrived' : countTurns(rulebook, turns);
}

/** The retrospective as plain text, for a terminal or the clipboard. */
export function printRetrospective(career: Career): string {
  const { rulebook, player } = career;
  const { epitaph, summary, chapters, passages, bonds } = writeRetrospective(career);
  const printChapter = ({ stageName: name, turns, moments }: Chapter): string =>
    [
      `${name}, ${describeStay(rulebook, turns)}`,
      ...moments.map(({ turn, text }) => `  ${wordsOf(rulebook).turn} ${turn}. ${text}`),
    ].join('\n');
  return [
    `${rulebook.title}\n${player}: ${epitaph.title}`,
    epitaph.text,
    summary,
    ...chapters.map(printChapter),
    ...passages,
    bonds
      .map(({ character, label, text }) => `${character.name}: ${label}. ${text}`.trim())
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

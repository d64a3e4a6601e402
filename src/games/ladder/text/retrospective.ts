import type { Mood } from '../content/vocabulary';
import { resultsOf, type RetrospectiveLine, type Rulebook } from '../pack/rulebook';
import type { Character } from '../pack/schema';
import { holds } from '../pack/values';
import type { Career } from '../sim/career/career';
import type { Entry } from '../sim/career/records';
import { turnOf } from '../sim/play/position';
import { showEntry } from './card';
import { say } from './language';
import { attitudeOf, listMet, moodOf } from './people';
import { countTurns, fillText, nameTurn, printPhrase, stageName } from './words';

/** In a pack that marks no turning points, a chapter tells so many of its answers. */
const MOMENTS_PER_CHAPTER = 3;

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
    epitaph: findLine(career, epitaphs) ?? {
      title: stage.name,
      text: say(rulebook, 'story.epitaph'),
    },
    summary: summarize(career, chapters),
    chapters,
    passages: passages
      .filter(({ requires }) => holds(requires, values))
      .map(({ text }) => fillText(career, text).trim())
      .filter(Boolean),
    bonds: describeBonds(career),
    coverage: describeCoverage(career),
  };
}

function findLine(
  career: Career,
  lines: readonly RetrospectiveLine[],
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
    const last = spans[index + 1]?.after ?? Math.max(after, turnOf(career) - 1);
    const previous = spans[index - 1];
    return {
      stageName: stageName(rulebook, id),
      arrival: previous ? (rankOf(id) > rankOf(previous.id) ? 'up' : 'down') : 'start',
      firstTurn: after + 1,
      turns: last - after,
      moments: listMoments(career, previous ? after : -1, spans[index + 1]?.after ?? Infinity),
    };
  });
}

/** The pack's own turning points or, if it marks none anywhere, the answers that changed the most. */
function listMoments(career: Career, after: number, last: number): Moment[] {
  const { rulebook, milestones, diary } = career;
  const isWithin = ({ turn }: { turn: number }): boolean => turn > after && turn <= last;
  if (
    rulebook.everyCard.some(({ choices }) =>
      choices.flatMap(resultsOf).some(({ turningPoint }) => turningPoint !== ''),
    )
  ) {
    return milestones
      .filter(isWithin)
      .flatMap(({ turn, text }) =>
        text === null ? [] : { turn, text: printPhrase(rulebook, text).trim() },
      );
  }
  return diary
    .filter((entry) => isWithin(entry) && !rulebook.actions.some(({ id }) => id === entry.event))
    .sort((first, second) => swingOf(second) - swingOf(first))
    .filter((entry, index, all) => all.findIndex(({ event }) => event === entry.event) === index)
    .slice(0, MOMENTS_PER_CHAPTER)
    .sort((first, second) => first.turn - second.turn)
    .map((entry) => {
      const { title, choice } = showEntry(career, entry);
      return {
        turn: entry.turn,
        text: say(rulebook, 'story.moment', { title: unquote(title), choice: unquote(choice) }),
      };
    });
}

function swingOf({ changes, nextStage }: Entry): number {
  return nextStage === null
    ? changes.reduce((sum, { from, to }) => sum + (Math.abs(Number(to) - Number(from)) || 1), 0)
    : Number.MAX_VALUE;
}

function unquote(words: string): string {
  return words
    .replace(/^[“"]([^“”"]*)[”"]$/s, '$1')
    .replace(/\.$/, '')
    .replaceAll('“', '‘')
    .replaceAll('”', '’');
}

function summarize(career: Career, chapters: Chapter[]): string {
  const { rulebook, player, stage, firstStage, milestones } = career;
  const peak = rulebook.stages.findLast(({ id }) =>
    milestones.some(({ nextStage }) => nextStage === id),
  );
  const detour = peak && peak.rank > stage.rank && peak.id !== firstStage ? 'ByWayOf' : '';
  return say(
    rulebook,
    chapters.length === 1
      ? 'story.oneStage'
      : `story.${firstStage === stage.id ? 'back' : 'moved'}${detour}`,
    {
      player,
      time: countTurns(rulebook, Math.max(0, turnOf(career) - 1)),
      first: chapters[0]!.stageName,
      last: stage.name,
      peak: peak?.name ?? '',
      falls: chapters.filter(({ arrival }) => arrival === 'down').length,
    },
  );
}

function describeBonds(career: Career): Bond[] {
  const strengthOf = (character: Character): number =>
    Math.abs(attitudeOf(career, character)?.strength ?? 0);
  return (
    listMet(career)
      .sort((first, second) => strengthOf(second) - strengthOf(first))
      .map((character) => {
        const line = findLine(career, career.rulebook.retrospective.bonds.get(character) ?? []);
        const label =
          line?.title ?? attitudeOf(career, character)?.bond ?? say(career.rulebook, 'bond.none');
        return { character, mood: moodOf(career, character), label, text: line?.text ?? '' };
      })
      // A rule for everyone would say the same thing five times over.
      .map((bond, index, all) =>
        all.findIndex(({ text }) => text === bond.text) < index ? { ...bond, text: '' } : bond,
      )
  );
}

function describeCoverage({ rulebook, values }: Career): string {
  const { cards, retrospective } = rulebook;
  const seen = cards.filter((card) => values[card.seenSlot] !== 0).length;
  return say(rulebook, 'story.coverage', {
    seen,
    cards: cards.length,
    epitaphs: retrospective.epitaphs.length,
  });
}

export function describeStay(rulebook: Rulebook, turns: number): string {
  return turns === 0 ? say(rulebook, 'story.justArrived') : countTurns(rulebook, turns);
}

/** The retrospective as plain text, for a terminal or the clipboard. */
export function printRetrospective(career: Career): string {
  const { rulebook, player } = career;
  const { epitaph, summary, chapters, passages, bonds } = writeRetrospective(career);
  const printChapter = ({ stageName: name, turns, moments }: Chapter): string =>
    [
      say(rulebook, 'story.chapter', { stage: name, stay: describeStay(rulebook, turns) }),
      ...moments.map(
        ({ turn, text }) =>
          `  ${say(rulebook, 'story.dated', { turn: nameTurn(rulebook, turn), text })}`,
      ),
    ].join('\n');
  return [
    `${rulebook.title}\n${say(rulebook, 'story.heading', { player, epitaph: epitaph.title })}`,
    epitaph.text,
    summary,
    ...chapters.map(printChapter),
    ...passages,
    bonds
      .map(({ character, label, text }) =>
        say(rulebook, 'story.bond', { name: character.name, label, text }).trim(),
      )
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

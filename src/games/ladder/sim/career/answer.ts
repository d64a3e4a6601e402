import { MAX_DIARY_ENTRIES, MAX_MILESTONES } from '../../content/limits';
import { ACHIEVEMENTS_SLOT, type Choice, type Result } from '../../pack/rulebook';
import { turnOf } from '../play/position';
import { playAnswer } from '../play/turn';
import { watchStats, type CareerState } from './career';
import { sampleChart, startChart } from './chart';
import { joinPhrases, resolveText } from './phrase';
import type { Entry, Phrase } from './records';

type Draft = { -readonly [Key in keyof Entry]: Entry[Key] };

/** Plays an answer, and writes down what came of it. */
export function answerCard(career: CareerState, choice: Choice): Entry {
  const { stage, card, values, rulebook } = career;
  const entry = beginEntry(career, choice);
  const takeChanges = watchStats(career);
  const earned = (values[ACHIEVEMENTS_SLOT] as string[]).length;
  career.lastCard = {
    subtitle: resolveText(career, card.subtitle),
    description: resolveText(career, card.description),
  };
  playAnswer(career, choice, {
    afterAnswer(luck): void {
      const results = luck ? [choice, luck] : [choice];
      entry.changes = takeChanges();
      entry.outcome = tell(career, results, 'outcome', '\n\n');
      entry.mood = luck?.definition.mood ?? choice.definition.mood ?? null;
      entry.luck = luck && (luck === choice.gamble?.success ? 'success' : 'failure');
      entry.nextStage = career.stage === stage ? null : career.stage.id;
      addMilestone(career, entry, tell(career, results, 'turningPoint', ' '));
    },
    afterUpkeep({ label }): void {
      const changes = takeChanges();
      if (changes.length > 0) {
        entry.upkeep = [...entry.upkeep, { label, changes }];
      }
    },
  });
  entry.achievements = (values[ACHIEVEMENTS_SLOT] as string[]).slice(earned);
  career.dealt = takeChanges();
  career.diary.push(entry);
  career.diary.splice(0, career.diary.length - MAX_DIARY_ENTRIES);
  career.notes = career.notes.map((note) =>
    note.turn === entry.turn && note.event === entry.event && note.option === null
      ? { ...note, option: choice.id }
      : note,
  );
  career.packChanges = [];
  if (entry.turn === 0) {
    // The opening makes the character, so the story begins wherever that leaves them.
    career.firstStage = career.stage.id;
    career.chart = startChart(rulebook, values);
  } else if (turnOf(career) > entry.turn) {
    sampleChart(career.chart, rulebook, values, entry.turn);
  }
  return entry;
}

function beginEntry(career: CareerState, choice: Choice): Draft {
  const { card, stage, step, dealt } = career;
  return {
    turn: turnOf(career),
    step,
    stage: stage.id,
    event: card.id,
    option: choice.id,
    title: resolveText(career, card.title),
    character: card.character?.id ?? null,
    choice: resolveText(career, choice.label),
    outcome: '',
    mood: null,
    luck: null,
    dealt,
    changes: [],
    achievements: [],
    upkeep: [],
    nextStage: null,
  };
}

function tell(
  career: CareerState,
  results: Result[],
  key: 'outcome' | 'turningPoint',
  joint: string,
): Phrase {
  const phrases = results.map((result) => resolveText(career, result[key]));
  return joinPhrases(
    phrases.map((phrase) => (typeof phrase === 'string' ? phrase.trim() : phrase)),
    joint,
  );
}

function addMilestone({ milestones }: CareerState, entry: Entry, text: Phrase): void {
  const nextStage = entry.turn === 0 ? null : entry.nextStage;
  const isNews = text !== '' && !milestones.some((milestone) => isSamePhrase(milestone.text, text));
  if (isNews || nextStage !== null) {
    milestones.push({ turn: entry.turn, text: isNews ? text : null, nextStage });
    milestones.splice(0, milestones.length - MAX_MILESTONES);
  }
}

function isSamePhrase(first: Phrase | null, second: Phrase): boolean {
  return typeof second === 'string'
    ? first === second
    : JSON.stringify(first) === JSON.stringify(second);
}

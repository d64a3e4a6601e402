import { MAX_DIARY_ENTRIES, MAX_MILESTONES } from '../../content/limits';
import { FIRST_STAT_SLOT, type Choice, type Result } from '../../pack/rulebook';
import { sameValue } from '../../pack/values';
import { fillText, titleOf } from '../../text/words';
import { playTurn, turnOf } from '../play/turn';
import type { Career } from './career';
import { sampleChart } from './chart';
import type { Change, Entry } from './records';

/** Plays a turn, and writes down what came of it. */
export function answerCard(career: Career, choice: Choice): Entry {
  const { stage } = career;
  const entry = beginEntry(career, choice);
  const takeChanges = watchStats(career);
  playTurn(career, choice, {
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
        entry.upkeep.push({ label, changes });
      }
    },
  });
  career.diary.push(entry);
  career.diary.splice(0, career.diary.length - MAX_DIARY_ENTRIES);
  career.notes = career.notes.map((note) =>
    note.turn === entry.turn ? { ...note, option: choice.id } : note,
  );
  career.packChanges = [];
  sampleChart(career.chart, career.rulebook, career.values, entry.turn);
  return entry;
}

function beginEntry(career: Career, choice: Choice): Entry {
  const { card, stage } = career;
  return {
    turn: turnOf(career),
    stage: stage.id,
    event: card.id,
    option: choice.id,
    title: titleOf(career, card),
    character: card.character?.id ?? null,
    choice: fillText(career, choice.definition.label),
    outcome: '',
    mood: null,
    luck: null,
    changes: [],
    upkeep: [],
    nextStage: null,
  };
}

/** Gives a function that lists the stats that changed since it was last called. */
function watchStats({ rulebook: { stats }, values }: Career): () => Change[] {
  const before = values.slice(0, FIRST_STAT_SLOT + stats.length);
  return () =>
    stats
      .filter(({ slot }) => !sameValue(before[slot]!, values[slot]!))
      .map(({ path, slot }) => {
        const change = { path, from: before[slot]!, to: values[slot]! };
        before[slot] = change.to;
        return change;
      });
}

function tell(
  career: Career,
  results: Result[],
  key: 'outcome' | 'turningPoint',
  joint: string,
): string {
  const texts = results.flatMap(({ definition }) => definition[key]?.trim() || []);
  return fillText(career, texts.join(joint));
}

function addMilestone({ milestones }: Career, { turn, nextStage }: Entry, text: string): void {
  const isNews = text !== '' && !milestones.some((milestone) => milestone.text === text);
  if (isNews || nextStage !== null) {
    milestones.push({ turn, text: isNews ? text : null, nextStage });
    milestones.splice(0, milestones.length - MAX_MILESTONES);
  }
}

import type { Rulebook } from '../../pack/rulebook';
import type { Change, Entry, Phrase } from '../career/records';
import type { Snapshot } from './snapshot';

type Rename = (id: string) => string;

/** A name that is still in use is never taken for the former name of something else. */
function createRename(items: [id: string, formerIds: readonly string[] | undefined][]): Rename {
  const former = items.flatMap(([id, formerIds = []]) =>
    formerIds.map((old): [string, string] => [old, id]),
  );
  const names = new Map([...former, ...items.map(([id]): [string, string] => [id, id])]);
  return (id) => names.get(id) ?? id;
}

function renameKeys<Item>(record: Record<string, Item>, rename: Rename): Record<string, Item> {
  return Object.fromEntries(Object.entries(record).map(([key, item]) => [rename(key), item]));
}

/** Gives everything in a save the name that the new pack's `formerly` lists say it has now. */
export function followRenames(snapshot: Snapshot, before: Rulebook, after: Rulebook): Snapshot {
  const stat = createRename(after.stats.map(({ path, formerPaths }) => [path, formerPaths]));
  const stage = createRename(after.stages.map(({ id, definition }) => [id, definition.formerly]));
  const character = createRename(after.characters.map(({ id, formerly }) => [id, formerly]));
  const event = createRename(
    after.everyCard.map(({ id, definition }) => [id, definition.formerly]),
  );
  const options = new Map(
    after.everyCard.map(({ id, choices }) => [
      id,
      createRename(choices.map((choice) => [choice.id, choice.definition.formerly])),
    ]),
  );
  const option = (eventId: string, id: string): string => options.get(event(eventId))?.(id) ?? id;
  const renameChanges = (changes: readonly Change[]): Change[] =>
    changes.map((change) => ({ ...change, path: stat(change.path) }));
  const renamePhrase = (phrase: Phrase): Phrase =>
    typeof phrase === 'string'
      ? phrase
      : phrase.map((part) =>
          typeof part !== 'string' && part.path ? { ...part, path: stat(part.path) } : part,
        );
  const renameEntry = (entry: Entry): Entry => ({
    ...entry,
    stage: stage(entry.stage),
    event: event(entry.event),
    option: option(entry.event, entry.option),
    character: entry.character && character(entry.character),
    outcome: renamePhrase(entry.outcome),
    dealt: renameChanges(entry.dealt),
    changes: renameChanges(entry.changes),
    upkeep: entry.upkeep.map(({ label, changes }) => ({ label, changes: renameChanges(changes) })),
    nextStage: entry.nextStage && stage(entry.nextStage),
  });
  const answered = Object.entries(snapshot.answered).map(([id, answer]) => [
    event(id),
    { ...answer, chose: option(id, answer.chose) },
  ]);
  const departed = before.characters.filter(
    ({ id }) => !after.characters.some((other) => other.id === character(id)),
  );
  return {
    ...snapshot,
    stage: stage(snapshot.stage),
    firstStage: stage(snapshot.firstStage),
    card: event(snapshot.card),
    waiting: snapshot.waiting && { ...snapshot.waiting, card: event(snapshot.waiting.card) },
    dealt: renameChanges(snapshot.dealt),
    stats: renameKeys(snapshot.stats, stat),
    answered: Object.fromEntries(answered),
    diary: snapshot.diary.map(renameEntry),
    milestones: snapshot.milestones.map((each) => ({
      ...each,
      nextStage: each.nextStage && stage(each.nextStage),
    })),
    chart: { ...snapshot.chart, series: renameKeys(snapshot.chart.series, stat) },
    notes: snapshot.notes.map((note) => ({
      ...note,
      event: event(note.event),
      option: note.option && option(note.event, note.option),
    })),
    packChanges: [
      ...snapshot.packChanges,
      ...departed.map(({ name }) => ({ code: 'character' as const, id: name })),
    ],
  };
}

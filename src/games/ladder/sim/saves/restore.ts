import { InputError, parseInput } from '../../../../core/errors';
import { openPack, packText } from '../../pack/cache';
import {
  ACHIEVEMENTS_SLOT,
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Rulebook,
} from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { clampValue, typeOfValue } from '../../pack/values';
import { watchStats, type CareerState } from '../career/career';
import { inheritValues } from '../career/legacy';
import type { PackChange } from '../career/records';
import { hasOpenChoice } from '../play/deck';
import { dealNext } from '../play/turn';
import { findContradiction } from './consistency';
import { followRenames } from './renames';
import { keptSchema, snapshotSchema, takeSnapshot, type Snapshot } from './snapshot';

/** Opens a save with the pack that it carries, which it must fit exactly. */
export function loadCareer(data: unknown): CareerState {
  const snapshot = parseInput(snapshotSchema, data, 'This save');
  const rulebook = openPack(snapshot.packJson);
  const contradiction = findContradiction(snapshot, rulebook);
  if (contradiction) {
    throw new InputError(`This save is damaged: ${contradiction}.`);
  }
  const losses: PackChange[] = [];
  const career = restore(snapshot, rulebook, losses);
  if (losses[0]) {
    throw new InputError(
      `This save is damaged: what it holds of "${losses[0].id}" does not fit its own pack.`,
    );
  }
  return career;
}

/** The same career under another version of its pack. What no longer fits is added to `packChanges`. */
export function upgradeCareer(career: CareerState, rulebook: Rulebook): CareerState {
  if (packText(rulebook) === packText(career.rulebook)) {
    return career;
  }
  const snapshot = followRenames(takeSnapshot(career), career.rulebook, rulebook);
  const losses = [...snapshot.packChanges];
  return { ...restore(snapshot, rulebook, losses), packChanges: losses };
}

function restore(snapshot: Snapshot, rulebook: Rulebook, losses: PackChange[]): CareerState {
  const values = inheritValues(rulebook, snapshot.past, snapshot.seed);
  values[TURN_SLOT] = snapshot.turn;
  values[ACHIEVEMENTS_SLOT] = snapshot.achievements;
  restoreStats(snapshot, rulebook, values, losses);
  restoreAnswers(snapshot, rulebook, values, losses);
  const savedStage = rulebook.stages.find(({ id }) => id === snapshot.stage);
  const stage = savedStage ?? rulebook.startingStage;
  values[STAGE_SLOT] = stage.id;
  values[STAGE_TURNS_SLOT] = savedStage ? snapshot.stageTurns : 0;
  // Parsing copies, so that the new career shares nothing with the old.
  const career: CareerState = {
    ...keptSchema.parse(snapshot),
    rulebook,
    values,
    stage,
    card: stage.deck.fallback!,
  };
  if (!savedStage) {
    losses.push({ code: 'stage', id: snapshot.stage, detail: stage.name });
    career.milestones.push({
      turn: Math.max(0, snapshot.turn - 1),
      text: null,
      nextStage: stage.id,
    });
  }
  restoreCard(snapshot.card, career, losses);
  restoreChart(career, losses);
  return career;
}

function restoreStats(
  { stats }: Snapshot,
  rulebook: Rulebook,
  values: Value[],
  losses: PackChange[],
): void {
  const fields = new Map(rulebook.stats.map((field) => [field.path, field]));
  for (const [id, value] of sortEntries(stats)) {
    const field = fields.get(id);
    if (!field || typeOfValue(value) !== field.type) {
      losses.push({ code: field ? 'statType' : 'stat', id });
      continue;
    }
    values[field.slot] = clampValue(field, value);
    if (values[field.slot] !== value) {
      losses.push({ code: 'statRange', id, detail: String(value) });
    }
  }
}

function restoreAnswers(
  { answered }: Snapshot,
  rulebook: Rulebook,
  values: Value[],
  losses: PackChange[],
): void {
  for (const [id, { seen, lastSeen, chose }] of sortEntries(answered)) {
    const card = rulebook.findCard(id);
    if (!card) {
      losses.push({ code: 'event', id });
      continue;
    }
    const isKnown = chose === '' || card.choices.some((choice) => choice.id === chose);
    if (!isKnown) {
      losses.push({ code: 'option', id, detail: chose });
    }
    values[card.seenSlot] = seen;
    values[card.lastSeenSlot] = lastSeen;
    values[card.choseSlot] = isKnown ? chose : '';
  }
}

function restoreCard(id: string, career: CareerState, losses: PackChange[]): void {
  const { rulebook, stage, values, practice, inScene, ended } = career;
  const card = rulebook.findCard(id);
  const isEvent = card && card.index < rulebook.cards.length;
  const mayPass = practice || card === stage.deck.fallback || card?.edits.length !== 0;
  if (
    ended ||
    (isEvent &&
      (inScene || (card.stages.includes(stage) && (mayPass || hasOpenChoice(card, values)))))
  ) {
    career.card = card ?? career.card;
    return;
  }
  losses.push({ code: card ? 'cardShut' : 'card', id });
  const takeChanges = watchStats(career);
  dealNext(career);
  career.dealt = takeChanges();
}

/** A stat that is charted for the first time is drawn as if it had always stood where it stands. */
function restoreChart({ chart, rulebook, values }: CareerState, losses: PackChange[]): void {
  const saved = new Map(sortEntries(chart.series));
  const length = [...saved.values()][0]?.length ?? 1;
  const series = new Map(
    rulebook.retrospective.charts.map(({ path, slot }) => [
      path,
      saved.get(path) ?? new Array(length).fill(values[slot]),
    ]),
  );
  for (const id of saved.keys()) {
    if (!series.has(id) && !losses.some((loss) => loss.id === id)) {
      losses.push({ code: 'chart', id });
    }
  }
  chart.series = Object.fromEntries(series);
}

/** A tool may have sorted a save's keys, which must change nothing. */
function sortEntries<Item>(record: Readonly<Record<string, Item>>): [string, Item][] {
  return Object.entries(record).sort(([first], [second]) => (first < second ? -1 : 1));
}

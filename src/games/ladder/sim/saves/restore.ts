import { InputError, parseInput } from '../../../../core/errors';
import { openPack, packText } from '../../pack/cache';
import {
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Rulebook,
  type Values,
} from '../../pack/rulebook';
import { clampValue, typeOfValue } from '../../pack/values';
import type { Career } from '../career/career';
import type { Chart } from '../career/records';
import { drawCard, hasOpenChoice } from '../play/deck';
import type { Position } from '../play/turn';
import { followRenames } from './renames';
import { keptSchema, snapshotSchema, takeSnapshot, type Snapshot } from './snapshot';

/** Opens a save with the pack that it carries, which it must fit exactly. */
export function loadCareer(data: unknown): Career {
  const snapshot = parseInput(snapshotSchema, data, 'This save');
  const losses: string[] = [];
  const career = restore(snapshot, openPack(snapshot.packJson), losses);
  if (losses.length > 0) {
    throw new InputError(`This save is damaged: it does not fit its own pack. ${losses[0]}`);
  }
  return { ...career, packChanges: snapshot.packChanges };
}

/** The same career under another version of its pack. What no longer fits is told in `packChanges`. */
export function upgradeCareer(career: Career, rulebook: Rulebook): Career {
  if (packText(rulebook) === packText(career.rulebook)) {
    return career;
  }
  const snapshot = followRenames(structuredClone(takeSnapshot(career)), career.rulebook, rulebook);
  return restore(snapshot, rulebook, snapshot.packChanges);
}

function restore(snapshot: Snapshot, rulebook: Rulebook, losses: string[]): Career {
  const values = rulebook.initialValues.slice();
  values[TURN_SLOT] = snapshot.turn;
  restoreStats(snapshot, rulebook, values, losses);
  restoreAnswers(snapshot, rulebook, values, losses);
  const position = restorePosition(snapshot, rulebook, values, losses);
  const chart = restoreChart(snapshot, rulebook, values);
  return { ...keptSchema.parse(snapshot), ...position, rulebook, chart, packChanges: losses };
}

function restoreStats(
  { stats }: Snapshot,
  rulebook: Rulebook,
  values: Values,
  losses: string[],
): void {
  const fields = new Map(rulebook.stats.map((field) => [field.path, field]));
  for (const [path, value] of Object.entries(stats)) {
    const field = fields.get(path);
    if (!field) {
      losses.push(`The stat "${path}" was removed.`);
    } else if (typeOfValue(value) === field.type) {
      values[field.slot] = clampValue(field, value);
    } else {
      losses.push(`The stat "${path}" has another type now, and starts afresh.`);
    }
  }
}

function restoreAnswers(
  { answered, turn }: Snapshot,
  rulebook: Rulebook,
  values: Values,
  losses: string[],
): void {
  const cards = new Map(rulebook.cards.map((card) => [card.id, card]));
  for (const [id, { seen, lastSeen, chose }] of Object.entries(answered)) {
    const card = cards.get(id);
    if (!card) {
      losses.push(`The event "${id}" was removed.`);
      continue;
    }
    const isKnown = chose === '' || card.choices.some((choice) => choice.id === chose);
    if (!isKnown) {
      losses.push(`The option "${chose}", which you chose in "${id}", was removed.`);
    }
    values[card.seenSlot] = seen;
    values[card.lastSeenSlot] = Math.min(lastSeen, turn - 1);
    values[card.choseSlot] = isKnown ? chose : '';
  }
}

function restorePosition(
  snapshot: Snapshot,
  rulebook: Rulebook,
  values: Values,
  losses: string[],
): Position {
  const { random, practice } = snapshot;
  const savedStage = rulebook.stages.find(({ id }) => id === snapshot.stage);
  const stage = savedStage ?? rulebook.startingStage;
  values[STAGE_SLOT] = stage.id;
  values[STAGE_TURNS_SLOT] = savedStage ? snapshot.stageTurns : 0;
  if (!savedStage) {
    losses.push(`The stage "${snapshot.stage}" was removed, so you are back in "${stage.name}".`);
    snapshot.milestones.push({ turn: snapshot.turn - 1, text: null, nextStage: stage.id });
  }
  const card = rulebook.cards.find(({ id }) => id === snapshot.card);
  if (card?.stages.includes(stage) && (practice || hasOpenChoice(card, values))) {
    return { values, stage, card, random };
  }
  const cause = card ? "can't be answered here any more" : 'was removed';
  losses.push(`The event on your desk, "${snapshot.card}", ${cause}, so another was dealt.`);
  return { values, stage, card: drawCard(stage.deck, values, random), random };
}

/** A stat that is charted for the first time is drawn as if it had always stood where it stands. */
function restoreChart({ chart }: Snapshot, { retrospective }: Rulebook, values: Values): Chart {
  const saved = new Map(Object.entries(chart.series));
  const length = [...saved.values()][0]?.length ?? 1;
  const series = retrospective.charts.map(({ path, slot }) => [
    path,
    saved.get(path) ?? new Array(length).fill(values[slot]),
  ]);
  return { turnsPerSample: chart.turnsPerSample, series: Object.fromEntries(series) };
}

import { SCORING } from '../../content/bots';
import type { Card, Choice, Edit, Playstyle, Result, Rulebook } from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { valueAfter } from '../../pack/values';
import { isOpen } from '../../sim/play/deck';
import type { Position } from '../../sim/play/position';
import { findNext, oddsPercent } from '../../sim/play/turn';
import type { Routes } from './routes';
import { UndoLog } from './undo-log';

/** What an answer is worth to a bot that works toward the last stage. */
export type Score = (position: Position, card: Card, choice: Choice, depth?: number) => number;

/** Tries each option out on the values, and takes it back. */
export function createScore(rulebook: Rulebook, routes: Routes, style?: Playstyle): Score {
  const statWeights = weighStats(rulebook, routes, style);
  const undoLog = new UndoLog();

  function worthOf(
    position: Position,
    card: Card,
    choice: Choice,
    luck: Result | null,
    depth: number,
  ): number {
    const { values, stage } = position;
    const mark = undoLog.count;
    const next = luck?.nextStage ?? choice.nextStage ?? stage;
    let worth = tryEdits(choice.edits, values) + (luck ? tryEdits(luck.edits, values) : 0);
    if (next !== stage) {
      const gain = routes.movesToTop[stage.rank]! - routes.movesToTop[next.rank]!;
      worth += gain > 0 ? gain * SCORING.stageWorth : (gain - 1) * SCORING.closedSteps;
    } else if (choice.ends || luck?.ends) {
      worth -= 2 * SCORING.closedSteps;
    } else {
      undoLog.write(values, card.seenSlot, (values[card.seenSlot] as number) + 1);
      undoLog.write(values, card.choseSlot, choice.id);
      const following = depth > 0 ? findNext(rulebook, choice, luck, values) : undefined;
      worth += following
        ? worthOfCard(position, following, depth - 1)
        : -routes.distances[stage.rank]!(values);
    }
    undoLog.undo(values, mark);
    return worth;
  }

  function worthOfCard(position: Position, card: Card, depth: number): number {
    const { values, stage } = position;
    const own = tryEdits(card.edits, values);
    const worths = card.choices
      .filter((choice) => isOpen(choice, values))
      .map((choice) => score(position, card, choice, depth));
    return own + (worths.length > 0 ? Math.max(...worths) : -routes.distances[stage.rank]!(values));
  }

  function tryEdits(edits: readonly Edit[], values: Value[]): number {
    let worth = 0;
    for (const edit of edits) {
      const { slot } = edit.field;
      const before = values[slot]!;
      const after = valueAfter(edit, values);
      undoLog.write(values, slot, after);
      worth += typeof after === 'number' ? statWeights[slot]! * (after - (before as number)) : 0;
    }
    return worth;
  }

  function score(
    position: Position,
    card: Card,
    choice: Choice,
    depth = SCORING.sceneDepth,
  ): number {
    const { gamble } = choice;
    if (!gamble) {
      return worthOf(position, card, choice, null, depth);
    }
    const odds = oddsPercent(gamble, position.values) / 100;
    return (
      odds * worthOf(position, card, choice, gamble.success, depth) +
      (1 - odds) * worthOf(position, card, choice, gamble.failure, depth)
    );
  }

  return score;
}

/** By slot, what one point more of a stat is worth for its own sake. */
function weighStats({ stats }: Rulebook, { stepSizes }: Routes, style?: Playstyle): Float64Array {
  const statWeights = new Float64Array(stepSizes.length);
  for (const stat of stats) {
    const direction = { high: 1, low: -1, neither: 0 }[stat.definition.better ?? 'high'];
    const leaning =
      Number(style?.seeks.includes(stat) ?? 0) - Number(style?.avoids.includes(stat) ?? 0);
    const weight = leaning === 0 ? direction * SCORING.comfort : leaning * SCORING.style;
    statWeights[stat.slot] = weight / (stepSizes[stat.slot]! || Infinity);
  }
  return statWeights;
}

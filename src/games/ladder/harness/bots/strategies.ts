import { nextFloat, type Random } from '../../../../core/random';
import { SCORING, EXPLORE_SHARE } from '../../content/bots';
import type { Choice, Edit, Playstyle, Result, Rulebook, Values } from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { valueAfter } from '../../pack/values';
import { isOpen } from '../../sim/play/deck';
import { oddsPercent, type Position } from '../../sim/play/turn';
import type { Routes } from './routes';

/** Picks one of the open options of the card on the desk. */
export type Strategy = (position: Position, random: Random) => Choice;

function pickBest({ card, values }: Position, score: (choice: Choice) => number): Choice {
  let best = card.choices[0]!;
  let bestScore = -Infinity;
  for (const choice of card.choices) {
    const points = isOpen(choice, values) ? score(choice) : -Infinity;
    if (points > bestScore) {
      best = choice;
      bestScore = points;
    }
  }
  return best;
}

export const chooseAtRandom: Strategy = (position, random) =>
  pickBest(position, () => nextFloat(random));

/** Tries what has been tried least, and climbs now and then so as to have more to try. */
export function createExplorer(rulebook: Rulebook, climb: Strategy): Strategy {
  const tries = new Uint32Array(rulebook.choiceCount);
  return (position, random) => {
    const isExploring = nextFloat(random) < EXPLORE_SHARE;
    const choice = isExploring
      ? pickBest(position, ({ index }) => nextFloat(random) - tries[index]!)
      : climb(position, random);
    tries[choice.index]!++;
    return choice;
  };
}

/** Works toward the last stage, by trying each option out in its head. */
export function createClimber(rulebook: Rulebook, routes: Routes, style?: Playstyle): Strategy {
  const statWeights = weighStats(rulebook, routes, style);
  const undoLog = new UndoLog();

  function worthOf({ values, stage, card }: Position, choice: Choice, luck: Result | null): number {
    const next = luck?.nextStage ?? choice.nextStage ?? stage;
    let worth = tryEdits(choice.edits, values) + (luck ? tryEdits(luck.edits, values) : 0);
    if (next === stage) {
      undoLog.write(values, card.seenSlot, (values[card.seenSlot] as number) + 1);
      undoLog.write(values, card.choseSlot, choice.id);
      worth -= routes.distances[stage.rank]!(values);
    } else {
      const gain = routes.movesToTop[stage.rank]! - routes.movesToTop[next.rank]!;
      worth += gain > 0 ? gain * SCORING.stageWorth : (gain - 1) * SCORING.closedSteps;
    }
    undoLog.undo(values);
    return worth;
  }

  function tryEdits(edits: Edit[], values: Values): number {
    let worth = 0;
    for (const edit of edits) {
      const { slot } = edit.field;
      const before = values[slot]!;
      const after = valueAfter(edit, before);
      undoLog.write(values, slot, after);
      worth += typeof after === 'number' ? statWeights[slot]! * (after - (before as number)) : 0;
    }
    return worth;
  }

  function expectedWorth(position: Position, choice: Choice): number {
    const { gamble } = choice;
    if (!gamble) {
      return worthOf(position, choice, null);
    }
    const odds = oddsPercent(gamble, position.values) / 100;
    return (
      odds * worthOf(position, choice, gamble.success) +
      (1 - odds) * worthOf(position, choice, gamble.failure)
    );
  }

  return (position, random) =>
    pickBest(
      position,
      (choice) => expectedWorth(position, choice) + nextFloat(random) * SCORING.noise,
    );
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

/** Changes values for a moment. Copying them instead would cost more than the whole turn. */
class UndoLog {
  private readonly slots: number[] = [];
  private readonly originals: Value[] = [];
  private count = 0;

  write(values: Values, slot: number, value: Value): void {
    this.slots[this.count] = slot;
    this.originals[this.count++] = values[slot]!;
    values[slot] = value;
  }

  undo(values: Values): void {
    while (this.count > 0) {
      values[this.slots[--this.count]!] = this.originals[this.count]!;
    }
  }
}

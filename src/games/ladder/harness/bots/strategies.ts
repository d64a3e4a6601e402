import { nextFloat, type Random } from '../../../../core/random';
import { AMBITION, CURIOSITY } from '../../content/bots';
import type { Value } from '../../sim/pack/schema';
import { isOpen } from '../../sim/play/deck';
import { oddsPercent, type Position } from '../../sim/play/turn';
import { valueAfter } from '../../sim/rules/effects';
import type { Choice, Edit, Playstyle, Result, Rulebook, Values } from '../../sim/rules/rulebook';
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
    const isCurious = nextFloat(random) < CURIOSITY;
    const choice = isCurious
      ? pickBest(position, ({ index }) => nextFloat(random) - tries[index]!)
      : climb(position, random);
    tries[choice.index]!++;
    return choice;
  };
}

/** Works toward the last stage, by trying each option out in its head. */
export function createClimber(rulebook: Rulebook, routes: Routes, style?: Playstyle): Strategy {
  const tastes = weighStats(rulebook, routes, style);
  const imagination = new Imagination();

  function worthOf({ values, stage, card }: Position, choice: Choice, luck: Result | null): number {
    const next = luck?.nextStage ?? choice.nextStage ?? stage;
    let worth = imagine(choice.edits, values) + (luck ? imagine(luck.edits, values) : 0);
    if (next === stage) {
      imagination.write(values, card.seenSlot, (values[card.seenSlot] as number) + 1);
      imagination.write(values, card.choseSlot, choice.id);
      worth -= routes.distances[stage.rank]!(values);
    } else {
      const gain = routes.movesToTop[stage.rank]! - routes.movesToTop[next.rank]!;
      worth += gain > 0 ? gain * AMBITION.stageWorth : (gain - 1) * AMBITION.closedSteps;
    }
    imagination.undo(values);
    return worth;
  }

  function imagine(edits: Edit[], values: Values): number {
    let pleasure = 0;
    for (const edit of edits) {
      const { slot } = edit.field;
      const before = values[slot]!;
      const after = valueAfter(edit, before);
      imagination.write(values, slot, after);
      pleasure += typeof after === 'number' ? tastes[slot]! * (after - (before as number)) : 0;
    }
    return pleasure;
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
      (choice) => expectedWorth(position, choice) + nextFloat(random) * AMBITION.whim,
    );
}

/** By slot, what one point more of a stat is worth for its own sake. */
function weighStats({ stats }: Rulebook, { stepSizes }: Routes, style?: Playstyle): Float64Array {
  const tastes = new Float64Array(stepSizes.length);
  for (const stat of stats) {
    const direction = { high: 1, low: -1, neither: 0 }[stat.definition.better ?? 'high'];
    const leaning =
      Number(style?.seeks.includes(stat) ?? 0) - Number(style?.avoids.includes(stat) ?? 0);
    const weight = leaning === 0 ? direction * AMBITION.comfort : leaning * AMBITION.style;
    tastes[stat.slot] = weight / (stepSizes[stat.slot]! || Infinity);
  }
  return tastes;
}

/** Changes values for a moment. Copying them instead would cost more than the whole turn. */
class Imagination {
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

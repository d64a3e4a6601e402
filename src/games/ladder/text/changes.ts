import { isStat, type Rulebook, type StatField } from '../pack/rulebook';
import type { Change, Entry } from '../sim/career/records';
import { formatNumber, formatValue } from './numbers';

export type Tone = 'good' | 'bad' | 'neutral';

export interface ShownChange {
  stat: StatField;
  /** "+$20", "−3", "+ red stapler". */
  text: string;
  tone: Tone;
  /** An item that has left its list. */
  isGone?: boolean;
}

/** The changes that the player may see, in words. Each item of a list is a change of its own. */
export function showChanges(rulebook: Rulebook, changes: readonly Change[]): ShownChange[] {
  return changes.flatMap((change) => {
    const stat = rulebook.findField(change.path);
    return stat && isStat(stat) && !stat.hidden
      ? describeChange(rulebook, stat, change).map((shown) => ({ stat, ...shown }))
      : [];
  });
}

function describeChange(
  rulebook: Rulebook,
  stat: StatField,
  { from, to }: Change,
): Omit<ShownChange, 'stat'>[] {
  if (typeof from === 'number' && typeof to === 'number') {
    const { better, feeling } = stat.definition;
    const direction =
      better ?? (feeling === 'hostile' ? 'low' : feeling === 'afraid' ? 'neither' : 'high');
    const isGood = to > from === (direction === 'high');
    const text = (to > from ? '+' : '') + formatNumber(rulebook, stat, to - from);
    return [{ text, tone: direction === 'neither' ? 'neutral' : isGood ? 'good' : 'bad' }];
  }
  if (typeof from === 'object' && typeof to === 'object') {
    const gained = to.filter((item) => !from.includes(item));
    const lost = from.filter((item) => !to.includes(item));
    return [...gained, ...lost].map((item) => {
      const isGone = lost.includes(item);
      return { text: `${isGone ? '−' : '+'} ${item}`, tone: 'neutral', isGone };
    });
  }
  return [{ text: formatValue(rulebook, stat, to), tone: 'neutral' }];
}

/** What the player had less of after an answer that led up a stage, and would rather have kept. */
export function listPromotionCosts(rulebook: Rulebook, entry: Entry): Change[] {
  const rankOf = (id: string | null): number =>
    rulebook.stages.findIndex((stage) => stage.id === id);
  const isCost = (change: Change): boolean =>
    Number(change.to) < Number(change.from) &&
    showChanges(rulebook, [change]).some(({ stat, tone }) => tone === 'bad' && !stat.character);
  return rankOf(entry.nextStage) > rankOf(entry.stage) ? entry.changes.filter(isCost) : [];
}

/** One change for each stat, from before the first of these to after the last. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const { path, from, to } of changes) {
    net.set(path, { path, from: net.get(path)?.from ?? from, to });
  }
  return [...net.values()].filter(({ from, to }) => from !== to);
}

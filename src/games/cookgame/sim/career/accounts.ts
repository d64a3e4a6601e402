import { clamp } from '../../../../core/maths';
import type { LedgerLine } from '../../content/career/ledger';
import { RANKS, TOP_RANK } from '../../content/career/ranks';
import type { Tally } from '../../content/career/tallies';
import { FEATS, HISTORY, STAKES, WORKSHOP } from '../../content/tuning';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Message, MessageBody } from '../state/messages';
import type { LedgerDay, ReadonlyState, State } from '../state/state';
import { dayOf } from '../town/clock';

/* The only doors through which money, heat, experience and counts change. */

export function takeId(state: State): number {
  return state.nextId++;
}

/** What counts as real money at the player's rank. */
export function stakeOf(state: ReadonlyState): number {
  return STAKES[state.rank] ?? 0;
}

export function cannotAfford(state: ReadonlyState, price: number): Rejection | null {
  const short = price - state.cash;
  return short > 0 ? { code: 'cannotAfford', price, short } : null;
}

export function earn(state: State, amount: number, line: LedgerLine, emit: Emit): void {
  if (amount === 0) {
    return;
  }
  const { lines } = state.ledger.at(-1) as LedgerDay;
  lines[line] = (lines[line] ?? 0) + amount;
  state.cash += amount;
  emit({ type: 'cash', amount, line });
}

/** Takes no more than the player has, and returns what it took. */
export function spend(state: State, amount: number, line: LedgerLine, emit: Emit): number {
  const taken = Math.min(amount, state.cash);
  earn(state, -taken, line, emit);
  return taken;
}

export function profitOf(day: LedgerDay): number {
  return Object.values(day.lines).reduce((sum, amount) => sum + amount, 0);
}

export function turnLedgerPage(state: State): void {
  state.ledger.push({ day: dayOf(state), lines: {} });
  state.ledger = state.ledger.slice(-HISTORY.ledgerDays);
}

export function addHeat(state: State, amount: number): void {
  state.heat = clamp(state.heat + amount, 0, 100);
}

export function gainXp(state: State, amount: number): void {
  state.xp += Math.round(amount);
}

export function tallyOf(state: ReadonlyState, tally: Tally): number {
  return state.tally[tally] ?? 0;
}

export function addTally(state: State, tally: Tally, amount = 1): void {
  state.tally[tally] = tallyOf(state, tally) + amount;
}

export function raiseTally(state: State, tally: Tally, record: number): void {
  state.tally[tally] = Math.max(tallyOf(state, tally), record);
}

export function sendMessage(
  state: State,
  body: MessageBody,
  tone: Message['tone'],
  emit: Emit,
): void {
  const message = { id: takeId(state), day: dayOf(state), tone, body };
  state.messages = [...state.messages, message].slice(-HISTORY.messages);
  emit({ type: 'message', message });
}

/** A chore becomes one action with practice. Whoever has left the first town has had plenty. */
export function needsPractice(
  state: ReadonlyState,
  chore: Extract<Rejection, { code: 'needsPractice' }>['chore'],
): Rejection | null {
  const times = state.sandbox || state.town ? 0 : WORKSHOP.practice - tallyOf(state, chore);
  return times > 0 ? { code: 'needsPractice', chore, times } : null;
}

/** Pays for a feat in experience and cash that suit a rank, and returns the cash. */
export function rewardFeat(
  state: State,
  feat: keyof typeof FEATS,
  rank: number,
  emit: Emit,
): number {
  const next = Math.min(rank + 1, TOP_RANK);
  const cash = Math.round(FEATS[feat].stakes * STAKES[rank]!);
  gainXp(state, FEATS[feat].rankShare * (RANKS[next]!.xp - RANKS[next - 1]!.xp));
  earn(state, cash, 'feats', emit);
  return cash;
}

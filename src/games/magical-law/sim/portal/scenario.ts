import type { Item } from '../../content/items';
import { PORTAL_SITE } from '../../content/lands';
import { COMMISSIONS, SCENARIO } from '../../content/tuning';
import { buildingAt } from '../map/grid';
import type { ReadonlyState, State, TrialResult } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import {
  type Commission,
  commissionIndexAt,
  commissionsFor,
  unaskedPointsFor,
} from './commissions';
import { portalView } from './portal';

const SCENARIO_TICKS = ticksIn(SCENARIO.seconds);
const WARNING_TICKS = ticksIn(COMMISSIONS.warningSeconds);

/** The factory runs on after the bell, but its score stands. */
export function scoreDelivery(state: State, item: Item): void {
  if (state.mode !== 'portal' || state.tick > SCENARIO_TICKS) {
    return;
  }
  const { all, present, arrears, ...view } = commissionView(state);
  const index = arrears?.wants.includes(item.id) ? 0 : view.index;
  const { wants, price, quota } = all[index]!;
  if (!wants.includes(item.id) || state.filled[index]! >= quota) {
    state.score += unaskedPointsFor(item.id, present);
    return;
  }
  state.score += price;
  if (++state.filled[index]! === quota) {
    state.emit({ type: 'commissionFilled' });
  }
}

function opensCommission(tick: number): boolean {
  return commissionIndexAt(tick) > commissionIndexAt(tick - 1);
}

function resultOf(state: ReadonlyState): TrialResult {
  const portal = buildingAt(state, PORTAL_SITE.x, PORTAL_SITE.y)!;
  const { massIn, exact, residue } = portalView(state, portal)!.totals;
  const missed =
    commissionsFor(state.seed)
      .flatMap(({ wants }) => wants)
      .find((item) => !state.stock[item]) ?? null;
  const choked = portal.tray.length > 0 && portal.outputs.every(({ isFull }) => isFull);
  return { massIn, exact, residue, missed, choked };
}

/** How the trial stood at its bell, or stands now. */
export function trialResult(state: ReadonlyState): TrialResult {
  return state.result ?? resultOf(state);
}

/** Cries each new commission, the warning before it, and the bell. */
export function announceScenario(state: State): void {
  const { tick, score, emit } = state;
  if (tick >= SCENARIO_TICKS) {
    state.result ??= resultOf(state);
  }
  if (tick === SCENARIO_TICKS) {
    emit({ type: 'scenarioOver', score });
  } else if (opensCommission(tick)) {
    emit({ type: 'commission', index: commissionIndexAt(tick) });
  } else if (opensCommission(tick + WARNING_TICKS)) {
    emit({ type: 'commissionNear' });
  }
}

export interface ScenarioView {
  score: number;
  secondsLeft: number;
  over: boolean;
}

export function scenarioView({ score, tick }: ReadonlyState): ScenarioView {
  return {
    score,
    secondsLeft: secondsIn(Math.max(0, SCENARIO_TICKS - tick)),
    over: tick >= SCENARIO_TICKS,
  };
}

export interface CommissionView {
  all: Commission[];
  index: number;
  present: Commission;
  next: Commission | null;
  /** What the first still lacks. It stays open until it is filled, so that no one is hurried through the first build. */
  arrears: Commission | null;
  /** These two are of the present one. */
  filled: number;
  secondsLeft: number;
  /** The warning of the next one has sounded. */
  closing: boolean;
}

export function commissionView({ seed, tick, filled }: ReadonlyState): CommissionView {
  const all = commissionsFor(seed);
  const index = commissionIndexAt(tick);
  const [present, next] = [all[index]!, all[index + 1] ?? null];
  const owed = all[0]!.quota - filled[0]!;
  const ticksLeft = Math.max(0, present.endTick - tick);
  const closing = next !== null && ticksLeft <= WARNING_TICKS;
  return {
    all,
    index,
    present,
    next,
    arrears: index > 0 && owed > 0 ? { ...all[0]!, quota: owed } : null,
    filled: filled[index]!,
    secondsLeft: secondsIn(ticksLeft),
    closing,
  };
}

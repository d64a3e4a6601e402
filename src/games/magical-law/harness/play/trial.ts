import type { Script } from '../../../../core/bots';
import { PORTAL_SITE } from '../../content/lands';
import { type Bias, PORTAL } from '../../content/tuning';
import type { Placement, Settings } from '../../sim/commands';
import { buildingAt } from '../../sim/map/grid';
import { type Commission, commissionsFor } from '../../sim/portal/commissions';
import { ticksIn } from '../../sim/time/ticks';
import { Foreman } from './foreman';
import type { Hands } from './hands';
import { FEED, HOARD, LANE, onLanes, OUTER_FEED, RELEASE, RETURN } from './trial-works';

export type Strategy = 'stable' | 'throughput';

export interface TrialPlan {
  /** `mixed` takes stable for a rare good, and throughput for common ones. */
  strategy: Strategy | 'mixed';
  /** Whether it heeds the commissions, or builds its loop and walks away. */
  attentive: boolean;
}

/** Enough extractors to fill each batch in time, and enough belts to clear what comes back. */
const RIGS: Record<Strategy, { feeders: number; drains: number }> = {
  stable: { feeders: 3, drains: 2 },
  throughput: { feeders: 5, drains: 3 },
};

/** About as long as it takes to act, and for a draw to reach the Keep. */
const LEAD_TICKS = ticksIn(10);

/** The portal alone, with everything that it returns carried straight to the Keep. */
export function* rigPortal(hands: Hands, strategy: Strategy): Script {
  const foreman = new Foreman(hands);
  const { feeders, drains } = RIGS[strategy];
  yield* foreman.achieve({ bias: strategy, drains }, () => false);
  yield* foreman.achieve({ item: 'stone', to: 'gate', lines: feeders }, () => false);
}

function biasFor({ strategy }: TrialPlan, { wants }: Commission): Bias {
  if (strategy !== 'mixed') {
    return strategy;
  }
  return PORTAL.strays.includes(wants[0]!) ? 'throughput' : 'stable';
}

function* steer(hands: Hands, plan: TrialPlan, commission: Commission): Script {
  const settings: Settings = { item: commission.wants[0], bias: biasFor(plan, commission) };
  yield* hands.perform({ type: 'configure', ...PORTAL_SITE, settings });
}

/** Sets the filters of a branch to an item, and builds the branch if it is not there yet. */
function* divert(hands: Hands, branch: Placement[], item: string): Script {
  const isFilter = ({ type }: Placement): boolean => type === 'filter';
  const filters = branch.filter(isFilter).map((filter) => ({ ...filter, settings: { item } }));
  if (buildingAt(hands.state, filters[0]!.x, filters[0]!.y)?.type.id !== 'filter') {
    yield* hands.build([...branch.filter((each) => !isFilter(each)), ...filters]);
    return;
  }
  for (const { x, y, settings } of filters) {
    yield* hands.perform({ type: 'configure', x, y, settings });
  }
}

/** The ten-minute trial: one loop of feeding and recycling, and then each commission as it comes. */
export function* playTrial(hands: Hands, plan: TrialPlan): Script {
  const { state } = hands;
  const [first, ...later] = commissionsFor(state.seed);
  const lanes = plan.strategy === 'stable' ? 1 : 2;
  yield* hands.plan();
  yield* steer(hands, plan, first!);
  yield* hands.build([...FEED, ...onLanes(LANE, lanes)]);
  yield* hands.build(lanes === 2 ? onLanes(OUTER_FEED, 2) : []);

  const hoarded: string[] = [];
  for (const [index, commission] of plan.attentive ? later.entries() : []) {
    const { wants, refuses, startTick } = commission;
    yield* hands.waitUntil(() => state.tick >= startTick - LEAD_TICKS);
    yield* steer(hands, plan, commission);
    if (refuses !== null) {
      const wantedLater = later.slice(index).some((each) => each.wants.includes(refuses));
      hoarded.push(...(wantedLater ? [refuses] : []));
      yield* divert(hands, onLanes(wantedLater ? HOARD : RETURN, lanes), refuses);
    }
    if (hoarded.some((item) => wants.includes(item))) {
      yield* hands.waitUntil(() => state.tick >= startTick);
      yield* hands.build(onLanes(RELEASE, lanes));
    }
  }
}

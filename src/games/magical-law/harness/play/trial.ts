import type { Script } from '../../../../core/bots';
import { PORTAL_SITE } from '../../content/lands';
import { type Bias, PORTAL } from '../../content/tuning';
import type { Placement, Settings } from '../../sim/commands';
import { buildingAt } from '../../sim/map/grid';
import { type Commission, commissionsFor } from '../../sim/portal/commissions';
import { ticksIn } from '../../sim/time/ticks';
import { GoalPlanner } from './goal-planner';
import type { PacedInput } from './paced-input';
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
export function* rigPortal(input: PacedInput, strategy: Strategy): Script {
  const planner = new GoalPlanner(input);
  const { feeders, drains } = RIGS[strategy];
  yield* planner.achieve({ bias: strategy, drains }, () => false);
  yield* planner.achieve({ item: 'stone', to: 'gate', lines: feeders }, () => false);
}

function biasFor({ strategy }: TrialPlan, { wants }: Commission): Bias {
  if (strategy !== 'mixed') {
    return strategy;
  }
  return PORTAL.strays.includes(wants[0]!) ? 'throughput' : 'stable';
}

function* steer(input: PacedInput, plan: TrialPlan, commission: Commission): Script {
  const settings: Settings = { item: commission.wants[0], bias: biasFor(plan, commission) };
  yield* input.perform({ type: 'configure', ...PORTAL_SITE, settings });
}

/** Sets the filters of a branch to an item, and builds the branch if it is not there yet. */
function* divert(input: PacedInput, branch: Placement[], item: string): Script {
  const isFilter = ({ type }: Placement): boolean => type === 'filter';
  const filters = branch.filter(isFilter).map((filter) => ({ ...filter, settings: { item } }));
  if (buildingAt(input.state, filters[0]!.x, filters[0]!.y)?.type.id !== 'filter') {
    yield* input.build([...branch.filter((each) => !isFilter(each)), ...filters]);
    return;
  }
  for (const { x, y, settings } of filters) {
    yield* input.perform({ type: 'configure', x, y, settings });
  }
}

/** The ten-minute trial: one loop of feeding and recycling, and then each commission as it comes. */
export function* playTrial(input: PacedInput, plan: TrialPlan): Script {
  const { state } = input;
  const [first, ...later] = commissionsFor(state.seed);
  const lanes = plan.strategy === 'stable' ? 1 : 2;
  yield* input.plan('trial');
  yield* steer(input, plan, first!);
  yield* input.build([...FEED, ...onLanes(LANE, lanes)]);
  yield* input.build(lanes === 2 ? onLanes(OUTER_FEED, 2) : []);

  const hoarded: string[] = [];
  for (const [index, commission] of plan.attentive ? later.entries() : []) {
    const { wants, refuses, startTick } = commission;
    yield* input.waitUntil(() => state.tick >= startTick - LEAD_TICKS);
    yield* steer(input, plan, commission);
    if (refuses !== null) {
      const wantedLater = later.slice(index).some((each) => each.wants.includes(refuses));
      hoarded.push(...(wantedLater ? [refuses] : []));
      yield* divert(input, onLanes(wantedLater ? HOARD : RETURN, lanes), refuses);
    }
    if (hoarded.some((item) => wants.includes(item))) {
      yield* input.waitUntil(() => state.tick >= startTick);
      yield* input.build(onLanes(RELEASE, lanes));
    }
  }
}

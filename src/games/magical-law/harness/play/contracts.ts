import type { Script } from '../../../../core/bots';
import { RARE_GOODS, STUDIES } from '../../content/contracts';
import { whyUnaffordable } from '../../sim/building/siting';
import { costOfStudy, sealsOf } from '../../sim/contracts/contracts';
import { contractAt } from '../../sim/contracts/terms';
import { ahead, opposite, rimOf, square } from '../../sim/map/geometry';
import { footprint, touching } from '../../sim/map/grid';
import { ticksIn } from '../../sim/time/ticks';
import { Draft } from '../layout/draft';
import type { GoalPlanner } from './goal-planner';
import type { PacedInput } from './paced-input';
import type { Goal } from './plans';
import { openPortal } from './sorting';

/** The gate rests at this entropy, which is deep enough for every rare good and short of a disturbance. */
const RESTING_ENTROPY = 80;
const GATE_FEEDS: Goal[] = [
  { item: 'stone', to: 'gate', lines: 4 },
  { item: 'concord', to: 'gate' },
];
/** A bent law slows a line, so it is built this much too large. */
const MARGIN = 1.5;
/** Time for the longest belts to fill and for the rate to be held. After that, it adds a line. */
const PATIENCE_TICKS = ticksIn(10 * 60);

function* fitSensor(input: PacedInput): Script {
  const { state } = input;
  const gate = openPortal(state);
  const draft = new Draft(state);
  const spot = rimOf(footprint(gate)).find(({ x, y }) => draft.groundAt(x, y) === 'clear');
  if (spot && !touching(state, gate).some(({ type }) => type.role === 'sensor')) {
    const { x, y, outward } = spot;
    const settings = { when: 'below', threshold: RESTING_ENTROPY } as const;
    yield* input.plan('sensor');
    yield* input.build([{ type: 'sensor', x, y, direction: opposite(outward), settings }]);
  }
}

/** The last contract's line would go on eating rare goods, and the Keep has few doors. */
function* closeRareHatches(input: PacedInput): Script {
  const hatches = [...input.state.works].filter(
    ({ type, settings }) => type.role === 'hatch' && settings.item! in RARE_GOODS,
  );
  for (const hatch of hatches) {
    const doorsteps = hatch.outputs.map(({ exit }) => ahead(hatch, exit));
    for (const tile of [hatch, ...doorsteps]) {
      yield* input.perform({ type: 'remove', ...square(tile, 1) });
    }
  }
}

function* spendSeal(input: PacedInput): Script {
  const { state } = input;
  const { id } = STUDIES.all[state.contracts.filled % STUDIES.all.length]!;
  if (sealsOf(state) > 0 && !whyUnaffordable(state, costOfStudy(state, id))) {
    yield* input.perform({ type: 'study', study: id });
  }
}

/** Fishes for the rare good of the contract on offer, and builds for its wonder until it is filled. */
export function* fillContract(planner: GoalPlanner): Script {
  const { state, input } = planner.builder;
  const { index, wonder, rare, perMinute } = contractAt(state.seed, state.contracts.filled);
  const isFilled = (): boolean => state.contracts.filled > index;
  yield* closeRareHatches(input);
  yield* fitSensor(input);
  for (const goal of [{ bias: 'throughput', target: rare, drains: 3 } as const, ...GATE_FEEDS]) {
    yield* planner.require(goal, () => false);
  }
  while (!isFilled() && !planner.isCramped) {
    const more = planner.rateOf(wonder) + MARGIN * perMinute;
    yield* planner.require({ item: wonder, perMinute: more }, () => false);
    if (!state.contracts.samples && !isFilled()) {
      yield* input.perform({ type: 'contract', signed: true });
    }
    const lastTick = state.tick + PATIENCE_TICKS;
    yield* input.waitUntil(() => isFilled() || state.tick > lastTick);
  }
  yield* spendSeal(input);
}

import type { Script } from '../../../../core/bots';
import { LAST_RESEARCH, NODES } from '../../content/research/catalogue';
import type { Branch, ResearchNode } from '../../content/research/node';
import { GATE } from '../../content/tuning';
import { askedAs } from '../../sim/gate/demands';
import { isSeen } from '../../sim/research/proofs';
import { isWaived, nodeIn, nodeStatus } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import { fillContract } from './contracts';
import { GoalPlanner } from './goal-planner';
import { OrderKeeper } from './order-keeper';
import type { PacedInput } from './paced-input';
import { type Goal, PLANS, segmentsOf, WARP } from './plans';

/** Which proofs a bot sets out to finish, and in what order. */
export interface Route {
  /** It also tries each other recipe once. */
  sideProofs: boolean;
  /** It goes on through the paradox research. */
  beyond?: boolean;
  /** After that, it fills this many contracts. */
  contracts?: number;
  /** This land is finished before the other is begun. Otherwise each fills the other's waits. */
  first?: 'forest' | 'barrows';
}

/** The one side proof that pays for itself. */
const HATCH_PROOF = 'K08';
const STALLS_PER_CLEARING = 4;
const PROOFS_AHEAD = 6;
const PATIENCE_TICKS = ticksIn(15 * 60);

function isDone(state: State, id: string): boolean {
  return state.research.done.has(id);
}

function proofsOn({ sideProofs, beyond }: Route): ResearchNode[] {
  return NODES.all.filter(({ id, branch, mainline }) =>
    branch === 'paradox' ? beyond : mainline || sideProofs || id === HATCH_PROOF,
  );
}

function isHeldBack(state: State, { first }: Route, branch: Branch): boolean {
  if (branch === 'paradox') {
    return state.victoryTick === null;
  }
  return (
    (first === 'forest' && branch === 'barrows' && !isDone(state, 'F10')) ||
    (first === 'barrows' && branch === 'forest' && !isDone(state, 'U10'))
  );
}

/** The short campaign asks for plainer goods than the plans name. */
function wanted(state: State, goals: readonly Goal[]): Goal[] {
  return goals.map((goal) =>
    'item' in goal && goal.to ? { ...goal, item: askedAs(state, goal.item) } : goal,
  );
}

/** Nor does it ask to see the other ways with which the gate's proofs end. */
function askedOf({ mode }: State, id: string, goals: readonly Goal[]): Goal[] {
  const unasked = NODES.get(id).proof.stages.slice(nodeIn(mode, id).proof.stages.length);
  return goals.filter(
    (goal) => !unasked.some(({ subject }) => 'item' in goal && goal.recipe === subject),
  );
}

function* achieveAll(planner: GoalPlanner, goals: readonly Goal[], isOver: () => boolean): Script {
  for (const goal of wanted(planner.state, goals)) {
    yield* planner.require(goal, isOver);
  }
}

/** Lines that a loaded game may lack, though the proofs that first called for them are done. */
const RITUAL = [...PLANS['G06']!, ...PLANS['G07']!];

/** None in a campaign, but the sandbox has every proof and no gate. */
function unraisedSegments({ gate }: State): Goal[] {
  return GATE.tiers
    .slice(Math.floor(gate.segments / GATE.segmentsPerTier))
    .flatMap(({ id }) => segmentsOf(id));
}

export function goalsOf(id: string): Goal[] {
  return id === 'G08' || id === LAST_RESEARCH ? [...RITUAL, ...PLANS[id]!] : PLANS[id]!;
}

function* clearMap(input: PacedInput): Script {
  const { x, y, width, height } = input.state.map;
  yield* input.perform({ type: 'remove', x, y, width, height });
}

/** A loaded game that has proved nothing may have spent its first stone on belts to nowhere. */
function* clearFalseStart(input: PacedInput): Script {
  const { research, buildings } = input.state;
  if (research.done.size === 0 && [...buildings.values()].some(({ type }) => !type.fixed)) {
    yield* clearMap(input);
  }
}

/** While a proof runs, builds a part of what the next few will need. Tells whether there was any. */
function* prepareAhead(planner: GoalPlanner, coming: readonly ResearchNode[]): Script<boolean> {
  for (const { id } of coming) {
    for (const goal of wanted(planner.state, askedOf(planner.state, id, PLANS[id]!))) {
      if (yield* planner.prepareFor(goal, () => isDone(planner.state, id))) {
        return true;
      }
    }
  }
  return false;
}

/** Builds for each proof as it opens, then the walker. Returns if nothing has come of it for a long time. */
function* buildUntilStalled(input: PacedInput, route: Route, planner: GoalPlanner): Script {
  const { state } = input;
  const unbuilt = new Set(
    proofsOn(route).filter(({ id }) => !isDone(state, id) && !isWaived(state, id)),
  );
  const nextProof = (): ResearchNode | undefined =>
    [...unbuilt].find(
      ({ id, branch }) => nodeStatus(state, id) !== 'locked' && !isHeldBack(state, route, branch),
    );
  const begun: ResearchNode[] = [];
  const keeper = new OrderKeeper(planner, begun);
  const isDue = (): boolean =>
    nextProof() !== undefined ||
    isWalkerDue() ||
    isContractDue() ||
    keeper.nextGoal() !== undefined;
  const isContractDue = (): boolean =>
    state.contracts.filled < (route.contracts ?? 0) && areProofsFinished(state, route);
  let isWalkerFed = state.victoryTick !== null;
  const isWalkerDue = (): boolean => !isWalkerFed && isDone(state, LAST_RESEARCH);
  while (!planner.isCramped) {
    if (yield* keeper.tend()) {
      continue;
    }
    const proof = nextProof();
    if (proof) {
      unbuilt.delete(proof);
      begun.push(proof);
      yield* buildFor(proof, planner, keeper);
    } else if (isWalkerDue()) {
      isWalkerFed = true;
      yield* achieveAll(planner, [...unraisedSegments(state), ...RITUAL, ...WARP], () => false);
    } else if (isContractDue()) {
      yield* fillContract(planner);
    } else {
      const coming = [...unbuilt].slice(0, PROOFS_AHEAD);
      const hasBuilt = (yield* prepareAhead(planner, coming)) || (yield* keeper.tend(coming));
      if (!hasBuilt && !(yield* waitPatiently(input, isDue))) {
        return;
      }
    }
  }
}

/** Its sequence and its order take turns, so that the far lines of both are soon under way. */
function* buildFor(
  { id, branch }: ResearchNode,
  planner: GoalPlanner,
  keeper: OrderKeeper,
): Script {
  const { input } = planner.builder;
  const isOver = (): boolean => isDone(input.state, id);
  const goals = askedOf(input.state, id, goalsOf(id));
  for (const [index, goal] of goals.entries()) {
    // The lines for its order may have shown the rest of the sequence already.
    const open = input.state.research.open.get(id);
    yield* achieveAll(planner, open && !isSeen(input.state, open) ? [goal] : [], isOver);
    // The last goal is left to fill the time for which the order must be held.
    yield* index === goals.length - 2 ? keeper.tendAll() : keeper.tend();
  }
  // The gate has one set of terms, so the proofs that set them must take turns.
  yield* waitPatiently(input, () => branch !== 'paradox' || isOver() || planner.isCramped);
}

/** False if its patience ran out first. */
function* waitPatiently(input: PacedInput, isReady: () => boolean): Script<boolean> {
  const lastTick = input.state.tick + PATIENCE_TICKS;
  yield* input.waitUntil(() => isReady() || input.state.tick > lastTick);
  return isReady();
}

/** When it stalls, it forgets its old lines and builds what is still wanted somewhere else. Out of room again and again, it starts its factory over. */
export function* playCampaign(input: PacedInput, route: Route): Script {
  yield* clearFalseStart(input);
  for (let stalls = 0; !isRouteFinished(input.state, route); stalls++) {
    const planner = new GoalPlanner(input, { stalls, isCurious: route.sideProofs });
    if (stalls === 0) {
      planner.adoptLines();
    }
    yield* buildUntilStalled(input, route, planner);
    if (planner.isCramped && stalls % STALLS_PER_CLEARING === STALLS_PER_CLEARING - 1) {
      yield* clearMap(input);
    }
  }
}

function areProofsFinished(state: State, route: Route): boolean {
  return (
    state.victoryTick !== null &&
    (!route.beyond || proofsOn(route).every(({ id }) => isDone(state, id)))
  );
}

export function isRouteFinished(state: State, route: Route): boolean {
  return state.contracts.filled >= (route.contracts ?? 0) && areProofsFinished(state, route);
}

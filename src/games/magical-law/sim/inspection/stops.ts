import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Goods } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import type { Order, Proof, ResearchNode, Stage } from '../../content/research/node';
import type { Reason } from '../behaviour';
import { addTo, allLacking } from '../goods/ledger';
import { statusOf } from '../machines/behaviours';
import { goodsIn } from '../machines/hopper';
import { makerOf } from '../planning/limits';
import { madeLastMinute, type Overdraft, overdraftOf, shortfallsOf } from '../research/orders';
import type { ProofProgress, Setback } from '../research/sequence';
import type { Building, ReadonlyState } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import { type Cause, causeOfAll, StallTracer } from './causes';
import { BROUGHT, COULD_SHOW, TIMED } from './sites';
import { isSupplied, supplyOf } from './supply';

/** Why a proof is not going on. `text/proofs.ts` words each. */
export type Stop =
  | { code: 'building'; cause: Cause }
  /** No building could show this stage, or its item comes too early or too late. */
  | { code: 'missing' | 'mistimed'; stage: Stage }
  /** For a rate that fell short, `pace` is what the present try will come to. */
  | { code: 'setback'; setback: Setback; rate?: Stage; pace: number | null }
  | ({ code: 'overdrawn' } & Overdraft)
  /** A standing order falls short. If one of its `makers` is held up, that is the cause. */
  | {
      code: 'short';
      item: string;
      rate: number;
      wanted: number;
      makers: number;
      /** What they would make if they never paused, and the ingredient that most of them wait for. */
      capacity: number;
      lacking: string | undefined;
      cause: Cause | null;
    };

/** A stage that may only be pausing is called stuck after this long. */
const PATIENCE_TICKS = ticksIn(50);

/** A rate is not guessed at from less than this. */
const LEAST_PACED_SECONDS = 5;

/** The newest building is looked at first, as the one that the player most likely meant for it. */
function causeOfStage(state: ReadonlyState, { signal, subject }: Stage): Cause | 'nowhere' | null {
  const tracer = new StallTracer(state);
  const sites = [...state.works]
    .filter((each) => COULD_SHOW[signal](each, subject, state))
    .reverse();
  if (!BROUGHT.includes(signal)) {
    return sites.length > 0 ? causeOfAll(sites, (site) => tracer.whyIdle(site)) : 'nowhere';
  }
  const supplied = sites
    .map((site) => ({ site, supply: supplyOf(state, site, subject, true) }))
    .filter(({ supply }) => isSupplied(supply) || supply.hatches.length > 0);
  return supplied.length > 0
    ? causeOfAll(supplied, ({ site, supply }) => tracer.whyUnsupplied(site, subject, supply))
    : 'nowhere';
}

/** A machine of the right kind with no recipe yet is most likely meant for this one. */
function undecidedMaker(state: ReadonlyState, { signal, subject }: Stage): Stop | null {
  if (signal !== 'made' || !RECIPES.find(subject)) {
    return null;
  }
  const { building } = RECIPES.get(subject);
  const machine = [...state.works].findLast(
    ({ type, recipe }) => type.id === building && type.settings.includes('recipe') && !recipe,
  );
  if (!machine) {
    return null;
  }
  const status = statusOf(state, machine);
  const reason: Reason = status.code === 'set' ? status : { code: 'undecided', recipe: subject };
  return { code: 'building', cause: { at: machine, reason, passing: false } };
}

function stopOfStage(state: ReadonlyState, stage: Stage, isOverdue: boolean): Stop | null {
  const cause = causeOfStage(state, stage);
  if (cause === 'nowhere') {
    return undecidedMaker(state, stage) ?? { code: 'missing', stage };
  }
  return cause && (isOverdue || !cause.passing) ? { code: 'building', cause } : null;
}

/** Any kiln works under the sun, so a tuning is judged at the building that must go on from it. */
function telling({ stages }: Proof, index: number): Stage {
  return stages.find(
    ({ signal }, later) => later >= index && (signal !== 'tuned' || !stages[later + 1]?.samePlace),
  )!;
}

/** What the present try at a rate will come to, if it is one and has run long enough to tell. */
function paceOf(
  state: ReadonlyState,
  { count, withinSeconds }: Stage,
  progress: DeepReadonly<ProofProgress>,
): number | null {
  const seconds = secondsIn(state.tick - progress.sinceTick);
  return count > 1 && withinSeconds && seconds >= LEAST_PACED_SECONDS
    ? Math.round((progress.count * withinSeconds) / seconds)
    : null;
}

export function stopOf(
  state: ReadonlyState,
  { proof, requires }: ResearchNode,
  progress: DeepReadonly<ProofProgress>,
): Stop | null {
  const stage = proof.stages[progress.stage]!;
  const openedTicks = requires.map((id) => state.research.done.get(id) ?? 0);
  const waitedTicks = state.tick - Math.max(progress.sinceTick, ...openedTicks);
  const isOverdue = progress.count === 0 && waitedTicks > PATIENCE_TICKS;
  // A round that lapses is back at its first stage, though a later one is at fault.
  for (const suspect of progress.setback === 'late' ? proof.stages.keys() : [progress.stage]) {
    const stop = stopOfStage(state, telling(proof, suspect), isOverdue);
    if (stop) {
      return stop;
    }
  }
  // A thing that would change at a machine's door can't, while no machine is set to wait for it.
  const next = proof.stages[progress.stage + 1];
  if (stage.signal === 'became' && next?.samePlace && causeOfStage(state, next) === 'nowhere') {
    return stopOfStage(state, next, isOverdue)!;
  }
  const pace = paceOf(state, stage, progress);
  // A setback is old news once the new round is half way home, and quick enough.
  const hasRecovered = pace !== null && pace >= stage.count && 2 * progress.count > stage.count;
  if (progress.setback && !hasRecovered) {
    const rate = proof.stages.find(({ count, withinSeconds }) => count > 1 && withinSeconds);
    return { code: 'setback', setback: progress.setback, rate, pace };
  }
  return isOverdue && TIMED.includes(stage.signal) ? { code: 'mistimed', stage } : null;
}

function capacityOf(state: ReadonlyState, makers: readonly Building[], item: string): number {
  return makers
    .flatMap((building) => makerOf(state, building))
    .reduce((sum, { way, pace }) => sum + pace * way.outputs[item]!, 0);
}

/** Machines that are fed too slowly are at work much of the time, so it goes by what they hold and not by their status. */
function commonestLack(state: ReadonlyState, makers: readonly Building[]): string | undefined {
  const lacks: Goods = {};
  for (const { building } of makers.flatMap((each) => makerOf(state, each))) {
    allLacking(goodsIn(building), building.recipe?.inputs ?? {}).forEach((id) =>
      addTo(lacks, id, 1),
    );
  }
  return Object.keys(lacks).sort((first, second) => lacks[second]! - lacks[first]!)[0];
}

export function stopOfOrder(state: ReadonlyState, order: Order): Stop | null {
  const tracer = new StallTracer(state);
  const stops = shortfallsOf(state, order).map((item) => {
    const makers = [...state.works].filter(
      ({ type, recipe, gives }) =>
        recipe?.outputs[item] || (type.role === 'extractor' && gives?.id === item),
    );
    const causes = makers.flatMap((maker) => tracer.whyIdle(maker) ?? []);
    const cause = causes.find(({ passing }) => !passing) ?? causes[0] ?? null;
    return {
      code: 'short' as const,
      item,
      rate: madeLastMinute(state, item),
      wanted: order.perMinute[item]!,
      makers: makers.length,
      capacity: capacityOf(state, makers, item),
      lacking: commonestLack(state, makers),
      cause,
    };
  });
  const overdraft = overdraftOf(state, order);
  return (
    stops.sort((first, second) => first.rate / first.wanted - second.rate / second.wanted)[0] ??
    (overdraft ? { code: 'overdrawn', ...overdraft } : null)
  );
}

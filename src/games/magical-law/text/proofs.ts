import { BUILDINGS, type Role } from '../content/buildings';
import { ITEMS } from '../content/items';
import { RECIPES } from '../content/recipes';
import { order } from '../content/research/node';
import { ratesOf } from '../sim/goods/charts';
import { firstLacking } from '../sim/goods/ledger';
import { type ProofView, proofView } from '../sim/inspection/proofs';
import { type Stop, stopOfOrder } from '../sim/inspection/stops';
import { type WarpPhase, warpView } from '../sim/inspection/warp';
import { statusOf } from '../sim/machines/behaviours';
import type { Point } from '../sim/map/geometry';
import { type Bottleneck, bottleneckOf, bottleneckOfHeat } from '../sim/planning/bottleneck';
import { type Way, wayCalled, waysTo } from '../sim/planning/ways';
import type { Setback } from '../sim/research/sequence';
import { nodeIn } from '../sim/research/unlocks';
import type { Building, ReadonlyState } from '../sim/state';
import { itemName } from './names';
import { bottleneckText } from './planning';
import { missingText, stageText, timingAdvice } from './stages';
import { causeText } from './status';

const SETBACKS: Record<Setback, string> = {
  late: 'a stage was not met in time',
  mixed: 'two frequencies were mixed',
  overgrown: 'a machine was overgrown',
  rotted: 'something rotted',
  missed: 'a soul had gone before it reached its lantern',
  crumbled: 'something crumbled to dust',
  overheated: 'a machine overheated',
  set: 'a duct set to slag',
  shattered: 'an echo shattered',
  'out-of-step': 'an anchor was dark on the beat',
};

type Shortfall = Extract<Stop, { code: 'short' }>;

export interface StopNotice {
  stopReason: string | null;
  /** The building that the reason speaks of, if it speaks of one. */
  stoppedAt: Point | null;
  /** The recipe or deposit that nothing is at work on. */
  unbuilt?: Way | undefined;
}

const LATELY_SECONDS = 15;
const CLEAR_RISE = 1.1;

/** A rate counts a whole minute, so for that long a line that has just been mended still falls short. */
function isCatchingUp(
  state: ReadonlyState,
  { item, rate, wanted, capacity, cause }: Shortfall,
): boolean {
  if (capacity < wanted || (cause && !cause.passing)) {
    return false;
  }
  const [lately = 0] = ratesOf(state, item, LATELY_SECONDS);
  // One item more or less in so short a time is only the beat of the batches.
  const isRising = lately - rate > 60 / LATELY_SECONDS;
  return isRising && lately >= Math.min(wanted, CLEAR_RISE * rate);
}

function unbuiltWay(stop: Stop | null): Way | undefined {
  if (stop?.code === 'short') {
    return stop.makers === 0 ? waysTo(stop.item)[0] : undefined;
  }
  return stop?.code === 'missing' && stop.stage.signal === 'made'
    ? wayCalled(stop.stage.subject)
    : undefined;
}

/** A machine of the right kind that has stopped on another recipe was most likely meant for this one. */
function missetMaker(state: ReadonlyState, way: Way | undefined): Building | undefined {
  const recipe = way && RECIPES.find(way.id);
  return [...state.works].findLast(
    (each) =>
      each.type.id === recipe?.building &&
      !each.type.circlePart &&
      statusOf(state, each).kind === 'stopped',
  );
}

/** Where the machines would do and none has done more than rest its soil, the fault lies somewhere up their belts. */
function bottleneckBehind(state: ReadonlyState, stop: Stop | null): Bottleneck | null {
  if (stop?.code !== 'short') {
    return null;
  }
  const { item, lacking, capacity, wanted, cause } = stop;
  const makers = [...state.works].filter(({ recipe }) => recipe?.outputs[item]);
  if (cause?.reason.code === 'too-cold') {
    return bottleneckOfHeat(state, makers);
  }
  const isSupply = capacity >= wanted && (!cause || cause.reason.code === 'resting');
  return lacking && isSupply ? bottleneckOf(state, makers, lacking) : null;
}

function paceAdvice({ wanted, makers, capacity, lacking }: Shortfall): string {
  const most = `${makers > 1 ? 'What you have' : 'The one that you have'} can make ${Math.floor(capacity)}`;
  if (capacity < wanted) {
    return `${most} at most, so it takes more machines.`;
  }
  return lacking
    ? `${most}, but runs short of ${itemName(lacking)}.`
    : `${most}, and the rate counts a whole minute. If it stays low, Survey will say why.`;
}

function shortfallText(state: ReadonlyState, stop: Shortfall): string {
  const { item, rate, wanted, makers, cause } = stop;
  if (makers === 0) {
    return `Nothing is set to make ${itemName(item)}, and the order is for ${wanted} a minute.`;
  }
  const advice = cause ? causeText(state, cause) : paceAdvice(stop);
  return `${ITEMS.get(item).name}: ${rate} a minute, of ${wanted}. ${advice}`;
}

function stopText(state: ReadonlyState, stop: Stop): string {
  switch (stop.code) {
    case 'building':
      return causeText(state, stop.cause);
    case 'short':
      return shortfallText(state, stop);
    case 'overdrawn':
      return `The stock of ${itemName(stop.item)} is running down: ${stop.used} a minute are used, and ${stop.made} made. An order can’t be met out of a hoard, so make more.`;
    case 'missing':
      return missingText(state, stop.stage);
    case 'mistimed':
      return timingAdvice(state, stop.stage);
    case 'setback': {
      const { setback, rate, pace } = stop;
      if (setback !== 'late' || !rate) {
        return `This round began again: ${SETBACKS[setback]}.`;
      }
      const measure = pace === null ? '' : ` The pace now is about ${pace}.`;
      return `This round began again: it was too slow for ${rate.count} in ${rate.withinSeconds} seconds.${measure}`;
    }
  }
}

/** What the stock can't pay for yet looks built at a glance, so a goal that has stopped speaks of it. */
function unpaidText(state: ReadonlyState, role?: Role): string | null {
  for (const ghost of state.ghosts.values()) {
    const { name, cost, role: own } = BUILDINGS.get(ghost.type);
    const lacking = firstLacking(state.stock, cost);
    if (lacking && own === (role ?? own)) {
      return `${name} waits to be paid for: it takes ${cost[lacking]} ${itemName(lacking)}, and the Keep has ${state.stock[lacking] ?? 0}. Belt some to the Keep, or to an outpost.`;
    }
  }
  return null;
}

function noticeOf(state: ReadonlyState, stop: Stop | null): StopNotice {
  if (stop?.code === 'short' && isCatchingUp(state, stop)) {
    return {
      stopReason: `${ITEMS.get(stop.item).name} is climbing: ${stop.rate} a minute, of ${stop.wanted}. A rate counts a whole minute, so give it time.`,
      stoppedAt: null,
    };
  }
  const cause = stop && 'cause' in stop ? stop.cause : null;
  const unbuilt = unbuiltWay(stop);
  const bottleneck = bottleneckBehind(state, stop);
  const hoard = stop?.code === 'overdrawn' ? stop.hoard : undefined;
  const at = hoard ?? (bottleneck ?? cause)?.at ?? missetMaker(state, unbuilt);
  const isResting = stop?.code === 'short' && cause?.reason.code === 'resting';
  const told = isResting && bottleneck ? { ...stop, cause: null } : stop;
  return {
    stopReason:
      told &&
      [stopText(state, told), bottleneck && bottleneckText(bottleneck), unpaidText(state)]
        .filter(Boolean)
        .join(' '),
    stoppedAt: at ? { x: at.x, y: at.y } : null,
    unbuilt,
  };
}

export interface ProofDescription extends Omit<ProofView, 'stop'>, StopNotice {
  stages: (ProofView['stages'][number] & { text: string })[];
  /** The good whose stock is running down, and how many are used a minute. */
  overdrawn?: { item: string; used: number };
}

export function describeProof(state: ReadonlyState, id: string): ProofDescription {
  const { stop, ...view } = proofView(state, id);
  const { stages } = nodeIn(state.mode, id).proof;
  return {
    ...view,
    ...noticeOf(state, stop),
    ...(stop?.code === 'overdrawn' && { overdrawn: { item: stop.item, used: stop.used } }),
    stages: view.stages.map((each, index) => ({
      ...each,
      text: stageText(stages[index]!, stages[index + 1]),
    })),
  };
}

/** Why a good is being made too slowly, as for a standing order. */
export function describeShortfall(
  state: ReadonlyState,
  item: string,
  perMinute: number,
): StopNotice {
  const stop = stopOfOrder(state, order({ [item]: perMinute }));
  return noticeOf(state, stop?.code === 'short' ? stop : null);
}

export function describeWarp(state: ReadonlyState): StopNotice & { phase: WarpPhase } {
  const { phase, stop } = warpView(state);
  return phase === 'unbuilt'
    ? { phase, stopReason: unpaidText(state, 'cradle'), stoppedAt: null }
    : { phase, ...noticeOf(state, stop) };
}

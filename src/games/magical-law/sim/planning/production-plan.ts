import { solve } from 'yalps';
import { type Goods, ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { CROPS } from '../../content/recipes';
import type { Frequency } from '../../content/runes';
import { HEAT, SOIL } from '../../content/tuning';
import { addAll } from '../goods/ledger';
import { factorFor } from '../research/unlocks';
import type { ReadonlyState } from '../state';
import { batchOf, beltPerMinute } from './batches';
import { recipeOf, type Way, waysTo, yieldOf } from './ways';

/** In place of a way: the item comes from outside the plan. */
export const BROUGHT_IN = 'brought-in';
/** Bringing in what could be made is a last resort, for a loop that can't feed itself. */
const SHORTFALL_COST = 1e5;
const NEGLIGIBLE = 1e-6;

export interface PlanStep {
  way: Way;
  /** The item that it is in the plan for. */
  item: string;
  land: LandId;
  perMinute: number;
  /** Its ingredients, and what else it gives, by the minute. */
  takes: Goods;
  leaves: Goods;
  /** Working without a pause. */
  machines: number;
  /** Whole machines, with their twins in the Mirror. */
  toBuild: number;
  /** First-tier belts, to carry off all that it gives. */
  belts: number;
  manaPerSecond: Partial<Record<Frequency, number>>;
  soilPerSecond: number;
  /** The plots that give that soil back by rest alone. */
  plots: number;
  /** What must be dug in instead, when each machine has a plot to itself. */
  compostPerMinute: number;
  soulsPerMinute: number;
  heatPerSecond: number;
  /** What it takes from the machines beside it. */
  warmthPerSecond: number;
  /** Against each machine. */
  vents: number;
}

export interface ProductionPlan {
  /** From the ground up. */
  steps: PlanStep[];
  /** Items a minute. */
  broughtIn: Goods;
  byProducts: Goods;
}

export function wholeUp(value: number): number {
  return Math.max(0, Math.ceil(value - NEGLIGIBLE));
}

/** The chosen way to each item that goes into these, ingredients first. */
function chainTo(targets: string[], chosen: Record<string, string>): Map<string, Way | undefined> {
  const seen = new Set<string>();
  const chain = new Map<string, Way | undefined>();
  const trace = (item: string): void => {
    if (!seen.has(item)) {
      seen.add(item);
      const ways = chosen[item] === BROUGHT_IN && !targets.includes(item) ? [] : waysTo(item);
      const way = ways.find(({ id }) => id === chosen[item]) ?? ways[0];
      Object.keys(way?.inputs ?? {}).forEach(trace);
      chain.set(item, way);
      if (way && recipeOf(way)?.crop) {
        CROPS.forEach(({ id }) => trace(id));
      }
    }
  };
  targets.forEach(trace);
  return chain;
}

/** A crop uses up its plot's turn and gives the next crop one, as if turns were goods. */
function turnsOf({ id }: Way): Goods {
  const index = CROPS.findIndex((crop) => crop.id === id);
  return index < 0 ? {} : { [`turn ${index}`]: -1, [`turn ${(index + 1) % CROPS.length}`]: 1 };
}

/** A second count of goods, from which nothing that uses them is taken. */
function tallyOf(goods: Goods): Goods {
  return Object.fromEntries(Object.entries(goods).map(([item, count]) => [`made ${item}`, count]));
}

function stepFor(state: ReadonlyState, item: string, way: Way, batchesPerMinute: number): PlanStep {
  const land = way.lands[0]!;
  const batch = batchOf(state, way, land);
  const outputs = yieldOf(way, land, state);
  const perSecond = batchesPerMinute / 60;
  const machines = way.building ? perSecond * batch.seconds : 0;
  const working = wholeUp(machines) * (recipeOf(way)?.parted ? 2 : 1);
  const solids = Object.entries(outputs).filter(([id]) => !ITEMS.get(id).fluid);
  const [soil, heat] = [perSecond * batch.soil, perSecond * batch.heat];
  const rest = SOIL.restPerSecond * factorFor(state, 'soil-rest');
  const richness = SOIL.fertilisers['compost']! * factorFor(state, 'fertiliser');
  const venting = HEAT.ventPerSecond * factorFor(state, 'vent');
  const [takes, gives]: [Goods, Goods] = [{}, {}];
  addAll(takes, way.inputs, batchesPerMinute);
  addAll(gives, outputs, batchesPerMinute);
  const { [item]: perMinute, ...leaves } = gives;
  return {
    way,
    item,
    land,
    perMinute: perMinute!,
    takes,
    leaves,
    machines,
    toBuild: land === 'mirror' && way.kind === 'recipe' ? working + (working % 2) : working,
    belts:
      (batchesPerMinute * solids.reduce((sum, [, count]) => sum + count, 0)) / beltPerMinute(1),
    manaPerSecond: Object.fromEntries(
      way.frequencies.map((each) => [each, perSecond * batch.mana]),
    ),
    soilPerSecond: soil,
    plots: soil / rest,
    compostPerMinute: (60 * Math.max(0, soil - working * rest)) / richness,
    soulsPerMinute: batchesPerMinute * batch.souls,
    heatPerSecond: heat,
    warmthPerSecond: perSecond * batch.warmth,
    vents: heat > 0 ? wholeUp((heat / working - HEAT.airPerSecond) / venting) : 0,
  };
}

/** What it takes to have an item to spare at a rate. `chosen` gives the way to use for an item. */
export function planProduction(
  state: ReadonlyState,
  target: string,
  perMinute: number,
  chosen: Record<string, string> = {},
): ProductionPlan {
  return plan(state, { spare: { [target]: perMinute }, made: {} }, chosen);
}

/** A standing order counts all that is made, so one of its goods may go on into another. */
export function planOrder(
  state: ReadonlyState,
  perMinute: Goods,
  chosen: Record<string, string> = {},
): ProductionPlan {
  return plan(state, { spare: {}, made: perMinute }, chosen);
}

/** Loops and by-products make this a linear programme, and not just a walk down a tree. */
function plan(
  state: ReadonlyState,
  { spare, made }: { spare: Goods; made: Goods },
  chosen: Record<string, string>,
): ProductionPlan {
  const chain = chainTo(Object.keys({ ...spare, ...made }), chosen);
  const variables = new Map<Way | string, Goods>();
  const items = [...chain.keys()];
  for (const [item, way] of chain) {
    // A loop is topped up at its rawest item.
    const lateness = 1 + items.indexOf(item);
    variables.set(item, { [item]: 1, cost: way ? SHORTFALL_COST * lateness * lateness : 1 });
    if (way) {
      const outputs = yieldOf(way, way.lands[0]!, state);
      const net: Goods = { ...outputs, ...tallyOf(outputs), ...turnsOf(way), cost: way.seconds };
      addAll(net, way.inputs, -1);
      variables.set(way, net);
    }
  }
  const least = { ...spare, ...tallyOf(made) };
  const turns = CROPS.map((_, index) => `turn ${index}`);
  const solution = solve({
    direction: 'minimize',
    objective: 'cost',
    constraints: [...new Set([...items, ...turns, ...Object.keys(least)])].map(
      (key) => [key, { min: least[key] ?? 0 }] as const,
    ),
    variables,
  });
  const rates = new Map(solution.variables);
  const net: Goods = {};
  addAll(net, spare, -1);
  const steps: PlanStep[] = [];
  for (const [item, way] of chain) {
    const batches = way && rates.get(way);
    if (way && batches && !steps.some((step) => step.way === way)) {
      steps.push(stepFor(state, item, way, batches));
      addAll(net, yieldOf(way, way.lands[0]!, state), batches);
      addAll(net, way.inputs, -batches);
    }
  }
  const byProducts = Object.entries(surplusOf(net, 1)).filter(([item]) => !(item in made));
  return { steps, broughtIn: surplusOf(net, -1), byProducts: Object.fromEntries(byProducts) };
}

/** Souls a minute: those that a plan burns, and those that its own bodies let go as they wither. */
export function soulsOf(
  state: ReadonlyState,
  steps: readonly PlanStep[],
): { burnt: number; given: number } {
  const withering = steps.filter(
    ({ way, item }) => way.kind === 'time' && ITEMS.get(item).tags.includes('soul'),
  );
  return {
    burnt: steps.reduce((sum, step) => sum + step.soulsPerMinute, 0),
    given: withering.reduce((sum, step) => sum + step.perMinute, 0) * factorFor(state, 'souls'),
  };
}

/** The items of which a balance has some over, or with a `sign` of -1 some lacking. */
export function surplusOf(net: Goods, sign: 1 | -1): Goods {
  const signed = Object.entries(net).map(([item, rate]) => [item, sign * rate] as const);
  return Object.fromEntries(signed.filter(([, rate]) => rate > 1e3 * NEGLIGIBLE));
}

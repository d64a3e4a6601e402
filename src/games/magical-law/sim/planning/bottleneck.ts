import { ITEMS } from '../../content/items';
import { MACHINES } from '../../content/tuning';
import { allLacking } from '../goods/ledger';
import { StallTracer } from '../inspection/causes';
import { supplyOf } from '../inspection/supply';
import { isDuct } from '../laws/ember/ducts';
import { hearthMatesOf } from '../laws/ember/law';
import { soilAt } from '../laws/forest/law';
import { statusOf } from '../machines/behaviours';
import { goodsIn } from '../machines/hopper';
import type { Building, ReadonlyState } from '../state';
import { makerOf } from './limits';

/** A plot with less than this share of its soil is living from hand to mouth. */
const SPENT_SOIL = 0.08;

/** The farthest link up a chain that gives too little, and why. */
export interface Bottleneck {
  at: Building;
  /** What that link was wanted for, or the `stray` that blocks it. */
  item: string;
  /** With `pace` it works without a pause, and with `enough` that would do. With `carriage` its goods are not taken away. */
  kind: 'stray' | 'stock' | 'soil' | 'souls' | 'mana' | 'heat' | 'carriage' | 'pace' | 'enough';
  givers: number;
  /** Items a minute, if the givers never paused. */
  most: number;
}

function giversTo(state: ReadonlyState, taker: Building, item: string): Building[] {
  const pourers = taker.networks
    .filter(isDuct)
    .flatMap(({ users }) => users)
    .filter(({ recipe }) => recipe?.outputs[item]);
  return [...pourers, ...supplyOf(state, taker, item).givers].filter((each) => each !== taker);
}

/** Ripening changes a good's name on the way, so a giver with no such output is counted by its first. */
function paceOf(state: ReadonlyState, giver: Building, item: string): number {
  if (giver.type.role === 'hatch') {
    return 60 / MACHINES.hatchSeconds;
  }
  return [makerOf(state, giver)]
    .flat()
    .reduce((sum, { pace, yields }) => sum + pace * (yields[item] ?? Object.values(yields)[0]!), 0);
}

/** What these would use in a minute, if they never paused. */
function appetiteOf(state: ReadonlyState, takers: readonly Building[], item: string): number {
  return takers
    .flatMap((taker) => makerOf(state, taker))
    .reduce((sum, { pace, way }) => sum + pace * (way.inputs[item] ?? 0), 0);
}

function wantOf(state: ReadonlyState, giver: Building): Bottleneck['kind'] | undefined {
  const { code } = statusOf(state, giver);
  if (giver.type.role === 'hatch') {
    return (state.stock[giver.settings.item!] ?? 0) <= 1 ? 'stock' : undefined;
  }
  if (giver.land === 'forest' && giver.recipe && soilAt(state, giver.x, giver.y) < SPENT_SOIL) {
    return 'soil';
  }
  const wants = { 'no-souls': 'souls', slow: 'mana', overheated: 'heat' } as const;
  return code in wants ? wants[code as keyof typeof wants] : undefined;
}

/** A queue that creeps along leaves a gap at its tail now and then, so nearly full will do. */
function isBackedUp({ outputs }: Building): boolean {
  const belts = outputs.filter(({ isLink }) => !isLink);
  // One item nearly fills a belt of one tile, and is only passing.
  return (
    belts.length > 0 && belts.every(({ count, capacity }) => count > 1 && count >= capacity - 1)
  );
}

/** One wrong thing in the last splitter of a row starves one machine, while the belt behind it still moves. */
function strayBefore(
  state: ReadonlyState,
  takers: readonly Building[],
): { at: Building; item: string } | undefined {
  const tracer = new StallTracer(state);
  return takers
    .flatMap(({ inputs }) => inputs)
    .flatMap(({ isLink, source }) => (isLink && tracer.whyIdle(source!)) || [])
    .flatMap(({ at, reason }) => (reason.code === 'unwanted' ? { at, item: reason.item } : []))[0];
}

function lacksOf(machine: Building): string[] {
  return allLacking(goodsIn(machine), machine.recipe?.inputs ?? {});
}

/** Follows a shortage of `item` at the `takers` upstream, for as long as most of its givers are short too. */
export function bottleneckOf(
  state: ReadonlyState,
  takers: readonly Building[],
  item: string,
  passed = new Set(takers),
): Bottleneck | null {
  const short = takers.filter((taker) => lacksOf(taker).includes(item));
  const givers = [...new Set(short.flatMap((taker) => giversTo(state, taker, item)))].filter(
    (giver) => !passed.has(giver),
  );
  const found = (at: Building, kind: Bottleneck['kind']): Bottleneck => ({
    at,
    item,
    kind,
    givers: givers.length,
    most: givers.reduce((sum, giver) => sum + paceOf(state, giver, item), 0),
  });
  const stray = strayBefore(state, short);
  if (stray) {
    return { ...found(stray.at, 'stray'), item: stray.item };
  }
  const wanting = givers.find((giver) => wantOf(state, giver));
  if (wanting || givers.length === 0) {
    return wanting ? found(wanting, wantOf(state, wanting)!) : null;
  }
  const lacks = givers.flatMap(lacksOf);
  const next = lacks.find((id) => 2 * lacks.filter((each) => each === id).length > givers.length);
  const farther = next && bottleneckOf(state, givers, next, new Set([...passed, ...givers]));
  const heldUp = givers.find(isBackedUp);
  const paced = found(givers[0]!, 'pace');
  const isShared = givers.some(({ outputs }) => outputs.length > 1);
  const kind = !isShared && paced.most >= appetiteOf(state, takers, item) ? 'enough' : 'pace';
  return farther || (heldUp ? found(heldUp, 'carriage') : { ...paced, kind });
}

/** An oven is cold because the machines beside it pause, so it is their supply that is followed. */
export function bottleneckOfHeat(
  state: ReadonlyState,
  ovens: readonly Building[],
): Bottleneck | null {
  const hosts = ovens.flatMap(hearthMatesOf);
  const lacking = hosts.flatMap(lacksOf).find((id) => !ITEMS.get(id).fluid);
  return lacking ? bottleneckOf(state, hosts, lacking) : null;
}

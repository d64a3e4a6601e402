import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { arrivalsOn } from '../../sim/belts/arrivals';
import { isCarrier } from '../../sim/belts/track';
import { walkerGoods } from '../../sim/gate/demands';
import type { Point } from '../../sim/map/geometry';
import { keepOf } from '../../sim/map/grid';
import { buildingAt, isUnlocked } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { buildingName, itemName } from '../../text/names';
import { shortfall } from './cautions';
import { ghostOf, type Plan } from './ghost';
import { journeyOf } from './journey';
import { routeLine } from './route';
import { findWay } from './way-finding';

/* A hatch stands on the Keep, and what it feeds may be a land away. So it is built from that end, with its belt. */

const MOST_OFFERED = 4;

function ingredientsOf(state: ReadonlyState, { type, recipe }: Building): string[] {
  return type.role === 'cradle'
    ? Object.keys(walkerGoods(state))
    : Object.keys(recipe?.inputs ?? {});
}

/** The ingredients that nothing brings to these machines and the stock has, the most plentiful first. */
function stockedLacks(state: ReadonlyState, machines: readonly Building[]): string[] {
  const lacks = machines.flatMap((machine) => {
    const wanted = ingredientsOf(state, machine).filter((item) => state.stock[item]);
    const twins = machine.land === 'mirror' && !machine.recipe?.parted ? machine.neighbours : [];
    const brought = [machine, ...twins]
      .flatMap(({ inputs }) => inputs)
      .flatMap((track) => (wanted.length > 0 ? arrivalsOn(state, track) : []));
    return wanted.filter((id) => !brought.some(({ item }) => item.id === id));
  });
  return [...new Set(lacks)].sort((first, second) => state.stock[second]! - state.stock[first]!);
}

/** What a hatch could be for, among the machines that are in sight. */
export function goodsForHatch(state: ReadonlyState, inSight: readonly Building[]): string[] {
  return stockedLacks(state, inSight).slice(0, MOST_OFFERED);
}

/** A machine itself, or those that a belt or a fitting leads to. */
function fedBy(start: Building): Building[] {
  const reached = new Set([start]);
  for (const each of reached) {
    const onward = each.track ? [each.track] : isCarrier(each) ? each.outputs : [];
    onward.forEach(({ target }) => target && reached.add(target));
  }
  return [...reached];
}

function refused(note: string): Plan {
  return { ghosts: [], selection: null, note, troubled: true };
}

/** Null unless the tile holds something that a hatch could feed. */
export function hatchLinePlan(state: ReadonlyState, to: Point, chosen?: string): Plan | null {
  const target = buildingAt(state, to.x, to.y);
  const keep = keepOf(state);
  if (!keep || !target?.type.takesGoods || target.type.role === 'store') {
    return null;
  }
  const fed = fedBy(target);
  const item = chosen ?? stockedLacks(state, fed)[0];
  if (item === undefined) {
    return fed.some((each) => ingredientsOf(state, each).length > 0)
      ? { ...refused('It lacks nothing that the stock has.'), troubled: false }
      : refused('Choose a machine that has a recipe, or a belt that leads to one.');
  }
  // The first goods take a second a tile by plain belt, which across a land is minutes of waiting.
  const swift =
    isUnlocked(state, 'buildings', 'swift-belt') && haulPlan(state, keep, to, item, 'swift-belt');
  return swift && !swift.troubled && !shortfall(state, swift.ghosts)
    ? swift
    : haulPlan(state, keep, to, item, 'belt');
}

function haulPlan(
  state: ReadonlyState,
  keep: Building,
  to: Point,
  item: string,
  belt: string,
): Plan {
  const type = BUILDINGS.get(belt);
  const way = findWay(state, { type, from: keep, to, acrossFirst: true, hatched: true });
  const [door, ...belts] = way ? routeLine(state, way) : [];
  const hatch =
    door && ghostOf(state, { ...door.placement, type: 'hatch', direction: 0, settings: { item } });
  if (!hatch || belts.some(({ refusal }) => refusal)) {
    return refused('No clear way leads there from the Keep. One end may be hemmed in.');
  }
  if (hatch.refusal) {
    return refused(hatch.refusal);
  }
  const ghosts = [hatch, ...belts];
  const journey = journeyOf(state, type.id, [ITEMS.get(item)], belts);
  const note =
    shortfall(state, ghosts) ??
    `A hatch of ${itemName(item)} on the Keep, and ${buildingName(belt)}: ${journey.note}`;
  return { ghosts, selection: null, ...journey, note, troubled: false };
}

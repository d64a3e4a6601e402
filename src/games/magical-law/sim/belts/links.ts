import { ITEM_BY_CODE } from '../../content/items';
import { HANDOVER_TICKS } from '../../content/tuning';
import type { Direction } from '../commands';
import { refund } from '../goods/ledger';
import { behaviourOf } from '../machines/behaviours';
import { ahead, opposite, type Point, rimOf } from '../map/geometry';
import { buildingAt, byCell, footprint } from '../map/grid';
import type { Building, ReadonlyState, State, Track } from '../state';
import { beltsLeaving, buildingBehind, feedersOf, isBelt, tappedBy } from './layout';
import { TILE_UNITS } from './line';
import { orient, type Site } from './orientation';
import { PlacedLine } from './track';

/** A link is half a tile long, so that it holds one item. */
const LINK_TILES = 0.5;
const LINK_SPEED = (LINK_TILES * TILE_UNITS) / HANDOVER_TICKS;

function dealsByTouch({ type, settings }: Building): boolean {
  return (type.takesGoods || type.givesGoods) && type.role !== 'belt' && !settings.sealed;
}

/** What a building could hand goods to or take them from, and on which side. */
function contactsOf(state: ReadonlyState, building: Building): [Building, Direction][] {
  const contacts: [Building, Direction][] = [];
  for (const { x, y, outward } of dealsByTouch(building) ? rimOf(footprint(building)) : []) {
    const other = buildingAt(state, x, y);
    if (
      other &&
      dealsByTouch(other) &&
      (building.type.passesOn || other.type.passesOn) &&
      (building.land ?? other.land)
    ) {
      contacts.push([other, outward]);
    }
  }
  return contacts;
}

/** The belts that lead away from a building: those that it alone feeds, and those that others join at once. */
function exitsOf(
  state: ReadonlyState,
  building: Building,
): { own: Building[]; joined: Building[] } {
  const belts = building.type.givesGoods ? beltsLeaving(state, building) : [];
  const own = belts.filter((belt) => feedersOf(state, belt).length === 0);
  // A machine that has a belt of its own leaves alone one that merely turns away from it.
  const shares = building.type.passesOn || own.length === 0;
  const joined = belts.filter((belt) => shares && !belt.settings.sealed && tappedBy(state, belt));
  return { own, joined };
}

function handoversTo(belts: readonly Building[]): [Building, Direction][] {
  return belts.map((belt) => [belt, belt.direction]);
}

/** All that touches this building through fittings, each with what it hands goods to. */
function planCluster(
  state: ReadonlyState,
  start: Building,
): Map<Building, [Building, Direction][]> {
  const contacts = new Map([[start, contactsOf(state, start)]]);
  // Most buildings stand apart, and have no way to settle.
  if (contacts.get(start)!.length === 0) {
    return new Map([[start, handoversTo(exitsOf(state, start).joined)]]);
  }
  for (const sides of contacts.values()) {
    for (const [other] of sides) {
      if (!contacts.has(other)) {
        contacts.set(other, contactsOf(state, other));
      }
    }
  }
  const members = [...contacts.keys()].sort(byCell).map((building) => {
    const { own, joined } = exitsOf(state, building);
    const site: Site = {
      type: building.type,
      direction: building.direction,
      hasBeltIn: feedersOf(state, building).length > 0,
      hasBeltOut: own.length + joined.length > 0,
      sides: new Map(),
      givesTo: new Set(),
    };
    return { building, site, joined };
  });
  const sites = new Map(members.map(({ building, site }) => [building, site]));
  for (const { building, site } of members) {
    contacts.get(building)!.forEach(([other, side]) => site.sides.set(sites.get(other)!, side));
  }
  orient([...sites.values()]);
  return new Map(
    members.map(({ building, site, joined }) => [
      building,
      [
        ...handoversTo(joined),
        ...contacts.get(building)!.filter(([other]) => site.givesTo.has(sites.get(other)!)),
      ],
    ]),
  );
}

function createLink(source: Building, target: Building, side: Direction): Track {
  return new PlacedLine(LINK_TILES, LINK_SPEED, {
    source,
    target,
    land: (source.land ?? target.land)!,
    belts: [],
    exit: side,
    entry: side,
    appetite: behaviourOf(target).appetite ?? null,
  });
}

/** Sends what a link holds to the stock. */
export function clearLink(state: State, link: Track): void {
  while (link.count > 0) {
    refund(state, ITEM_BY_CODE[link.itemAt(0)]!);
    link.pop(state.tick);
  }
}

function setLinks(
  state: State,
  giver: Building,
  wanted: readonly [Building, Direction][],
  changed: Set<Building>,
): void {
  const before = giver.links;
  if (before.length + wanted.length === 0) {
    return;
  }
  giver.links = wanted.map(
    ([taker, side]) =>
      before.find(({ target }) => target === taker) ?? createLink(giver, taker, side),
  );
  const dropped = before.filter((link) => !giver.links.includes(link));
  dropped.forEach((link) => clearLink(state, link));
  for (const { target } of [...dropped, ...giver.links.filter((link) => !before.includes(link))]) {
    changed.add(giver).add(target!);
  }
}

/** Works out the links of these buildings and of all that they touch, and adds to them each whose links changed. */
export function relink(state: State, changed: Set<Building>): void {
  const done = new Set<Building>();
  // A belt may have begun or ceased to be a way out of what stands behind it.
  const starts = [...changed].map((each) => (isBelt(each) ? buildingBehind(state, each) : each));
  for (const start of starts) {
    if (!start || isBelt(start) || done.has(start)) {
      continue;
    }
    const stands = state.grid[start.cell] === start;
    for (const [giver, wanted] of stands ? planCluster(state, start) : new Map([[start, []]])) {
      done.add(giver);
      setLinks(state, giver, wanted, changed);
    }
  }
}

/** Whether sealing a building could make any difference. */
export function touchesAnything(state: ReadonlyState, building: Building): boolean {
  return isBelt(building)
    ? tappedBy(state, building) !== null
    : contactsOf(state, building).length > 0;
}

/** Goods leave the tile at x, y across its edge in this direction. */
export interface Handover extends Point {
  direction: Direction;
}

export function handovers(building: Building): Handover[] {
  return building.links.map(({ target, exit: direction }) => ({
    ...(building.type.size === 1
      ? { x: building.x, y: building.y }
      : ahead(target!, opposite(direction))),
    direction,
  }));
}

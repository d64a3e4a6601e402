import type { BuildingType } from '../../content/buildings';
import type { Direction } from '../commands';

/*
 * Most fittings have no front, so the way that goods go between buildings that touch is worked out
 * from the layout: away from where goods come in, and toward a way out.
 */

/** A building among those that touch one another, as far as this needs to know it. */
export interface Site {
  type: BuildingType;
  direction: Direction;
  hasBeltIn: boolean;
  hasBeltOut: boolean;
  /** What it touches, and on which side. One of each such pair is a fitting. */
  sides: Map<Site, Direction>;
  /** The answer: those that it hands goods to. */
  givesTo: Set<Site>;
}

const isFitting = ({ type }: Site): boolean => type.passesOn;
const isMerger = ({ type }: Site): boolean => type.role === 'merger';
const isOnLine = (site: Site): boolean => site.hasBeltIn && site.hasBeltOut;
const around = (site: Site): Site[] => [...site.sides.keys()];
const isGivenTo = (site: Site): boolean => around(site).some(({ givesTo }) => givesTo.has(site));

/** Goods enter the fittings here, from a belt or from what makes them. */
function isFed(site: Site): boolean {
  return site.hasBeltIn || around(site).some((each) => !isFitting(each) && each.givesTo.has(site));
}

function faces(site: Site, other: Site): boolean {
  return site.type.rotatable && site.sides.get(other) === site.direction;
}

function mayGive(giver: Site, taker: Site): boolean {
  if (!giver.type.givesGoods || !taker.type.takesGoods || faces(taker, giver)) {
    return false;
  }
  // Two lines that each run on belts of their own stay apart, unless one points at the other.
  const isApart = isFitting(giver)
    ? isFitting(taker) && isOnLine(giver) && isOnLine(taker)
    : giver.hasBeltOut && taker.hasBeltIn;
  return faces(giver, taker) || (!isMerger(giver) && !isApart);
}

/** What could go no other way: out of a front, into a merger, out of an extractor. */
function linkPlainCases(sites: readonly Site[]): void {
  for (const giver of sites) {
    for (const taker of around(giver)) {
      const isPlain =
        faces(giver, taker) || isMerger(taker) || !giver.type.takesGoods || !taker.type.givesGoods;
      if (isPlain && mayGive(giver, taker)) {
        giver.givesTo.add(taker);
      }
    }
  }
}

/** Goods spread outward from the fittings that are fed. Splitters that are equally far along share both ways. */
function spread(roots: readonly Site[], reached: Set<Site>): void {
  const depths = new Map(roots.map((root) => [root, 0]));
  for (const [giver, depth] of depths) {
    reached.add(giver);
    for (const taker of around(giver).filter((each) => mayGive(giver, each))) {
      if (isFitting(taker) && !reached.has(taker) && !depths.has(taker)) {
        depths.set(taker, depth + 1);
      }
      const arePeers =
        depths.get(taker) === depth && [giver, taker].every(({ type }) => type.role === 'splitter');
      if (isFitting(taker) ? arePeers || depths.get(taker)! > depth : !taker.givesTo.has(giver)) {
        giver.givesTo.add(taker);
      }
    }
  }
}

function groupOf(start: Site, belongs: (site: Site) => boolean): Site[] {
  const group = new Set([start]);
  for (const member of group) {
    around(member)
      .filter(belongs)
      .forEach((each) => group.add(each));
  }
  return [...group];
}

/** The lower, the likelier that a fitting beside this machine is meant to empty it. */
function reluctanceOf(machine: Site): number {
  const hasExit = machine.hasBeltOut || machine.givesTo.size > 0;
  return (hasExit ? 4 : 0) + (machine.hasBeltIn || isGivenTo(machine) ? 0 : 2);
}

/** How a group of fittings that nothing feeds would be fed by the machines beside it. The lowest rank goes first. */
function feedingOf(group: readonly Site[]): { rank: number; pairs: [Site, Site][] } {
  const pairs = group.flatMap((fitting) =>
    around(fitting)
      .filter((each) => !isFitting(each))
      .map((each): [Site, Site] => [each, fitting]),
  );
  const possible = pairs.filter(
    ([machine, fitting]) => mayGive(machine, fitting) && !fitting.givesTo.has(machine),
  );
  const least = Math.min(...possible.map(([machine]) => reluctanceOf(machine)));
  const chosen = possible.filter(([machine]) => reluctanceOf(machine) === least);
  const leadsOn = chosen.length < pairs.length || group.some(({ hasBeltOut }) => hasBeltOut);
  return { rank: least + (leadsOn ? 0 : 1), pairs: chosen };
}

function feedFromMachines(fittings: readonly Site[], reached: Set<Site>): void {
  for (;;) {
    const waiting = new Set(fittings.filter((each) => !reached.has(each)));
    let best: ReturnType<typeof feedingOf> = { rank: Infinity, pairs: [] };
    for (const start of waiting) {
      const group = groupOf(start, (each) => waiting.has(each));
      group.forEach((each) => waiting.delete(each));
      const feeding = feedingOf(group);
      best = feeding.rank < best.rank ? feeding : best;
    }
    if (best.pairs.length === 0) {
      return;
    }
    best.pairs.forEach(([machine, fitting]) => machine.givesTo.add(fitting));
    spread(
      best.pairs.map(([, fitting]) => fitting),
      reached,
    );
  }
}

/** It is no use sharing with a splitter that could only hand the goods back. */
function dropFutileSharing(fittings: readonly Site[]): void {
  const queue = [...fittings];
  for (const site of queue) {
    const [only, other] = site.givesTo;
    if (only && !other && !site.hasBeltOut && only.givesTo.delete(site)) {
      queue.push(only);
    }
  }
}

/** Goods that would end up nowhere are turned toward the nearest fitting that has a way out. */
function drainDeadEnds(fittings: readonly Site[]): void {
  const live = new Set(
    fittings.filter(
      ({ hasBeltOut, givesTo }) => hasBeltOut || [...givesTo].some((each) => !isFitting(each)),
    ),
  );
  for (const taker of live) {
    around(taker)
      .filter((each) => isFitting(each) && each.givesTo.has(taker))
      .forEach((each) => live.add(each));
  }
  const stranded = new Set(fittings.filter((each) => !live.has(each) && isFed(each)));
  for (const { givesTo } of stranded) {
    givesTo.forEach((each) => stranded.add(each));
  }
  for (const taker of live) {
    for (const giver of around(taker).filter(
      (each) => stranded.has(each) && !live.has(each) && mayGive(each, taker),
    )) {
      giver.givesTo.add(taker);
      taker.givesTo.delete(giver);
      live.add(giver);
    }
  }
}

/** Fills in `givesTo`. The sites must come in reading order, so that the answer depends on the layout alone. */
export function orient(sites: readonly Site[]): void {
  const fittings = sites.filter(isFitting);
  const reached = new Set<Site>();
  linkPlainCases(sites);
  spread(fittings.filter(isFed), reached);
  feedFromMachines(fittings, reached);
  dropFutileSharing(fittings);
  drainDeadEnds(fittings);
}

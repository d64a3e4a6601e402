import { type Item, ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import type { Reason, Status } from '../behaviour';
import { arrivalsOn } from '../belts/arrivals';
import { exitsFor } from '../belts/carriers';
import { waitingOn } from '../belts/flow';
import { isBelt } from '../belts/layout';
import { isCarrier, queuesFor } from '../belts/track';
import { AGEING, willBecome } from '../goods/ageing';
import { isDuct } from '../laws/ember/ducts';
import { hearthMatesOf } from '../laws/ember/law';
import { dueSowers } from '../laws/forest/rotation';
import { portionFor } from '../laws/mirror/parting';
import { behaviourOf, statusOf } from '../machines/behaviours';
import { learnableBy } from '../machines/machine';
import type { Appetite, Building, ReadonlyState, Track } from '../state';
import { ticksIn } from '../time/ticks';
import { canCatch, type Supply, supplyOf } from './supply';

export interface Cause {
  at: Building;
  reason: Reason;
  /** It may be no more than a pause, so it is worth telling only after a long wait. */
  passing: boolean;
}

/** A queue that has not moved for this long is no pause. */
const LONG_TICKS = ticksIn(45);

function causeAt(at: Building, reason: Reason, passing = false): Cause {
  return { at, reason, passing };
}

/** Where any one of several would do, there is a cause only if each has one. */
export function causeOfAll<Each>(
  all: readonly Each[],
  causeOf: (each: Each) => Cause | null,
): Cause | null {
  const causes: Cause[] = [];
  for (const each of all) {
    const cause = causeOf(each);
    if (!cause) {
      return null;
    }
    causes.push(cause);
  }
  return causes.find(({ passing }) => passing) ?? causes[0] ?? null;
}

export function hasWaitedLong({ tick }: ReadonlyState, { count, arrivalTick }: Track): boolean {
  return count > 0 && arrivalTick + LONG_TICKS <= tick;
}

/** Follows an idle building's trouble up its belts and ducts, or down them, to what is at fault. */
export class StallTracer {
  private readonly state: ReadonlyState;
  private readonly findings = new Map<Building, Cause | null>();
  /** The buildings being looked into, each waiting on the next. */
  private readonly path = new Map<Building, Status>();

  constructor(state: ReadonlyState) {
    this.state = state;
  }

  /** Null if it is working, or soon will be. */
  whyIdle(building: Building): Cause | null {
    if (this.path.has(building)) {
      return this.whyDeadlocked(building);
    }
    if (!this.findings.has(building)) {
      const status = statusOf(this.state, building);
      this.path.set(building, status);
      this.findings.set(building, this.explain(building, status));
      this.path.delete(building);
    }
    return this.findings.get(building)!;
  }

  /** Null if the item is on its way. With none named, any will do. */
  whyUnsupplied(
    building: Building,
    item?: string,
    supply: Supply = supplyOf(this.state, building, item),
  ): Cause | null {
    const { bearing, givers, undecided, looseEnds, hatches } = supply;
    if (bearing.length > 0) {
      return causeOfAll(bearing, (track) => this.whyHeldUp(track, building));
    }
    if (givers.length > 0) {
      return causeOfAll(givers, (giver) => this.whyIdle(giver));
    }
    if (hatches[0]) {
      return causeAt(hatches[0], { code: 'stocked' });
    }
    if (undecided[0]) {
      return this.whyIdle(undecided[0]);
    }
    return looseEnds[0]
      ? causeAt(looseEnds[0], { code: 'loose-end', item, building: building.type.id })
      : causeAt(building, { code: 'unsupplied', item });
  }

  /** Buildings wait on one another in a ring. If one of them is starved, what it has no room for blocks what it lacks. */
  private whyDeadlocked(first: Building): Cause {
    const path = [...this.path];
    const ring = path.slice(path.findIndex(([building]) => building === first));
    const isBackedUp = ring.some(([, { code }]) => code === 'blocked' || code === 'working');
    for (const [building, { code }] of ring) {
      if (code === 'too-cold') {
        return causeAt(building, { code: 'fire-out' });
      }
      if (code === 'twin-unready' && isBackedUp) {
        const item = portionFor(building, building.recipe!).item.id;
        return causeAt(building, { code: 'twin-glutted', item });
      }
    }
    for (const [building, status] of ring) {
      if (status.code === 'starved') {
        const item = status.lacking[0];
        return causeAt(
          building,
          isBackedUp && item ? this.jamAt(building, item) : { code: 'unsupplied', item },
        );
      }
    }
    const fitting = ring.find(([building]) => !isBelt(building))?.[0] ?? first;
    return causeAt(fitting, { code: isBackedUp ? 'gridlock' : 'unsupplied' });
  }

  private jamAt(building: Building, lacking: string): Reason {
    const stranger = queuesFor(building)
      .flatMap((track) =>
        waitingOn(this.state, track) ? { track, ...waitingOn(this.state, track)! } : [],
      )
      .find(
        ({ item, track }) =>
          behaviourOf(building).appetite?.(this.state, building, item, track) === 'none',
      );
    return stranger
      ? { code: 'wrong-item', item: stranger.item.id, wanted: lacking }
      : { code: 'jammed', item: lacking };
  }

  private explain(building: Building, status: Status): Cause | null {
    switch (status.code) {
      case 'working':
      case 'slow':
        return isBelt(building) ? this.whyBackedUp(building) : null;
      case 'starved':
        return status.lacking.length > 0
          ? this.whyStarved(building, status.lacking)
          : this.whyUnsupplied(building);
      case 'empty':
        return this.whyUnsupplied(building);
      case 'no-recipe':
        return this.whyUndecided(building, status);
      case 'blocked':
        return this.whyBackedUp(building);
      case 'dead-end':
        return causeAt(building.track?.belts.at(-1) ?? building, status);
      case 'out-of-turn':
        return causeOfAll(dueSowers(this.state, building), (sower) => this.whyIdle(sower));
      case 'too-cold':
        return this.whyCold(building);
      case 'twin-unready':
      case 'mirroring':
        return this.whyIdle(building.neighbours[0]!);
      case 'twin-blocked':
        return this.whyBackedUp(building.neighbours[0]!);
      case 'no-souls':
        return this.whyNoSouls(building);
      case 'dark-anchor':
        return this.whyDark(building, status.land);
      default:
        return causeAt(building, status, status.code === 'resting' || status.code === 'unready');
    }
  }

  /** It would choose for itself if anything came, so the fault lies up its ducts or its belts. */
  private whyUndecided(machine: Building, status: Status): Cause | null {
    if (queuesFor(machine).some(({ count }) => count > 0)) {
      return causeAt(machine, status);
    }
    const fluids = learnableBy(this.state, machine)
      .map(({ ingredients }) => ingredients[0]!.item)
      .filter(({ fluid }) => fluid);
    if (fluids.length > 0 && machine.networks.some(isDuct)) {
      const causes = fluids.map(({ id }) => this.whyDry(machine, id));
      return causes.includes(null)
        ? null
        : (causes.find((cause) => cause!.at !== machine) ?? causes[0]!);
    }
    return machine.inputs.length > 0 ? this.whyUnsupplied(machine) : causeAt(machine, status);
  }

  private whyStarved(building: Building, lacking: readonly string[]): Cause | null {
    const causes = lacking.flatMap(
      (id) =>
        (ITEMS.get(id).fluid
          ? this.whyDry(building, id)
          : (this.whySpoilt(building, id) ?? this.whyUnsupplied(building, id))) ?? [],
    );
    return causes.find(({ passing }) => !passing) ?? causes[0] ?? null;
  }

  /** Even with nothing in its way, the item would arrive past its best. */
  private whySpoilt(building: Building, id: string): Cause | null {
    const ageing = AGEING[building.land!];
    const wanted = ITEMS.get(id);
    // It may have turned in any land on its way, and keep perfectly well in this one.
    const spoilers = Object.values(AGEING).filter(({ next }) => next[wanted.index]);
    const coming =
      spoilers.length > 0 ? building.inputs.flatMap((track) => arrivalsOn(this.state, track)) : [];
    const isSpoilt =
      coming.some(({ item }) => spoilers.some((each) => willBecome(each, wanted, item.id))) &&
      !coming.some(({ item }) => item.id === id || willBecome(ageing, item, id)) &&
      supplyOf(this.state, building, id).givers.length > 0;
    return isSpoilt ? causeAt(building, { code: 'spoilt', item: id }) : null;
  }

  private whyDry(machine: Building, fluid: string): Cause | null {
    const joined = machine.networks.filter(isDuct).flatMap(({ users }) => users);
    const pourers = joined.filter(
      (each) =>
        each !== machine &&
        (each.recipe ? [each.recipe] : learnableBy(this.state, each)).some(
          ({ outputs }) => fluid in outputs,
        ),
    );
    return pourers.length > 0
      ? causeOfAll(pourers, (pourer) => this.whyIdle(pourer))
      : causeAt(machine, { code: 'dry', item: fluid });
  }

  private whyHeldUp(track: Track, goal: Building): Cause | null {
    const { target } = track;
    const mayHoldUp =
      target && (isCarrier(target) || (target === goal && behaviourOf(goal).appetite));
    return mayHoldUp && waitingOn(this.state, track) ? this.whyIdle(target) : null;
  }

  private whyBackedUp(building: Building): Cause | null {
    const { tray, outputs, track, inputs } = building;
    const first = tray[0]?.item ?? building.gives ?? undefined;
    if (first?.fluid) {
      return this.whyUndrawn(building, first);
    }
    if (track && outputs.length === 0) {
      return this.whyStuck(track);
    }
    if (first || inputs.length === 0 || !isCarrier(building)) {
      return this.whyNoWayOut(building, outputs, first);
    }
    // Goods that wait at one door are held up, however freely others pass.
    const causes = inputs.flatMap((from) => {
      const item = waitingOn(this.state, from)?.item;
      const cause = item && this.whyNoWayOut(building, exitsFor(building, item.id, from), item);
      const isCrowdedOut =
        building.type.role === 'merger' &&
        from.entry !== building.direction &&
        hasWaitedLong(this.state, from) &&
        !inputs.every((each) => hasWaitedLong(this.state, each));
      return cause ?? (isCrowdedOut ? causeAt(building, { code: 'crowded-out' }, true) : []);
    });
    return causes[0] ?? null;
  }

  private whyUndrawn(machine: Building, fluid: Item): Cause | null {
    const joined = machine.networks.filter(isDuct).flatMap(({ users }) => users);
    const takers = joined.filter(
      (each) => each !== machine && (!each.recipe || each.recipe.inputs[fluid.id]),
    );
    return causeOfAll(takers, (taker) => this.whyIdle(taker));
  }

  private whyNoWayOut(building: Building, exits: readonly Track[], item?: Item): Cause | null {
    const appetiteOf = (exit: Track): Appetite | undefined =>
      item && exit.appetite?.(this.state, exit.target!, item, exit);
    const ways = exits.filter((exit) => appetiteOf(exit) !== 'none');
    if (ways.length === 0) {
      return causeAt(
        building,
        exits.length > 0
          ? { code: 'unwanted', item: item!.id }
          : { code: 'no-exit', item: item?.id },
        exits.length > 0,
      );
    }
    return causeOfAll(ways, (exit) => {
      if (appetiteOf(exit) === 'full') {
        return this.whyIdle(exit.target!);
      }
      return exit.isFull ? this.whyStuck(exit) : null;
    });
  }

  /** Why the foremost item of a track is not taken. */
  private whyStuck(track: Track): Cause | null {
    const { target, belts } = track;
    const item = waitingOn(this.state, track)?.item;
    if (!item) {
      return null;
    }
    if (!target?.type.takesGoods) {
      return causeAt(belts.at(-1)!, { code: 'dead-end' });
    }
    const isStranger = behaviourOf(target).appetite?.(this.state, target, item, track) === 'none';
    const isLeftOver = isStranger && target.recipe && hasWaitedLong(this.state, track);
    return (
      this.whyIdle(target) ??
      (isLeftOver ? causeAt(target, { code: 'wrong-item', item: item.id }, true) : null)
    );
  }

  private whyNoSouls(machine: Building): Cause {
    const whyDim = (lantern: Building): Cause | null => {
      // A lantern on the machine's own belt waits on the machine, which waits on the lantern.
      if (statusOf(this.state, lantern).code === 'blocked') {
        return causeAt(lantern, { code: 'lantern-jammed' });
      }
      return (
        this.whyIdle(lantern) ??
        (canCatch(this.state, lantern) ? null : causeAt(machine, { code: 'no-souls' }))
      );
    };
    return causeOfAll(machine.neighbours, whyDim) ?? causeAt(machine, { code: 'no-souls' }, true);
  }

  /** One busy neighbour is too few, so any that has stopped is at fault. */
  private whyCold(oven: Building): Cause {
    const causes = hearthMatesOf(oven).flatMap((host) => this.whyIdle(host) ?? []);
    return causes.find(({ passing }) => !passing) ?? causeAt(oven, { code: 'too-cold' }, true);
  }

  private whyDark(gate: Building, land: LandId): Cause | null {
    const anchors = [...this.state.works].filter(
      (each) => each.type.role === 'anchor' && each.land === land,
    );
    return (
      causeOfAll(anchors, (anchor) => this.whyIdle(anchor)) ??
      causeAt(gate, { code: 'dark-anchor', land })
    );
  }
}

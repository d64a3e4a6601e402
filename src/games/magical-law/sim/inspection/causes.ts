import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import type { Reason, Status } from '../behaviour';
import { isDuct } from '../laws/ember/ducts';
import { statusOf } from '../machines/behaviours';
import type { Building, ReadonlyState, Track } from '../state';
import { isCarrier, type Supply, supplyOf } from './supply';

export interface Cause {
  at: Building;
  reason: Reason;
  /** It may be no more than a pause, so it is worth telling only after a long wait. */
  passing: boolean;
}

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

/** Follows an idle building's trouble up its belts and ducts, or down them, to what is at fault. */
export class StallTracer {
  private readonly state: ReadonlyState;
  private readonly findings = new Map<Building, Cause | null>();

  constructor(state: ReadonlyState) {
    this.state = state;
  }

  /** Null if it is working, or soon will be. */
  whyIdle(building: Building): Cause | null {
    if (!this.findings.has(building)) {
      const status = statusOf(this.state, building);
      // Buildings that wait on one another in a ring find this answer.
      this.findings.set(building, causeAt(building, status, true));
      this.findings.set(building, this.explain(building, status));
    }
    return this.findings.get(building)!;
  }

  /** Null if the item is on its way. With none named, any will do. */
  whyUnsupplied(
    building: Building,
    item?: string,
    supply: Supply = supplyOf(this.state, building, item),
  ): Cause | null {
    const { bearing, givers, undecided, looseEnds } = supply;
    if (bearing.length > 0) {
      return causeOfAll(bearing, (track) => this.whyHeldUp(track));
    }
    if (givers.length > 0) {
      return causeOfAll(givers, (giver) => this.whyIdle(giver));
    }

    if (undecided[0]) {
      return this.whyIdle(undecided[0]);
    }
    if (looseEnds[0]) {
      return causeAt(looseEnds[0], { code: 'loose-end', item, building: building.type.id });
    }
    return causeAt(building, { code: 'unsupplied', item });
  }

  private explain(building: Building, status: Status): Cause | null {
    if (status.kind === 'working') {
      return building.type.role === 'belt' ? this.whyBackedUp(building) : null;
    }
    switch (status.code) {
      case 'starved':
        return status.lacking.length > 0
          ? this.whyStarved(building, status.lacking)
          : this.whyUnsupplied(building);
      case 'empty':
        return this.whyUnsupplied(building);
      case 'no-recipe':
        // It would choose for itself if anything came, so the fault lies upstream.
        return building.inputs.length > 0 && building.inputs.every(({ count }) => count === 0)
          ? this.whyUnsupplied(building)
          : causeAt(building, status);
      case 'blocked':
        return this.whyBackedUp(building);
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

  private whyStarved(building: Building, lacking: readonly string[]): Cause | null {
    const causes = lacking.flatMap(
      (id) =>
        (ITEMS.get(id).fluid ? this.whyDry(building, id) : this.whyUnsupplied(building, id)) ?? [],
    );
    return causes.find(({ passing }) => !passing) ?? causes[0] ?? null;
  }

  private whyDry(machine: Building, fluid: string): Cause | null {
    const joined = machine.networks.filter(isDuct).flatMap(({ users }) => users);
    const pourers = joined.filter(({ recipe }) => !recipe || fluid in recipe.outputs);
    return pourers.length > 0
      ? causeOfAll(pourers, (pourer) => this.whyIdle(pourer))
      : causeAt(machine, { code: 'dry', item: fluid });
  }

  private whyHeldUp(track: Track): Cause | null {
    const { target, arrivalTick } = track;
    return arrivalTick <= this.state.tick &&
      target &&
      (isCarrier(target) || target.type.role === 'machine')
      ? this.whyIdle(target)
      : null;
  }

  private whyBackedUp(building: Building): Cause | null {
    const first = building.tray[0]?.item;
    if (first?.fluid) {
      const joined = building.networks.filter(isDuct).flatMap(({ users }) => users);
      const takers = joined.filter(({ recipe }) => recipe?.inputs[first.id]);
      return causeOfAll(takers, (taker) => this.whyIdle(taker));
    }
    if (building.outputs.length === 0) {
      return causeAt(building, { code: 'no-exit' });
    }
    return causeOfAll(
      building.outputs.filter(({ isFull }) => isFull),
      ({ target, belts }) =>
        target?.type.takesGoods
          ? this.whyIdle(target)
          : causeAt(belts.at(-1)!, { code: 'dead-end' }),
    );
  }

  private whyNoSouls(machine: Building): Cause {
    // A lantern on the machine's own belt waits on the machine, which waits on the lantern.
    const whyDim = (lantern: Building): Cause | null =>
      statusOf(this.state, lantern).code === 'blocked'
        ? causeAt(lantern, { code: 'lantern-jammed' })
        : this.whyIdle(lantern);
    return causeOfAll(machine.neighbours, whyDim) ?? causeAt(machine, { code: 'no-souls' }, true);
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

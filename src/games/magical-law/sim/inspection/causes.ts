import { ITEMS } from '../../content/items';
import { type Status, takesItems } from '../behaviour';
import type { Track } from '../belts/track';
import { darkLand } from '../gate/demands';
import { isDuct } from '../laws/ember/ducts';
import { statusOf } from '../machines/behaviours';
import type { Building, State } from '../state';
import { isCarrier, type Supply, supplyOf } from './supply';

export interface Cause {
  at: Building;
  reason: string;
  /** It may be no more than a pause, so it is worth telling only after a long wait. */
  passing: boolean;
}

const JAMMED_LANTERN =
  'Its belt has backed up, so the souls fade before they reach it. Give a lantern a line of its own, from remains to an outpost, which never backs up.';

function causeAt(at: Building, reason: string, passing = false): Cause {
  return { at, reason: `${at.type.name}: ${reason}`, passing };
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
export class Inquiry {
  private readonly state: State;
  private readonly findings = new Map<Building, Cause | null>();

  constructor(state: State) {
    this.state = state;
  }

  /** Null if it is working, or soon will be. */
  whyIdle(building: Building): Cause | null {
    if (!this.findings.has(building)) {
      const status = statusOf(this.state, building);
      // Buildings that wait on one another in a ring find this answer.
      this.findings.set(building, causeAt(building, status.reason, true));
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
    const name = item && ITEMS.get(item).name.toLowerCase();
    if (undecided[0]) {
      return this.whyIdle(undecided[0]);
    }
    if (looseEnds[0]) {
      const want = `${name ?? 'anything'} to the ${building.type.name.replace('The ', '').toLowerCase()}`;
      return causeAt(looseEnds[0], `Nothing feeds it, so it can’t bring ${want}.`);
    }
    return causeAt(building, `No belt is bringing it ${name ?? 'anything'}.`);
  }

  private explain(building: Building, status: Status): Cause | null {
    const { kind, code, reason, lacking = [] } = status;
    if (kind === 'working') {
      return building.type.role === 'belt' ? this.whyBackedUp(building) : null;
    }
    switch (code) {
      case 'starved':
        return lacking.length > 0
          ? this.whyStarved(building, lacking)
          : this.whyUnsupplied(building);
      case 'empty':
        return this.whyUnsupplied(building);
      case 'no-recipe':
        // It would choose for itself if anything came, so the fault lies upstream.
        return building.inputs.length > 0 && building.inputs.every(({ count }) => count === 0)
          ? this.whyUnsupplied(building)
          : causeAt(building, reason);
      case 'blocked':
        return this.whyBackedUp(building);
      case 'mirroring':
        return this.whyIdle(building.neighbours[0]!);
      case 'twin-blocked':
        return this.whyBackedUp(building.neighbours[0]!);
      case 'no-souls':
        return this.whyNoSouls(building, reason);
      case 'dark-anchor':
        return this.whyDark(building, reason);
      default:
        return causeAt(building, reason, code === 'resting' || code === 'unready');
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
      : causeAt(machine, `Nothing pours ${ITEMS.get(fluid).name.toLowerCase()} into its duct.`);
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
      return causeAt(building, 'No belt leads away from it.');
    }
    return causeOfAll(
      building.outputs.filter(({ isFull }) => isFull),
      ({ target, belts }) =>
        takesItems(target)
          ? this.whyIdle(target)
          : causeAt(belts.at(-1)!, 'It is full, and leads to nothing that takes items.'),
    );
  }

  private whyNoSouls(machine: Building, reason: string): Cause {
    // A lantern on the machine's own belt waits on the machine, which waits on the lantern.
    const whyDim = (lantern: Building): Cause | null =>
      statusOf(this.state, lantern).code === 'blocked'
        ? causeAt(lantern, JAMMED_LANTERN)
        : this.whyIdle(lantern);
    return causeOfAll(machine.neighbours, whyDim) ?? causeAt(machine, reason, true);
  }

  private whyDark(gate: Building, reason: string): Cause | null {
    const land = darkLand(this.state);
    const anchors = [...this.state.works].filter(
      (each) => each.type.role === 'anchor' && each.land === land,
    );
    return causeOfAll(anchors, (anchor) => this.whyIdle(anchor)) ?? causeAt(gate, reason);
  }
}

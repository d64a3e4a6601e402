import type { Item } from '../../content/items';
import { FREQUENCIES, type Frequency } from '../../content/runes';
import { refund } from '../goods/ledger';
import { ahead, opposite } from '../map/geometry';
import {
  areTouching,
  buildingAt,
  buildingsNear,
  byCell,
  landingOf,
  landingOn,
  touching,
} from '../map/grid';
import { fail } from '../research/proofs';
import type { Building, Network, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';

/** The pipes that an edit has taken apart, each with its part of the network that it was in. */
export interface LoosePipes {
  members: Map<Building, { was: Network; fluidCount: number } | null>;
  /** The machines that must look around them again. */
  users: Set<Building>;
}

/** A rune is never farther than this from its focus. */
export const CIRCLE_REACH = 2;

export function bitOf(frequency: Frequency): number {
  return 1 << FREQUENCIES.indexOf(frequency);
}

function areSeveral(frequencies: number): boolean {
  return (frequencies & (frequencies - 1)) !== 0;
}

function bitsOf(buildings: readonly Building[]): number {
  return buildings.reduce((bits, { settings }) => bits | bitOf(settings.frequency ?? 'sun'), 0);
}

export function isMixed({ frequencies }: Network): boolean {
  return areSeveral(frequencies);
}

/** It is mixed only by what lingers in its pipes, so draining them will mend it. */
export function needsDraining(network: Network): boolean {
  return isMixed(network) && !areSeveral(tune(network.members, () => 0).frequencies);
}

function isArch(building: Building): boolean {
  return building.type.role === 'pipe' && building.type.reach > 1;
}

/** What a pipe reaches for. An arch has only its two ends. */
function reachedBy(state: ReadonlyState, pipe: Building): Building[] {
  if (!isArch(pipe)) {
    return touching(state, pipe);
  }
  const ends = [ahead(pipe, opposite(pipe.direction)), landingOf(pipe)];
  return ends.flatMap(({ x, y }) => buildingAt(state, x, y) ?? []);
}

/** The pipes, ducts and wells that are joined to a building, which may be one of them. */
export function pipesJoinedTo(state: ReadonlyState, building: Building): Building[] {
  const { medium } = building.type;
  const beside = touching(state, building);
  const reached = isArch(building) ? reachedBy(state, building) : beside;
  return reached
    .concat(beside, landingOn(state, building))
    .filter(
      (each, index, near) =>
        each.type.medium &&
        each.type.medium === (medium ?? each.type.medium) &&
        each.land === building.land &&
        near.indexOf(each) === index &&
        (reachesFor(state, each, building) || reachesFor(state, building, each)),
    );
}

/** Only an arch can take hold of an arch, which keeps its sides free. */
function reachesFor(state: ReadonlyState, from: Building, to: Building): boolean {
  return isArch(from) ? reachedBy(state, from).includes(to) : !isArch(to) && areTouching(from, to);
}

/** Takes apart every network that could change with this building, and no other. */
export function detachPipes(state: State, loose: LoosePipes, building: Building): void {
  const own = building.type.medium ? [building] : [];
  for (const pipe of [...own, ...pipesJoinedTo(state, building)]) {
    const [network] = pipe.networks;
    if (network) {
      dissolve(state, loose, network);
    } else if (!loose.members.has(pipe)) {
      loose.members.set(pipe, null);
    }
  }
}

function dissolve(state: State, loose: LoosePipes, was: Network): void {
  const { members, fluidCount } = was;
  members.forEach((member, index) => {
    const share = Math.floor((fluidCount + index) / members.length);
    loose.members.set(member, { was, fluidCount: share });
    member.networks = [];
    noteUsers(state, loose, member);
  });
}

function noteUsers(state: State, loose: LoosePipes, pipe: Building): void {
  for (const reached of reachedBy(state, pipe)) {
    const circle =
      reached.type.circlePart === 'rune' ? buildingsNear(state, reached, CIRCLE_REACH) : [];
    for (const user of [reached, ...circle].filter(({ type }) => type.role === 'machine')) {
      loose.users.add(user);
    }
  }
}

export function rejoinPipes(state: State, loose: LoosePipes): void {
  for (const [pipe, part] of loose.members) {
    if (state.grid[pipe.cell] !== pipe) {
      if (part?.was.fluid) {
        refund(state, part.was.fluid, part.fluidCount);
      }
    } else if (pipe.networks.length === 0) {
      formNetwork(state, loose, flood(state, pipe));
    }
  }
}

function flood(state: ReadonlyState, start: Building): Building[] {
  const members = new Set([start]);
  for (const member of members) {
    pipesJoinedTo(state, member).forEach((each) => members.add(each));
  }
  return [...members].sort(byCell);
}

function formNetwork(state: State, loose: LoosePipes, members: Building[]): void {
  const parts = members.flatMap((member) => loose.members.get(member) ?? []);
  const olds = [...new Set(parts.map(({ was }) => was))];
  const reached = new Set(members.flatMap((member) => reachedBy(state, member)));
  const heated = members.some(({ type }) => type.effect === 'heats-duct');
  const { fluid, fluidCount } = poolFluids(state, parts);
  const network: Network = {
    members,
    users: [...reached].filter(({ type }) => type.role === 'machine').sort(byCell),
    ...tune(members, (pipe) => loose.members.get(pipe)?.was.frequencies ?? 0),
    spentUntilTick: Math.max(0, ...olds.map((old) => old.spentUntilTick)),
    fluid,
    fluidCount,
    stirredTick: Math.max(0, ...olds.map((old) => old.stirredTick)),
    set: fluidCount > 0 && !heated && olds.some((old) => old.set),
    heated,
  };
  for (const member of members) {
    member.networks = [network];
    noteUsers(state, loose, member);
  }
  wake(state.schedule, members[0]!);
  if (isMixed(network) && !olds.some(isMixed)) {
    fail(state, 'mixed', members[0]!);
  }
}

/** Pipes remember what has been in them while any well feeds them. A prism overrules them all. */
function tune(
  members: readonly Building[],
  lingeringIn: (pipe: Building) => number,
): Pick<Network, 'frequencies' | 'manaPerSecond' | 'ley'> {
  const wells = members.filter(({ type }) => type.role === 'well');
  const prisms = members.filter(({ type }) => type.effect === 'filters-mana');
  const lingering = members
    .filter(({ type }) => type.role === 'pipe' && wells.length > 0)
    .reduce((bits, pipe) => bits | lingeringIn(pipe), 0);
  const frequencies = prisms.length > 0 ? bitsOf(prisms) : bitsOf(wells) | lingering;
  const inTune = wells.filter((well) => (bitsOf([well]) & frequencies) !== 0);
  return {
    frequencies,
    manaPerSecond: inTune.reduce((sum, { type }) => sum + type.manaPerSecond, 0),
    ley: inTune.some(({ type }) => type.effect === 'taps-ley'),
  };
}

/** A duct holds one fluid. Any other that meets it sets, and goes to the stock as slag. */
function poolFluids(
  state: State,
  parts: { was: Network; fluidCount: number }[],
): { fluid: Item | null; fluidCount: number } {
  const fluid = parts.find((part) => part.fluidCount > 0)?.was.fluid ?? null;
  let fluidCount = 0;
  for (const part of parts) {
    if (part.was.fluid === fluid) {
      fluidCount += part.fluidCount;
    } else if (part.was.fluid) {
      refund(state, part.was.fluid, part.fluidCount);
    }
  }
  return { fluid, fluidCount };
}

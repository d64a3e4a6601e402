import { ITEM_BY_CODE } from '../../content/items';
import { waitingOn } from '../belts/flow';
import { clearLink } from '../belts/links';
import { isCarrier, queuesFor } from '../belts/track';
import type { Action } from '../commands';
import { refund } from '../goods/ledger';
import { stir } from '../laws/ember/ducts';
import { lawOver } from '../laws/laws';
import { needsDraining } from '../pipes/networks';
import type { Deed, Refusal } from '../refusal';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { editLayout, emptyOut, invalidateAround } from './edit';

/** What mends a building, or false if it has no need of that. */
type Remedy = (state: ReadonlyState, building: Building) => Deed | false;

function drain(state: State, building: Building): void {
  const mixed = building.networks.filter(needsDraining);
  editLayout(state, (edit) => {
    for (const { members } of mixed) {
      invalidateAround(state, edit, members[0]!);
      members.forEach((member) => edit.pipes.members.set(member, null));
    }
  });
}

/** A belt gives up its whole track. Anything else gives up its contents, and all that queues for it. */
function empty(state: State, building: Building): void {
  const tracks = withBacklog(state, queuesFor(building));
  const holders = new Set([
    building,
    ...tracks.flatMap(({ isLink, source }) => (isLink && isCarrier(source!) ? source! : [])),
  ]);
  editLayout(state, (edit) => {
    for (const holder of holders) {
      invalidateAround(state, edit, holder);
      emptyOut(state, holder);
    }
    tracks.filter(({ isLink }) => isLink).forEach((link) => clearLink(state, link));
    tracks.forEach(({ belts }) => belts[0] && invalidateAround(state, edit, belts[0]));
    for (const { cell } of tracks.flatMap(({ belts }) => belts)) {
      edit.belts.riders.get(cell)?.forEach(({ item }) => refund(state, ITEM_BY_CODE[item]!));
      edit.belts.riders.delete(cell);
    }
  });
}

/** A jam reaches back through junctions and fittings, for as far as the same goods stand waiting. */
function withBacklog(state: ReadonlyState, queues: readonly Track[]): Track[] {
  const tracks = new Set(queues);
  for (const track of tracks) {
    const id = waitingOn(state, track)?.item.id;
    if (id && track.source && isCarrier(track.source)) {
      track.source.inputs
        .filter((each) => waitingOn(state, each)?.item.id === id)
        .forEach((each) => tracks.add(each));
    }
  }
  return [...tracks];
}

function prune(state: State, building: Building): void {
  lawOver(building).forget?.(state, building);
  wake(state.schedule, building);
}

function holdsAnything(building: Building): boolean {
  const { hopper, stored, tray } = building;
  return (
    tray.length + hopper > 0 ||
    Object.keys(stored).length > 0 ||
    queuesFor(building).some(({ count }) => count > 0)
  );
}

const REMEDIES: Record<Action, Remedy> = {
  drain: (_state, building) =>
    building.networks.some(needsDraining) && ((state) => drain(state, building)),
  prune: (state, building) =>
    lawOver(building).view?.(state, building).overgrown === true &&
    ((state) => prune(state, building)),
  remelt(_state, { networks }) {
    const set = networks.filter((duct) => duct.set);
    return set.length > 0 && ((state) => set.forEach((duct) => stir(state, duct)));
  },
  empty: (_state, building) =>
    building.type.role !== 'store' &&
    holdsAnything(building) &&
    ((state) => empty(state, building)),
};

export function actionsFor(state: ReadonlyState, building: Building): Action[] {
  return (Object.keys(REMEDIES) as Action[]).filter((id) => REMEDIES[id](state, building));
}

export function act(state: ReadonlyState, building: Building, action: Action): Refusal | Deed {
  const deed = REMEDIES[action](state, building);
  if (!deed) {
    return { code: 'no-need', action };
  }
  return (state) => {
    deed(state);
    state.emit({ type: 'acted', action, x: building.x, y: building.y });
  };
}

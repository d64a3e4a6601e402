import { ITEMS } from '../../content/items';
import type { Action } from '../commands';
import { refund } from '../goods/ledger';
import { stir } from '../laws/ember/ducts';
import { lawOver } from '../laws/laws';
import { needsDraining } from '../pipes/networks';
import type { Refusal } from '../refusal';
import type { Building, State } from '../state';
import { wake } from '../time/schedule';
import { editLayout, emptyOut, unsettle } from './edit';

interface Remedy {
  applies(state: State, building: Building): boolean;
  perform(state: State, building: Building): void;
}

function drain(state: State, building: Building): void {
  const mixed = building.networks.filter(needsDraining);
  editLayout(state, (edit) => {
    for (const { members } of mixed) {
      unsettle(state, edit, members[0]!);
      members.forEach((member) => edit.pipes.members.set(member, null));
    }
  });
}

/** A belt gives up its whole track, and a machine its contents and all that is on the belts into it. */
function empty(state: State, building: Building): void {
  const belts = building.track?.belts ?? building.inputs.flatMap((track) => track.belts);
  editLayout(state, (edit) => {
    unsettle(state, edit, building);
    emptyOut(state, building);
    for (const { cell } of belts) {
      edit.belts.riders.get(cell)?.forEach(({ item }) => refund(state, ITEMS.all[item]!));
      edit.belts.riders.delete(cell);
    }
  });
}

function holdsAnything({ track, inputs, stored, tray }: Building): boolean {
  const tracks = track ? [track] : inputs;
  return tray.length > 0 || Object.keys(stored).length > 0 || tracks.some(({ count }) => count > 0);
}

const REMEDIES: Record<Action, Remedy> = {
  drain: {
    applies: (_state, { networks }) => networks.some(needsDraining),
    perform: drain,
  },
  prune: {
    applies(state, building): boolean {
      const { remedy } = lawOver(building);
      return remedy?.action === 'prune' && remedy.applies(state, building);
    },
    perform(state, building): void {
      lawOver(building).forget?.(state, building);
      wake(state.schedule, building);
    },
  },
  remelt: {
    applies: (_state, { networks }) => networks.some((duct) => duct.set),
    perform: (state, { networks }) =>
      networks.filter((duct) => duct.set).forEach((duct) => stir(state, duct)),
  },
  empty: {
    applies: (_state, building) => building.type.role !== 'store' && holdsAnything(building),
    perform: empty,
  },
};

export function actionsFor(state: State, building: Building): Action[] {
  return (Object.keys(REMEDIES) as Action[]).filter((id) => REMEDIES[id].applies(state, building));
}

export function act(state: State, building: Building, action: Action): Refusal | null {
  const remedy = REMEDIES[action];
  if (!remedy.applies(state, building)) {
    return { code: 'no-need', action };
  }
  remedy.perform(state, building);
  state.emit({ type: 'acted', action, x: building.x, y: building.y });
  return null;
}

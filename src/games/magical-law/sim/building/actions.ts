import { reject, type Rejection } from '../../../../core/simulation';
import { ITEMS } from '../../content/items';
import type { Action } from '../commands';
import { refund } from '../goods/ledger';
import { stir } from '../laws/ember/ducts';
import { lawOver } from '../laws/laws';
import { needsDraining } from '../pipes/networks';
import type { Building, State } from '../state';
import { wake } from '../time/schedule';
import { editLayout, emptyOut, unsettle } from './edit';

interface Remedy {
  label: string;
  /** Said when it does not apply. */
  refusal: string;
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
    label: 'Drain the pipe',
    refusal: 'No pipe here can be drained: it is clean, or two frequencies still feed it.',
    applies: (_state, { networks }) => networks.some(needsDraining),
    perform: drain,
  },
  prune: {
    label: 'Prune',
    refusal: 'Nothing here is overgrown.',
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
    label: 'Remelt the duct',
    refusal: 'No duct here has set.',
    applies: (_state, { networks }) => networks.some((duct) => duct.set),
    perform: (state, { networks }) =>
      networks.filter((duct) => duct.set).forEach((duct) => stir(state, duct)),
  },
  empty: {
    label: 'Empty into the stock',
    refusal: 'There is nothing here to empty.',
    applies: (_state, building) => building.type.role !== 'store' && holdsAnything(building),
    perform: empty,
  },
};

export function actionsFor(state: State, building: Building): { id: Action; label: string }[] {
  return (Object.keys(REMEDIES) as Action[])
    .filter((id) => REMEDIES[id].applies(state, building))
    .map((id) => ({ id, label: REMEDIES[id].label }));
}

export function act(state: State, building: Building, action: Action): Rejection | null {
  const remedy = REMEDIES[action];
  if (!remedy.applies(state, building)) {
    return reject(remedy.refusal);
  }
  remedy.perform(state, building);
  state.emit({ type: 'acted', action, x: building.x, y: building.y });
  return null;
}

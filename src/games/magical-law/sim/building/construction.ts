import type { Area } from '../../content/lands';
import { UNDO } from '../../content/tuning';
import type { Placement, Settings } from '../commands';
import { addAll } from '../goods/ledger';
import { areaOf, buildingAt, buildingsIn, cellOf, placementOf } from '../map/grid';
import type { Deed, Refusal } from '../refusal';
import type { Building, Change, ReadonlyState, State } from '../state';
import { addBuilding, type Edit, editLayout, removeBuilding, updateBuilding } from './edit';
import { sameSettings, settingsFor, whyLocked, whySenseless } from './settings';
import { costOf, isSameBuilding, whyNotPlace, whyNotStand, whyUnaffordable } from './siting';

function demolish(state: State, edit: Edit, building: Building): void {
  addAll(state.stock, costOf(state, [placementOf(building)]));
  removeBuilding(state, edit, building);
}

function construct(state: State, edit: Edit, placement: Placement): Building {
  const standing = buildingAt(state, placement.x, placement.y);
  if (standing && isSameBuilding(standing, placement)) {
    updateBuilding(state, edit, standing, placement);
    return standing;
  }
  buildingsIn(state, areaOf(placement)).forEach((belt) => demolish(state, edit, belt));
  addAll(state.stock, costOf(state, [placement]), -1);
  return addBuilding(state, edit, placement);
}

/** The newest change can always be undone, however large it is. */
function remember({ history }: State, change: Change): void {
  const earlier = history.undo.slice(1 - UNDO.changes);
  let placements = sizeOf(change);
  const lastDropped = earlier.findLastIndex(
    (each) => (placements += sizeOf(each)) > UNDO.placements,
  );
  history.undo = [...earlier.slice(lastDropped + 1), change];
  history.redo = [];
}

function sizeOf({ before, after }: Change): number {
  return before.length + after.length;
}

export function build(state: ReadonlyState, placements: readonly Placement[]): Refusal | Deed {
  const first = placements.findIndex((placement) => !whyNotPlace(state, placement));
  if (first < 0) {
    return placements[0] ? whyNotPlace(state, placements[0])! : { code: 'nothing-to-build' };
  }
  return (state) => buildAll(state, placements.slice(first));
}

/** Each is judged in its turn, since those before it take ground and stock. */
function buildAll(state: State, placements: readonly Placement[]): void {
  const before: Placement[] = [];
  const after = new Map<number, Placement>();
  editLayout(state, (edit) => {
    for (const placement of placements) {
      if (whyNotPlace(state, placement)) {
        continue;
      }
      for (const covered of buildingsIn(state, areaOf(placement))) {
        if (!after.delete(covered.cell)) {
          before.push(placementOf(covered));
        }
      }
      const building = construct(state, edit, placement);
      after.set(building.cell, placementOf(building));
    }
  });
  remember(state, { before, after: [...after.values()] });
  state.emit({ type: 'built', placements: [...after.values()] });
}

export function remove(state: ReadonlyState, area: Area): Refusal | Deed {
  const found = buildingsIn(state, area);
  const doomed = found.filter(({ type }) => !type.fixed);
  if (doomed.length === 0) {
    return found[0]
      ? { code: 'irremovable', building: found[0].type.id }
      : { code: 'nothing-to-remove' };
  }
  return (state) => {
    const before = doomed.map(placementOf);
    editLayout(state, (edit) => doomed.forEach((building) => demolish(state, edit, building)));
    remember(state, { before, after: [] });
    state.emit({ type: 'removed', placements: before });
  };
}

export function configure(
  state: ReadonlyState,
  building: Building,
  changes: Settings,
): Refusal | Deed {
  const { type, x, y } = building;
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const foreign = given.find(([key]) => !type.settings.some((own) => own === key));
  if (foreign) {
    return { code: 'no-such-setting', building: type.id, key: foreign[0] };
  }
  const before = placementOf(building);
  const settings = settingsFor(type, { ...building.settings, ...Object.fromEntries(given) });
  const refusal =
    whySenseless(type, settings) ??
    whyLocked(state, type, settings) ??
    whyNotStand(state, { ...before, settings });
  if (refusal || sameSettings(type, building.settings, settings)) {
    return refusal ?? { code: 'already-set' };
  }
  return (state) => {
    editLayout(state, (edit) => updateBuilding(state, edit, building, { ...before, settings }));
    remember(state, { before: [before], after: [placementOf(building)] });
    state.emit({ type: 'configured', x, y });
  };
}

/** Puts `wanted` in the place of `present`. What is in both is refitted, and keeps its contents. */
function restore(state: State, present: readonly Placement[], wanted: readonly Placement[]): void {
  const wantedAt = new Map(wanted.map((placement) => [cellOf(state, placement), placement]));
  const removed: Placement[] = [];
  editLayout(state, (edit) => {
    for (const placement of present) {
      const building = buildingAt(state, placement.x, placement.y);
      if (
        building &&
        !building.type.fixed &&
        wantedAt.get(building.cell)?.type !== building.type.id
      ) {
        removed.push(placementOf(building));
        demolish(state, edit, building);
      }
    }
    for (const placement of wanted) {
      const standing = buildingAt(state, placement.x, placement.y);
      const refitted = standing && isSameBuilding(standing, placement);
      if (!(refitted ? whyNotStand : whyNotPlace)(state, placement)) {
        construct(state, edit, placement);
      }
    }
  });
  if (removed.length > 0) {
    state.emit({ type: 'removed', placements: removed });
  }
  if (wanted.length > 0) {
    state.emit({ type: 'built', placements: [...wanted] });
  }
}

export function undoOrRedo(state: ReadonlyState, way: 'undo' | 'redo'): Refusal | Deed {
  const change = state.history[way].at(-1);
  if (!change) {
    return { code: `nothing-to-${way}` };
  }
  const [present, wanted] =
    way === 'undo' ? [change.after, change.before] : [change.before, change.after];
  const cost = costOf(state, wanted);
  addAll(cost, costOf(state, present), -1);
  const refusal = whyUnaffordable(state, cost);
  if (refusal) {
    return refusal;
  }
  return (state) => {
    const { history } = state;
    history[way].pop();
    history[way === 'undo' ? 'redo' : 'undo'].push(change);
    history.undos += way === 'undo' ? 1 : 0;
    restore(state, present, wanted);
  };
}

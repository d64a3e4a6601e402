import { BUILDINGS, type BuildingType } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { UNDO } from '../../content/tuning';
import { isBelt } from '../belts/layout';
import type { Placement, Settings } from '../commands';
import { addAll, firstLacking } from '../goods/ledger';
import { tilesOf } from '../map/geometry';
import { areaOf, buildingAt, buildingsIn, cellOf, placementOf } from '../map/grid';
import type { Deed, Refusal } from '../refusal';
import type { Building, Change, ReadonlyState, State } from '../state';
import { addBuilding, type Edit, editLayout, removeBuilding, updateBuilding } from './edit';
import { addGhost, ghostsIn, removeGhostsIn } from './ghosts';
import { sameSettings, settingsFor, whyLocked, whySenseless } from './settings';
import { isSameBuilding, mayReplace, priceOf, whyNotPlace, whyNotStand } from './siting';

function demolish(state: State, edit: Edit, building: Building): void {
  addAll(state.stock, priceOf(state, building.type));
  removeBuilding(state, edit, building);
}

function construct(state: State, edit: Edit, placement: Placement): Building {
  const standing = standingFor(state, placement);
  if (standing) {
    updateBuilding(state, edit, standing, placement);
    return standing;
  }
  buildingsIn(state, areaOf(placement)).forEach((belt) => demolish(state, edit, belt));
  addAll(state.stock, priceOf(state, BUILDINGS.get(placement.type)), -1);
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

/** A belt that is laid again, the same way, stays sealed. A fitting that is dropped on it does not. */
function keepingSeal(state: ReadonlyState, placement: Placement): Placement {
  const standing = buildingAt(state, placement.x, placement.y);
  const isKept =
    standing?.settings.sealed &&
    isBelt(standing) &&
    BUILDINGS.find(placement.type)?.role === 'belt' &&
    standing.direction === placement.direction;
  return isKept ? { ...placement, settings: { sealed: true, ...placement.settings } } : placement;
}

export function build(
  state: ReadonlyState,
  wanted: readonly Placement[],
  wait = false,
): Refusal | Deed {
  const placements = wanted.map((placement) => keepingSeal(state, placement));
  const first = placements.findIndex((placement) => {
    const refusal = whyNotPlace(state, placement);
    return !refusal || (wait && refusal.code === 'unaffordable');
  });
  if (first < 0) {
    return placements[0] ? whyNotPlace(state, placements[0])! : { code: 'nothing-to-build' };
  }
  return (state) => buildAll(state, placements.slice(first), wait);
}

/** Each is judged in its turn, since those before it take ground and stock. */
function buildAll(state: State, placements: readonly Placement[], wait: boolean): void {
  const before = new Map<string, Placement>();
  const after = new Map<string, Placement>();
  const replace = (placement: Placement): void => {
    const key = keyOf(placement);
    if (!after.delete(key) && !before.has(key)) {
      before.set(key, placement);
    }
  };
  editLayout(state, (edit) => {
    for (const placement of placements) {
      const refusal = whyNotPlace(state, placement);
      if (refusal && !(wait && refusal.code === 'unaffordable')) {
        continue;
      }
      buildingsIn(state, areaOf(placement)).map(placementOf).forEach(replace);
      removeGhostsIn(state, areaOf(placement)).forEach(replace);
      after.set(
        keyOf(placement),
        refusal ? addGhost(state, placement) : placementOf(construct(state, edit, placement)),
      );
    }
  });
  remember(state, { before: [...before.values()], after: [...after.values()] });
  announce(state, [...after.values()]);
}

function keyOf({ type, x, y }: Placement): string {
  return `${type} ${x} ${y}`;
}

function isGhost(state: ReadonlyState, placement: Placement): boolean {
  return state.ghosts.get(cellOf(state, placement))?.type === placement.type;
}

function announce(state: State, all: readonly Placement[]): void {
  for (const type of ['built', 'planned'] as const) {
    const placements = all.filter((each) => isGhost(state, each) === (type === 'planned'));
    if (placements.length > 0) {
      state.emit({ type, placements });
    }
  }
}

/** Builds the ghosts that the stock can pay for by now, oldest first. */
export function buildGhosts(state: State): void {
  const isDue = (ghost: Placement): boolean =>
    !firstLacking(state.stock, BUILDINGS.get(ghost.type).cost) && !whyNotPlace(state, ghost);
  const ghosts = [...state.ghosts.values()];
  if (!ghosts.some(isDue)) {
    return;
  }
  const built: Placement[] = [];
  editLayout(state, (edit) => {
    for (const ghost of ghosts) {
      if (isDue(ghost)) {
        state.ghosts.delete(cellOf(state, ghost));
        built.push(placementOf(construct(state, edit, ghost)));
      }
    }
  });
  announce(state, built);
}

export function remove(state: ReadonlyState, area: Area): Refusal | Deed {
  const found = buildingsIn(state, area);
  const doomed = found.filter(({ type }) => !type.fixed);
  if (doomed.length === 0 && ghostsIn(state, area).length === 0) {
    return found[0]
      ? { code: 'irremovable', building: found[0].type.id }
      : { code: 'nothing-to-remove' };
  }
  return (state) => {
    const before = [...doomed.map(placementOf), ...removeGhostsIn(state, area)];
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

/**
 * Puts `wanted` in the place of `present`. What is in both keeps its contents, and what the stock
 * can't pay for waits as a ghost.
 */
function restore(state: State, present: readonly Placement[], wanted: readonly Placement[]): void {
  const coming = new Map<number, BuildingType>();
  for (const placement of present.length > 0 ? wanted : []) {
    tilesOf(areaOf(placement)).forEach((tile) =>
      coming.set(cellOf(state, tile), BUILDINGS.get(placement.type)),
    );
  }
  const kept = new Set(present.length > 0 ? wanted.map(keyOf) : []);
  const removed: Placement[] = [];
  editLayout(state, (edit) => {
    for (const placement of present) {
      const building = standingFor(state, placement);
      const successor = coming.get(cellOf(state, placement));
      if (isGhost(state, placement)) {
        state.ghosts.delete(cellOf(state, placement));
      } else if (
        building &&
        !building.type.fixed &&
        !kept.has(keyOf(placement)) &&
        !(successor && mayReplace(successor, building.type))
      ) {
        removed.push(placement);
        demolish(state, edit, building);
      }
    }
    for (const placement of wanted) {
      const refusal = (standingFor(state, placement) ? whyNotStand : whyNotPlace)(state, placement);
      if (!refusal) {
        construct(state, edit, placement);
      } else if (refusal.code === 'unaffordable') {
        removeGhostsIn(state, areaOf(placement));
        addGhost(state, placement);
      }
    }
  });
  if (removed.length > 0) {
    state.emit({ type: 'removed', placements: removed });
  }
  announce(state, wanted);
}

function standingFor(state: ReadonlyState, placement: Placement): Building | null {
  const building = buildingAt(state, placement.x, placement.y);
  return building && isSameBuilding(building, placement) ? building : null;
}

/** A machine may have chosen its own recipe since it was built. */
function withLearntRecipe(state: ReadonlyState, placement: Placement): Placement {
  const recipe = standingFor(state, placement)?.settings.recipe;
  return recipe ? { ...placement, settings: { recipe, ...placement.settings } } : placement;
}

export function undoOrRedo(state: ReadonlyState, way: 'undo' | 'redo'): Refusal | Deed {
  const change = state.history[way].at(-1);
  if (!change) {
    return { code: `nothing-to-${way}` };
  }
  return (state) => {
    const { history } = state;
    const [from, to] =
      way === 'undo' ? (['after', 'before'] as const) : (['before', 'after'] as const);
    const present = change[from].map((placement) => withLearntRecipe(state, placement));
    history[way].pop();
    history[way === 'undo' ? 'redo' : 'undo'].push({ ...change, [from]: present });
    history.undos += way === 'undo' ? 1 : 0;
    restore(state, present, change[to]);
  };
}

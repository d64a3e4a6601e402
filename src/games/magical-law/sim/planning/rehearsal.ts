import { ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import { addBuilding, editLayout } from '../building/edit';
import type { Placement } from '../commands';
import { createBareState } from '../creation';
import { grown, type Point } from '../map/geometry';
import { areaOf, buildingAt, buildingsIn, landingOf, landingOn, placementOf } from '../map/grid';
import type { Building, ReadonlyState } from '../state';

/** Enough of the surroundings to hold whatever a placement can be joined to. */
const MARGIN_TILES = 2;
/** A larger layout is rehearsed only where it meets what stands. */
const MOST_REHEARSED = 400;

/** A place where goods that pass today would no longer. */
export interface Cut {
  at: Point;
  /** The belts beyond it that would run dry. */
  stranded: readonly Building[];
  /** What is on its way there, if anything is. */
  item: string | null;
}

/** The buildings that goods go to next from this one. */
export function onwardFrom(state: ReadonlyState, building: Building): Building[] {
  const { track, outputs } = building;
  if (!track) {
    return outputs.flatMap(({ belts, target }) => belts[0] ?? target ?? []);
  }
  const { x, y } = landingOf(building);
  const next = track.belts.at(-1) === building ? track.target : buildingAt(state, x, y);
  return next ? [next] : [];
}

function surroundingsOf(state: ReadonlyState, placement: Placement): Building[] {
  return buildingsIn(state, grown(areaOf(placement), MARGIN_TILES));
}

/** Builds placements and their surroundings on a spare map, so that the rules themselves say what would join. */
export function rehearse(state: ReadonlyState, placements: readonly Placement[]): ReadonlyState {
  const covered = new Set(placements.flatMap((each) => buildingsIn(state, areaOf(each))));
  const near = placements.flatMap((each) => surroundingsOf(state, each));
  const bridged = [...covered].flatMap((each) => [
    ...landingOn(state, each),
    ...onwardFrom(state, each),
  ]);
  const staying = [...new Set([...near, ...bridged])].filter((each) => !covered.has(each));
  const spare = createBareState({ mode: 'portal', seed: '' }, state.map);
  editLayout(spare, (edit) => {
    for (const placement of [...staying.map(placementOf), ...placements]) {
      // A layout from elsewhere may lie over itself.
      if (buildingsIn(spare, areaOf(placement)).length === 0) {
        addBuilding(spare, edit, placement);
      }
    }
  });
  return spare;
}

/** A machine that is dropped on a belt becomes part of its line, if it has a use for what comes. */
function worksOn({ type }: Building, item: string | null): boolean {
  return RECIPES.all.some(
    ({ building, inputs }) => building === type.id && (item === null || item in inputs),
  );
}

/** Every line that leads somewhere today, and would be broken by building these. */
export function cutsBy(state: ReadonlyState, placements: readonly Placement[]): Cut[] {
  const meeting = placements.filter((each) => surroundingsOf(state, each).length > 0);
  if (meeting.length === 0) {
    return [];
  }
  const spare = rehearse(state, placements.length > MOST_REHEARSED ? meeting : placements);
  const now = ({ x, y }: Point): Building | undefined => buildingAt(spare, x, y);
  const leadsTo = (
    from: Building,
    goals: Set<Building | undefined>,
    item: string | null,
  ): boolean => {
    const reached = new Set([now(from)!]);
    for (const each of reached) {
      if (goals.has(each)) {
        return true;
      }
      const isAsItWas = each.cell === from.cell && each.type === from.type;
      if (
        isAsItWas ||
        each.track ||
        each.type.passesOn ||
        (each === now(from) && worksOn(each, item))
      ) {
        onwardFrom(spare, each).forEach((next) => reached.add(next));
      }
    }
    return false;
  };
  const touched = new Set(meeting.flatMap((each) => buildingsIn(state, grown(areaOf(each), 1))));
  return [...touched].flatMap((from) =>
    (from.track ? [from.track] : from.outputs).flatMap((track): Cut | [] => {
      const stranded = track.belts.slice(track.belts.indexOf(from) + 1);
      const next = stranded[0] ?? track.target;
      const item = track.count > 0 ? ITEMS.all[track.itemAt(0)]!.id : null;
      const goals = new Set([...stranded, track.target ?? from].map(now));
      // What was not rehearsed is out of reach of the change.
      if (!track.target || !now(next!) || leadsTo(from, goals, item)) {
        return [];
      }

      return { at: from.track ? from : next!, stranded, item };
    }),
  );
}

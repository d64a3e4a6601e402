import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { ITEM_BY_CODE } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import { handovers, type Handover } from '../belts/links';
import { addBuilding, editLayout } from '../building/edit';
import type { Placement } from '../commands';
import { createBareState } from '../creation';
import { ahead, grown, square, type Point } from '../map/geometry';
import {
  areaOf,
  buildingAt,
  buildingsIn,
  landingOf,
  landingOn,
  placementOf,
  touching,
} from '../map/grid';
import type { Building, ReadonlyState, Track } from '../state';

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

function handlesGoods({ takesGoods, givesGoods }: BuildingType): boolean {
  return takesGoods || givesGoods;
}

/** Whether a placement could join or displace anything that stands. A belt passes what is at its sides. */
function meetsAnything(state: ReadonlyState, placement: Placement): boolean {
  const type = BUILDINGS.get(placement.type);
  if (type.role !== 'belt') {
    return handlesGoods(type) && buildingsIn(state, grown(areaOf(placement), 1)).length > 0;
  }
  const { direction, settings } = placement;
  const tiles = [-1, 0, settings?.span ?? 1].map((along) => ahead(placement, direction, along));
  return tiles.some(({ x, y }) => buildingAt(state, x, y));
}

/** The buildings that these touch, and all that touch those through fittings: they settle their hand-overs together. */
function clusterAround(state: ReadonlyState, placements: readonly Placement[]): Building[] {
  const cluster = new Set(
    placements
      .filter((each) => meetsAnything(state, each))
      .flatMap((each) => {
        const landing = ahead(each, each.direction, each.settings?.span ?? 0);
        return [
          ...buildingsIn(state, grown(areaOf(each), 1)),
          ...buildingsIn(state, square(landing, 1)),
        ];
      }),
  );
  for (const member of cluster) {
    for (const other of member.track ? [] : touching(state, member)) {
      if (!other.track && (member.type.passesOn || other.type.passesOn)) {
        cluster.add(other);
      }
    }
  }
  return [...cluster];
}

/** Builds placements and their surroundings on a spare map, so that the rules themselves say what would join. */
export function rehearse(
  state: ReadonlyState,
  placements: readonly Placement[],
  cluster = clusterAround(state, placements),
): ReadonlyState {
  const covered = new Set(placements.flatMap((each) => buildingsIn(state, areaOf(each))));

  const near = cluster.flatMap((each) =>
    each.track ? each : surroundingsOf(state, placementOf(each)),
  );
  const bridged = cluster.flatMap((each) => [
    ...landingOn(state, each),
    ...onwardFrom(state, each),
  ]);
  // Only what handles goods has a bearing, and pipes are slow to join.
  const staying = [...new Set([...near, ...bridged])].filter(
    (each) => !covered.has(each) && handlesGoods(each.type),
  );
  const spare = createBareState({ mode: 'portal', seed: '' }, state.map);
  editLayout(spare, (edit) => {
    for (const placement of [
      ...staying.map(placementOf),
      ...placements.filter(({ type }) => handlesGoods(BUILDINGS.get(type))),
    ]) {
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

/** What building some placements would join, and what it would break. */
export function consequencesOf(
  state: ReadonlyState,
  placements: readonly Placement[],
): { cuts: Cut[]; handovers: Handover[] } {
  const rehearsed =
    placements.length > MOST_REHEARSED
      ? placements.filter((each) => meetsAnything(state, each))
      : placements;
  const cluster = clusterAround(state, rehearsed);
  if (cluster.length === 0 && !rehearsed.some(({ type }) => BUILDINGS.get(type).passesOn)) {
    return { cuts: [], handovers: [] };
  }
  const spare = rehearse(state, rehearsed, cluster);
  const planned = new Set(rehearsed.map(({ x, y }) => buildingAt(spare, x, y)));
  return {
    // A belt that leads away from a pipe or a rune is listed among its outputs, and carries nothing.
    cuts: cutsIn(
      state,
      spare,
      cluster.filter(({ type }) => handlesGoods(type)),
    ),
    handovers: [...spare.works].flatMap((giver) =>
      handovers(giver).filter(
        (_, index) => planned.has(giver) || planned.has(giver.links[index]!.target!),
      ),
    ),
  };
}

/** A hand-over to a fitting that has no way out is part of something that is still being built. */
function leadsSomewhere({ belts, source, target }: Track): boolean {
  return (
    target !== null &&
    target.type.takesGoods &&
    (belts.length > 0 ||
      !target.type.passesOn ||
      target.outputs.some((exit) => exit.target !== source))
  );
}

/** Every line through these buildings that leads somewhere today, and does not on the spare map. */
function cutsIn(state: ReadonlyState, spare: ReadonlyState, touched: readonly Building[]): Cut[] {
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

  const cuts = touched.flatMap((from) =>
    (from.track ? [from.track] : from.outputs).flatMap((track): Cut | [] => {
      const stranded = track.belts.slice(track.belts.indexOf(from) + 1);
      const next = stranded[0] ?? track.target;
      const item = track.count > 0 ? ITEM_BY_CODE[track.itemAt(0)]!.id : null;
      const goals = new Set([...stranded, track.target ?? from].map(now));
      // What was not rehearsed is out of reach of the change.
      if (!leadsSomewhere(track) || !now(next!) || leadsTo(from, goals, item)) {
        return [];
      }

      return { at: from.track ? from : next!, stranded, item };
    }),
  );
  // Hand-overs below a cut belt turn round, which is no further cut.
  const onBelts = cuts.filter(({ at }) => buildingAt(state, at.x, at.y)?.track);
  const byPlace = new Map((onBelts.length > 0 ? onBelts : cuts).map((cut) => [cut.at, cut]));
  return [...byPlace.values()];
}

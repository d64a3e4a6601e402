import { type Handover, handovers } from '../belts/links';
import { boundsOf } from '../blueprints/blueprint';
import type { Placement } from '../commands';
import { createBareState } from '../creation';
import { grown } from '../map/geometry';
import { areaOf, buildingsIn, placementOf } from '../map/grid';
import { createTerrain } from '../map/terrain';
import type { Building, ReadonlyState } from '../state';
import { addBuilding, editLayout } from './edit';
import { whyNotPlace } from './siting';

/** Fittings farther from a plan than this are taken to have no bearing on it. */
const MARGIN_TILES = 12;

/** The hand-overs into and out of things that are not built yet, tried out on a copy of their surroundings. */
export function previewHandovers(
  state: ReadonlyState,
  placements: readonly Placement[],
): Handover[] {
  const copy = createBareState({ mode: 'sandbox', seed: '' }, createTerrain([]));
  const planned = new Set<Building>();
  editLayout(copy, (edit) => {
    const place = (placement: Placement): Building | null =>
      buildingsIn(copy, areaOf(placement)).length === 0 ? addBuilding(copy, edit, placement) : null;
    for (const placement of placements.filter((each) =>
      [undefined, 'unaffordable', 'already-there'].includes(whyNotPlace(state, each)?.code),
    )) {
      const building = place(placement);
      if (building) {
        planned.add(building);
      }
    }
    buildingsIn(state, grown(boundsOf(placements), MARGIN_TILES))
      .filter(({ type }) => type.takesGoods || type.givesGoods)
      .map(placementOf)
      .forEach(place);
  });
  return [...copy.works].flatMap((giver) =>
    handovers(giver).filter(
      (_, index) => planned.has(giver) || planned.has(giver.links[index]!.target!),
    ),
  );
}

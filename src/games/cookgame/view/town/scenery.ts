import { Group, Mesh, type Object3D } from 'three';
import type { Building, District, DistrictId, Point } from '../../content/town/shapes';
import {
  BUILDINGS,
  districtAt,
  DISTRICTS,
  GATES,
  PLACES,
  PROPERTIES,
} from '../../content/town/town';
import { firedClay } from '../clay/material';
import { cutIntoPieces } from '../clay/pieces';
import { Sculptor, type Footprint, type Lamp } from '../clay/sculptor';
import { SignAtlas } from '../clay/signs';
import { apartments, downtownSquare } from './downtown';
import { poseOf } from './facades';
import { sculptGround } from './ground';
import { sculptArch, sculptBarrier, sculptHidingSpot, sculptOutskirts } from './outskirts';
import { sculptInterior, sculptShell, sculptShutter } from './properties';
import { shopfront } from './shopfronts';
import { house, suburbSquare } from './suburb';
import { sculptTrampoline, TRAMPOLINES } from './trampolines';
import { boathouse, houseboat, wharfSquare } from './wharf';

/** The town's fixed geometry. The maps hold the parts that come and go, by property or district. */
export interface Scenery {
  root: Group;
  shells: Map<string, Object3D>;
  shutters: Map<string, Object3D>;
  barriers: Map<DistrictId, Object3D>;
  /** The parts that are too far away to draw from across town. */
  details: { at: Point; part: Group }[];
  lamps: Lamp[];
  posts: Footprint[];
  atlas: SignAtlas;
}

const SQUARES = { suburb: suburbSquare, wharf: wharfSquare, downtown: downtownSquare };
const HOMES = { suburb: house, wharf: boathouse, downtown: apartments };

function sculptBuilding(clay: Sculptor, building: Building): void {
  const afloat = building.district === 'wharf' && building.facing.z < 0;
  const home = afloat ? houseboat : HOMES[building.district];
  clay.within(poseOf(building), () =>
    (building.kind === 'home' ? home : shopfront)(clay, building),
  );
}

function addPart(scenery: Scenery, sculpt: (clay: Sculptor) => void): Group {
  const clay = new Sculptor();
  sculpt(clay);
  const part = new Group().add(...cutIntoPieces(clay.toGeometry(), firedClay));
  if (clay.signs.length > 0) {
    part.add(new Mesh(scenery.atlas.geometryOf(clay.signs), scenery.atlas.material));
  }
  scenery.lamps.push(...clay.lamps);
  scenery.posts.push(...clay.posts);
  scenery.root.add(part);
  return part;
}

/** Each building is a mesh of its own, so that what is behind the camera or far off is skipped. */
function addDistrict(scenery: Scenery, district: District): void {
  const { id, centre } = district;
  // Drawn late, the ground is only shaded where nothing stands on it.
  addPart(scenery, (clay) => sculptGround(clay, district)).renderOrder = 1;
  const square = addPart(scenery, (clay) => {
    clay.within({ at: [centre.x, 0, 0] }, () => SQUARES[id](clay));
    TRAMPOLINES.filter((spot) => districtAt(spot) === id).forEach((spot) =>
      sculptTrampoline(clay, spot),
    );
    PLACES.filter((place) => place.kind === 'hide' && place.district === id).forEach((place) =>
      sculptHidingSpot(clay, place),
    );
  });
  scenery.details.push({ at: centre, part: square });
  for (const building of BUILDINGS) {
    if (building.district === id && building.kind !== 'property') {
      const part = addPart(scenery, (clay) => sculptBuilding(clay, building));
      scenery.details.push({ at: building.front, part });
    }
  }
}

function buildScenery(): Scenery {
  const scenery: Scenery = {
    root: new Group(),
    shells: new Map(),
    shutters: new Map(),
    barriers: new Map(),
    details: [],
    lamps: [],
    posts: [],
    atlas: new SignAtlas(),
  };
  DISTRICTS.forEach((district) => addDistrict(scenery, district));
  for (const property of PROPERTIES) {
    const add = (sculpt: typeof sculptShell): Group =>
      addPart(scenery, (clay) => clay.within(poseOf(property), () => sculpt(clay, property)));
    scenery.details.push({ at: property.front, part: add(sculptInterior) });
    scenery.shells.set(property.id, add(sculptShell));
    scenery.shutters.set(property.id, add(sculptShutter));
  }
  for (const gate of GATES) {
    scenery.barriers.set(
      gate.opens,
      addPart(scenery, (clay) => sculptBarrier(clay, gate)),
    );
  }
  addPart(scenery, (clay) => {
    GATES.forEach((gate) => sculptArch(clay, gate));
    sculptOutskirts(clay);
  }).renderOrder = 2;
  return scenery;
}

let built: Scenery | undefined;

/** Built once for the page, since the title screen and every game show the same town. */
export function getScenery(): Scenery {
  built ??= buildScenery();
  return built;
}

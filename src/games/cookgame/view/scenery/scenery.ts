import { Group, Mesh, type Object3D } from 'three';
import type { Building, District, DistrictId, Point } from '../../content/town/shapes';
import {
  BUILDINGS,
  districtAt,
  DISTRICTS,
  GATES,
  OBSTACLES,
  PLACES,
  PROPERTIES,
} from '../../content/town/town';
import { splitIntoChunks } from '../meshes/chunks';
import { sceneryMaterial } from '../meshes/material';
import { MeshBuilder, type Footprint, type Lamp } from '../meshes/mesh-builder';
import { SignAtlas } from '../meshes/signs';
import { apartments, downtownSquare } from './downtown';
import { poseOf } from './facades';
import { buildGround } from './ground';
import { buildArch, buildBarrier, buildHidingSpot, buildOutskirts } from './outskirts';
import { buildInterior, buildShell, buildShutter } from './properties';
import { shopfront } from './shopfronts';
import { house, suburbSquare } from './suburb';
import { buildTrampoline, TRAMPOLINES } from './trampolines';
import { boathouse, houseboat, wharfSquare } from './wharf';

/** The town's fixed geometry. The maps hold the parts that come and go, by property or district. */
export interface Scenery {
  root: Group;
  shells: Map<string, Object3D>;
  shutters: Map<string, Object3D>;
  barriers: Map<DistrictId, Object3D>;
  /** The part that each building, or each thing in a square, is drawn in. */
  parts: Map<string, Group>;
  /** The parts that are too far away to draw from across town. */
  details: { at: Point; part: Group }[];
  lamps: Lamp[];
  posts: Footprint[];
  atlas: SignAtlas;
}

const SQUARES = { suburb: suburbSquare, wharf: wharfSquare, downtown: downtownSquare };
const HOMES = { suburb: house, wharf: boathouse, downtown: apartments };

function buildBuilding(mesh: MeshBuilder, building: Building): void {
  const afloat = building.district === 'wharf' && building.facing.z < 0;
  const home = afloat ? houseboat : HOMES[building.district];
  mesh.within(poseOf(building), () =>
    (building.kind === 'home' ? home : shopfront)(mesh, building),
  );
}

function addPart(scenery: Scenery, build: (mesh: MeshBuilder) => void): Group {
  const mesh = new MeshBuilder();
  build(mesh);
  const part = new Group().add(...splitIntoChunks(mesh.toGeometry(), sceneryMaterial));
  if (mesh.signs.length > 0) {
    part.add(new Mesh(scenery.atlas.geometryOf(mesh.signs), scenery.atlas.material));
  }
  scenery.lamps.push(...mesh.lamps);
  scenery.posts.push(...mesh.posts);
  scenery.root.add(part);
  return part;
}

/** Each building is a mesh of its own, so that what is behind the camera or far off is skipped. */
function addDistrict(scenery: Scenery, district: District): void {
  const { id, centre } = district;
  // Drawn late, the ground is only shaded where nothing stands on it.
  addPart(scenery, (mesh) => buildGround(mesh, district)).renderOrder = 1;
  const square = addPart(scenery, (mesh) => {
    mesh.within({ at: [centre.x, 0, 0] }, () => SQUARES[id](mesh));
    TRAMPOLINES.filter((spot) => districtAt(spot) === id).forEach((spot) =>
      buildTrampoline(mesh, spot),
    );
    PLACES.filter((place) => place.kind === 'hide' && place.district === id).forEach((place) =>
      buildHidingSpot(mesh, place),
    );
  });
  scenery.details.push({ at: centre, part: square });
  OBSTACLES.filter((each) => each.district === id).forEach((each) =>
    scenery.parts.set(each.id, square),
  );
  for (const building of BUILDINGS) {
    if (building.district === id && building.kind !== 'property') {
      const part = addPart(scenery, (mesh) => buildBuilding(mesh, building));
      scenery.details.push({ at: building.front, part });
      scenery.parts.set(building.id, part);
    }
  }
}

function buildScenery(): Scenery {
  const scenery: Scenery = {
    root: new Group(),
    shells: new Map(),
    shutters: new Map(),
    barriers: new Map(),
    parts: new Map(),
    details: [],
    lamps: [],
    posts: [],
    atlas: new SignAtlas(),
  };
  DISTRICTS.forEach((district) => addDistrict(scenery, district));
  for (const property of PROPERTIES) {
    const add = (build: typeof buildShell): Group =>
      addPart(scenery, (mesh) => mesh.within(poseOf(property), () => build(mesh, property)));
    scenery.details.push({ at: property.front, part: add(buildInterior) });
    const shell = add(buildShell);
    scenery.shells.set(property.id, shell);
    scenery.parts.set(property.id, shell);
    scenery.shutters.set(property.id, add(buildShutter));
  }
  for (const gate of GATES) {
    scenery.barriers.set(
      gate.opens,
      addPart(scenery, (mesh) => buildBarrier(mesh, gate)),
    );
  }
  addPart(scenery, (mesh) => {
    GATES.forEach((gate) => buildArch(mesh, gate));
    buildOutskirts(mesh);
  }).renderOrder = 2;
  return scenery;
}

let built: Scenery | undefined;

/** Built once for the page, since the title screen and every game show the same town. */
export function getScenery(): Scenery {
  built ??= buildScenery();
  return built;
}

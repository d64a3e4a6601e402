import { Group, Mesh, type Object3D } from 'three';
import { yieldIfBusy } from '../../../../shell/graphics/warm-up';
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
import { siftInSoftware } from '../meshes/sieve';
import { SIGN_FONT, SignAtlas } from '../meshes/signs';
import { WALLS } from '../player/sightline';
import { reportLoading } from '../scene/loading';
import { apartments, downtownSquare } from './downtown';
import { poseOf } from './facades';
import { buildGround } from './ground';
import { buildArch, buildBarrier, buildHidingSpot, buildOutskirts, buildWall } from './outskirts';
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
  /** The parts that each building, or each thing in a square, is drawn in. */
  parts: Map<string, Group[]>;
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

async function addPart(
  scenery: Scenery,
  build: (mesh: MeshBuilder) => void,
  renderOrder = 0,
): Promise<Group> {
  reportLoading(
    'scenery',
    scenery.parts.size / (BUILDINGS.length + OBSTACLES.length + WALLS.length),
  );
  await yieldIfBusy();
  const mesh = new MeshBuilder();
  build(mesh);
  const pieces = splitIntoChunks(mesh.toGeometry(), sceneryMaterial);
  pieces.forEach((piece) => siftInSoftware(piece));
  const part = new Group().add(...pieces);
  if (mesh.signs.length > 0) {
    const signs = new Mesh(scenery.atlas.geometryOf(mesh.signs), scenery.atlas.material);
    // Drawn early, they save shading the boards and walls behind them.
    signs.renderOrder = -1;
    part.add(signs);
  }
  part.renderOrder = renderOrder;
  scenery.lamps.push(...mesh.lamps);
  scenery.posts.push(...mesh.posts);
  scenery.root.add(part);
  return part;
}

/** Each building is a mesh of its own, so that what is behind the camera or far off is skipped. */
async function addDistrict(scenery: Scenery, district: District): Promise<void> {
  const { id, centre } = district;
  // Drawn late, the ground is only shaded where nothing stands on it.
  await addPart(scenery, (mesh) => buildGround(mesh, district), 1);
  const square = await addPart(scenery, (mesh) => {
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
    scenery.parts.set(each.id, [square]),
  );
  for (const building of BUILDINGS) {
    if (building.district === id && building.kind !== 'property') {
      const part = await addPart(scenery, (mesh) => buildBuilding(mesh, building));
      scenery.details.push({ at: building.front, part });
      scenery.parts.set(building.id, [part]);
    }
  }
}

async function buildScenery(): Promise<Scenery> {
  // Signs are lettered once, so the font must be there first. If it never comes, another will do.
  await document.fonts.load(`20px ${SIGN_FONT}`).catch(() => []);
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
  for (const district of DISTRICTS) {
    await addDistrict(scenery, district);
  }
  for (const property of PROPERTIES) {
    const add = (build: typeof buildShell): Promise<Group> =>
      addPart(scenery, (mesh) => mesh.within(poseOf(property), () => build(mesh, property)));
    const interior = await add(buildInterior);
    const shell = await add(buildShell);
    const shutter = await add(buildShutter);
    scenery.details.push({ at: property.front, part: interior });
    scenery.shells.set(property.id, shell);
    scenery.shutters.set(property.id, shutter);
    scenery.parts.set(property.id, [interior, shell, shutter]);
  }
  for (const gate of GATES) {
    scenery.barriers.set(gate.opens, await addPart(scenery, (mesh) => buildBarrier(mesh, gate)));
  }
  const walls = await addPart(
    scenery,
    (mesh) => WALLS.forEach(({ box }) => buildWall(mesh, box)),
    2,
  );
  WALLS.forEach(({ id }) => scenery.parts.set(id, [walls]));
  await addPart(
    scenery,
    (mesh) => {
      GATES.forEach((gate) => buildArch(mesh, gate));
      buildOutskirts(mesh);
    },
    2,
  );
  return scenery;
}

let building: Promise<Scenery> | undefined;
let built: Scenery | undefined;

/** Built once for the page, since the title screen and every game show the same town. */
export async function loadScenery(): Promise<void> {
  built = await (building ??= buildScenery());
}

/** For whatever is made after `loadScenery` has finished, as every layer is. */
export function getScenery(): Scenery {
  return built!;
}

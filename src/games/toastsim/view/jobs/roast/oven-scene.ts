import { Color, MeshBasicMaterial, type Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { smoothstep } from '../../../../../core/maths';
import { VEGETABLES } from '../../../content/jobs/chop/cutting';
import { OVEN, ROAST, ROAST_MARKS } from '../../../content/jobs/roast/oven';
import { ovalOutline } from '../../../sim/jobs/chop/polygon';
import { dishCentre, roastStatistics, type RoastWork } from '../../../sim/jobs/roast/roast';
import { pieceGeometry } from '../chop/piece-geometry';
import { byteTexture, foodMaterial, uploadFields } from '../../graphics/food-material';
import { gloss } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { TOMATO_GLSL, vegetableBody } from '../chop/vegetables';
import { ease, tabletop, type SceneContext, type Scene, type Shot } from '../../render/scene';
import { CAVITY, createCabinet, createDoor, createRack } from './oven-model';

const RACK_HEIGHT = 0.42;
/** The oven stands this far forward, clear of the things along the wall. */
const CLEARANCE = 0.5;
const WIDE: Shot = { target: [0.25, 0.7, 0.35 + CLEARANCE], width: 3.9, height: 3.3, pitch: 34 };
const CLOSE: Shot = { target: [0.1, 0.85, CLEARANCE - 0.5], width: 3.1, height: 2.2, pitch: 30 };
const EMBER = { dull: new Color('#a82a10'), bright: new Color('#ffb347') };

function createDish(work: RoastWork): { root: Object3D; update(): void } {
  const fields = byteTexture(ROAST.fieldSize);
  const { halfWidth } = VEGETABLES.tomato.outline;
  const body = { ...vegetableBody('tomato'), height: 0.72 };
  const scale = ROAST.halfRadius / halfWidth;
  const halves = ROAST.halves.map(({ x, y }, index) =>
    pieceGeometry(body, ovalOutline(body.outline), [])
      .scale(scale * 0.95, scale, scale * 0.95)
      .rotateY(index * 2)
      .translate(x, 0, -y),
  );
  const look = `${TOMATO_GLSL}
    uniform sampler2D fields;
    Look look() { return tomato(spot.xy / ${halfWidth}, fieldsAt(fields, vec2(place.x, -place.z)).r); }`;
  const radius = OVEN.dishRadius;
  const crock = lathe(
    [
      [0, 0],
      [radius * 0.92, 0],
      [radius * 1.08, 0.2],
      [radius * 1.08, 0.23],
      [radius * 1.03, 0.23],
    ],
    40,
  );
  const inside = lathe(
    [
      [radius * 1.03, 0.23],
      [radius * 0.94, 0.06],
      [0, 0.05],
    ],
    40,
  );
  const tomatoes = mesh(
    mergeGeometries(halves),
    foodMaterial(look, { fields: { value: fields } }),
    [0, 0.05, 0],
  );
  const root = group(
    bake(
      mesh(crock, gloss(PALETTE.deepMint)),
      mesh(inside, gloss(PALETTE.cream)),
      ...[-1, 1].map((side) =>
        mesh(box(0.24, 0.06, 0.5, 0.03), gloss(PALETTE.deepMint), [side * radius * 1.13, 0.2, 0]),
      ),
      ...ROAST.halves.map(({ x, y }) => at(shadow(ROAST.halfRadius * 1.7), [x - 0.04, 0.062, -y])),
    ),
    tomatoes,
  );
  return {
    root,
    update() {
      uploadFields(fields, work.browning);
      tomatoes.scale.y = 1 - 0.35 * Math.min(1, roastStatistics(work).mean);
    },
  };
}

export function createOvenScene(work: RoastWork, { particles }: SceneContext): Scene {
  const glow = new MeshBasicMaterial();
  const coil = [0.5, 0.68, 0.86].map((y) =>
    mesh(box(2.3, 0.06, 0.06, 0.03), glow, [0, y, 0.14 - CAVITY.depth]),
  );
  const door = at(createDoor(), [0, CAVITY.floor, 0.01]);
  const plane = tabletop(RACK_HEIGHT + 0.2);
  const dish = createDish(work);
  const rack = at(group(createRack(), dish.root), [0, RACK_HEIGHT, -dishCentre(work).y]);
  let shot = WIDE;
  return {
    scenery: at(createCabinet(), [0, 0, CLEARANCE]),
    root: at(group(bake(...coil), door, rack, plane), [0, 0, CLEARANCE]),
    plane,
    get shot() {
      return shot;
    },

    draw({ seconds }) {
      // The camera keeps still under a hand, which it would otherwise move.
      if (!work.gripped) {
        shot = work.depth > OVEN.shutDepth ? CLOSE : WIDE;
      }

      rack.position.z = ease(rack.position.z, -dishCentre(work).y, 25, seconds);
      dish.root.rotation.y = ease(dish.root.rotation.y, work.turnRadians, 25, seconds);
      door.rotation.x = ease(
        door.rotation.x,
        work.depth > OVEN.shutDepth ? 0 : Math.PI / 2,
        14,
        seconds,
      );
      glow.color.lerpColors(EMBER.dull, EMBER.bright, smoothstep(OVEN.openHeat, 1, work.heat));
      dish.update();
      const { mean } = roastStatistics(work);
      const colour = mean > ROAST_MARKS.colour.band.high ? '#3c3632' : '#fff6ea';
      particles.puff({
        at: [0, 0.7, rack.position.z + CLEARANCE],
        colour,
        count: mean * 9 * seconds,
        radius: 0.7,
        opacity: 0.25,
      });
    },
  };
}

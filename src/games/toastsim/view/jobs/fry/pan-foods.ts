import { Color, Path, Shape, Vector2, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS, SEAR } from '../../../content/jobs/fry/pan';
import { spotFor, underside, upperSide, type Food } from '../../../sim/jobs/fry/food';
import type { FryWork } from '../../../sim/jobs/fry/fry';
import type { SteakWork } from '../../../sim/jobs/steak/work';
import { byteTexture, foodMaterial, ramp, rgb, uploadFields } from '../../graphics/food-material';
import { at, group, mesh, slab } from '../../graphics/shapes';
import { createWholeSteak } from '../steak/steak-mesh';

/** A piece of food that shows its own fields. It rests on y = 0, whichever side is down. */
export interface FoodMesh {
  root: Object3D;
  height: number;
  update(): void;
}

const HEIGHT = 0.17;
const PEPPER_COLOURS = ['#e23a1c', '#f7b515', '#4fa32a'];

function mushroomOutline(): Shape {
  return new Shape()
    .moveTo(-0.13, -0.4)
    .quadraticCurveTo(0, -0.44, 0.14, -0.39)
    .quadraticCurveTo(0.16, -0.2, 0.13, -0.07)
    .bezierCurveTo(0.22, -0.2, 0.45, -0.19, 0.44, 0.02)
    .bezierCurveTo(0.43, 0.28, 0.22, 0.41, 0, 0.41)
    .bezierCurveTo(-0.22, 0.41, -0.43, 0.28, -0.44, 0.02)
    .bezierCurveTo(-0.45, -0.19, -0.22, -0.2, -0.12, -0.07)
    .quadraticCurveTo(-0.16, -0.2, -0.13, -0.4);
}

function pepperOutline(): Shape {
  const lobes = (radius: number, depth: number): Vector2[] =>
    Array.from({ length: 48 }, (_, index) => {
      const angle = (index / 48) * Math.PI * 2;
      const reach = radius + depth * Math.sqrt(0.05 + Math.sin(angle * 2) ** 2);
      return new Vector2(reach * Math.cos(angle), reach * Math.sin(angle));
    });
  const outline = new Shape(lobes(0.36, 0.1));
  outline.holes.push(new Path(lobes(0.17, 0.15)));
  return outline;
}

/** Sets `point`, `wall` and `sear`: the upper side's own, with the underside's creeping up the edge. */
const SEAR_GLSL = `
  vec2 point = vec2(place.x, -place.z) / ${PAN_FOODS.mushrooms.halfWidth};
  vec4 field = fieldsAt(fields, point);
  vec4 broad = noise(point * 3.5 + seed);
  vec4 fine = noise(point * 17.0 + seed);
  float level = place.y / ${HEIGHT};
  float wall = smoothstep(0.995, 0.85, level);
  float creep = max(wall, smoothstep(0.62, 1.02, length(point) + broad.a * 0.2));
  float sear = max(field.r * step(0.3, level), field.g * creep);`;

const DECLARATIONS = 'uniform sampler2D fields; uniform float seed; uniform vec3 skin;';

const MUSHROOM_GLSL = `${DECLARATIONS}
  ${ramp('fried', [
    [0, '#f6eddc'],
    [0.18, '#e6cb9a'],
    [0.44, '#dc9a3e'],
    [0.68, '#96480f'],
    [0.9, '#43200e'],
    [1.1, '#1c120d'],
  ])}
  Look look() {
    ${SEAR_GLSL}
    vec3 colour = fried(sear * (1.0 + broad.r * 0.6 + fine.r * 0.3));
    float gills = smoothstep(1.0, 0.6, length((vec2(abs(point.x), point.y) - vec2(0.52, -0.12)) / vec2(0.27, 0.19)));
    float cap = step(-0.38, point.y) * max(wall, smoothstep(0.88, 0.98, length(point)));
    colour *= mix(vec3(1.0), ${rgb('#b98d68')}, cap * 0.85);
    colour *= mix(vec3(1.0), ${rgb('#6e4a38')} * (1.0 + 0.5 * sin(point.x * 70.0)), gills);
    colour *= 1.0 - field.b * 0.5;
    return Look(colour, 0.04 + min(0.22, sear + field.a * 0.1), broad.gb * 0.25 + fine.gb * 0.55, 1.0);
  }`;

const PEPPER_GLSL = `${DECLARATIONS}
  Look look() {
    ${SEAR_GLSL}
    vec3 colour = skin * (1.0 + (1.0 - wall) * 0.25 + fine.r * 0.15) * (1.0 - sear * 0.4);
    float blister = sear + broad.r * 0.7 + fine.a * 0.35;
    colour = mix(colour, ${rgb('#7a3410')}, smoothstep(0.4, 0.7, blister) * min(1.0, sear * 3.0) * 0.75);
    colour = mix(colour, ${rgb('#1f120c')}, smoothstep(0.72, 0.95, blister));
    return Look(colour * (1.0 - field.b * 0.5), 0.4, broad.gb * (0.15 + sear * 0.5), 1.0);
  }`;

function createPanVegetable(
  kind: 'mushrooms' | 'pepper',
  food: DeepReadonly<Food>,
  index: number,
): FoodMesh {
  const fields = byteTexture(SEAR.fieldSize);
  const outline = kind === 'mushrooms' ? mushroomOutline() : pepperOutline();
  const material = foodMaterial(kind === 'mushrooms' ? MUSHROOM_GLSL : PEPPER_GLSL, {
    fields: { value: fields },
    seed: { value: index * 11.3 },
    skin: { value: new Color(PEPPER_COLOURS[index]) },
  });
  const piece = mesh(slab(outline, HEIGHT, 0.04), material);
  piece.rotation.y = [0.15, 0.7, -0.6][index] ?? 0;
  return {
    root: group(piece),
    height: HEIGHT,
    update() {
      const { browning, dryness } = underside(food);
      uploadFields(fields, upperSide(food).browning, browning, food.bitterness, dryness);
    },
  };
}

export type PanWork = FryWork | DeepReadonly<SteakWork>;

export function createPanFoods(work: DeepReadonly<PanWork>): FoodMesh[] {
  if (work.kind === 'steak') {
    return [createWholeSteak(work)];
  }
  const kind = work.pan.food === 'pepper' ? 'pepper' : 'mushrooms';
  return work.pan.foods.map((food, index) => createPanVegetable(kind, food, index));
}

/** The pieces side by side about the origin, as they would lie on a plate. */
export function arrangeFoods(foods: FoodMesh[]): Object3D {
  return group(
    ...foods.map((food, index) => {
      const { x, y } = spotFor('plate', index, foods.length);
      food.update();
      return at(food.root, [x - HOB.plate.x, 0, HOB.plate.y - y]);
    }),
  );
}

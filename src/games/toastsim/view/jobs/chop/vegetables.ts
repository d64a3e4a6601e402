import { Quaternion, Vector3, type ShaderMaterial } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { BOARD, VEGETABLES, type VegetableId } from '../../../content/jobs/chop/cutting';
import type { Cutting } from '../../../sim/jobs/chop/cutting';
import { centreOf } from '../../../sim/jobs/chop/polygon';
import { foodMaterial, ramp, rgb } from '../../graphics/food-material';
import type { Body } from './piece-geometry';
import { partedBy, Pieces, type Pose } from './pieces';

export const VEGETABLE_HEIGHT = 0.36;
export const DICE_COLOURS = { onion: '#f1dcea', tomato: '#e0391f' } satisfies Record<
  VegetableId,
  string
>;

/** How far out a point lies, from 0 at the heart to 1 at the skin, for a rounded square. */
const RADIUS_GLSL = `
  float radiusOf(vec2 point) {
    vec2 square = point * point;
    return mix(length(point), sqrt(length(square)), 0.19);
  }`;

const ONION_GLSL = `${RADIUS_GLSL}
  Look look() {
    vec2 point = spot.xy / ${VEGETABLES.onion.outline.halfWidth};
    float sunk = (1.0 - spot.z) * 0.45;
    float radius = length(vec2(radiusOf(point), sunk));
    vec4 broad = noise(point * 2.2 + 5.0);
    float layer = fract((radius + broad.r * 0.07 * (1.0 - radius)) * 7.0);
    float membrane = smoothstep(0.62, 0.92, layer) * smoothstep(1.0, 0.95, layer);
    vec3 flesh = mix(${rgb('#f6f1c9')}, ${rgb('#fbf0f4')}, smoothstep(0.05, 0.35, radius));
    vec3 colour = mix(flesh, ${rgb('#96246e')}, membrane * (0.3 + 0.7 * radius) + layer * 0.14 * radius);
    float skin = step(spot.w, 0.5) * smoothstep(0.95, 0.985, radiusOf(point));
    vec4 fine = noise(point * 34.0);
    colour = mix(colour, ${rgb('#701747')} * (1.0 + fine.b * 0.6), skin);
    return Look(colour, 0.5, fine.rg * 0.18 + point * (layer - 0.5) * 0.3, 1.0);
  }`;

/** Defines `Look tomato(vec2 point, float roast)`, for a half that is 1 in radius and cut side up. */
export const TOMATO_GLSL = `${RADIUS_GLSL}
  ${ramp('roasted', [
    [0.08, '#f5523a'],
    [0.4, '#f04a24'],
    [0.7, '#d43a14'],
    [0.9, '#66200c'],
    [1.15, '#1d100c'],
  ])}
  Look tomato(vec2 point, float roast) {
    float radius = radiusOf(point);
    vec4 broad = noise(point * 4.5 + place.xz * 2.0 + spot.z * 1.5);
    vec4 fine = noise(point * 24.0 + spot.z * 6.0);
    float sector = atan(point.y, point.x) * 0.7958;
    float chamber = length(vec2((radius - 0.53) / 0.25, (fract(sector) - 0.5) / 0.41)) + broad.r * 0.18;
    float jelly = smoothstep(1.0, 0.9, chamber) * smoothstep(0.45, 0.7, spot.z);
    float cut = step(0.5, spot.w);
    // Turned and warped, or the noise's own grid shows as squares.
    vec4 spots = noise(mat2(0.8, 0.6, -0.6, 0.8) * point * 6.5 + broad.ba * 1.3 + fine.rg * 0.2 + spot.z * 2.5);
    float blister = smoothstep(0.0, 0.42, spots.g * 0.85 + broad.g * 0.35 + fine.b * 0.08) * (1.0 - jelly) * (1.0 - cut);
    vec3 colour = roasted(roast * (0.85 + blister * 0.3));
    colour = mix(colour, ${rgb('#ffa783')}, smoothstep(0.32, 0.0, radius) * 0.6 * max(0.0, 1.0 - roast));
    float skin = smoothstep(0.72, 0.92, radius);
    colour = mix(colour, ${rgb('#4d1c0a')}, min(1.0, blister * (0.6 + skin) + skin * 0.45 * (1.0 - cut)) * smoothstep(0.1, 0.5, roast) * 0.85);
    colour = mix(colour, ${rgb('#ff8a62')}, cut * (0.3 + fine.a * 0.4) * max(0.0, 1.0 - roast * roast));
    colour *= mix(vec3(1.0 + fine.a * 0.14), vec3(0.78, 0.95, 0.25), jelly);
    vec2 pip = vec2((fract(sector * 6.0) - 0.5) / 0.3, (radius - 0.53 - 0.07 * sin(floor(sector * 6.0) * 2.4)) / 0.065);
    float seed = smoothstep(1.0, 0.75, length(pip)) * jelly * step(chamber, 0.88);
    colour = mix(colour, ${rgb('#f7c352')} * max(0.04, 1.0 - roast * roast), seed);
    vec2 bump = broad.ba * roast * 0.3 + fine.rg * (0.3 - jelly * 0.2) + pip * seed * 0.3 + vec2(0.1, -0.12);
    return Look(colour, 0.5 + jelly * 0.3, bump, 1.0);
  }`;

function vegetableMaterial(item: VegetableId, roast: number): ShaderMaterial {
  const tomato = `${TOMATO_GLSL}
    uniform float roast;
    Look look() { return tomato(spot.xy / ${VEGETABLES.tomato.outline.halfWidth}, roast); }`;
  return foodMaterial(item === 'onion' ? ONION_GLSL : tomato, { roast: { value: roast } });
}

export function vegetableBody(item: VegetableId): Body {
  const { outline } = VEGETABLES[item];
  return {
    outline,
    height: VEGETABLE_HEIGHT,
    shoulder: { top: 0.14, bottom: 0.85 },
    bluntness: 4,
    lumpiness: 0.012,
    sag: item === 'tomato' ? 0.2 : 0.06,
  };
}

function loosened(cutting: DeepReadonly<Cutting>, gap: number, jostle: number): Pose[] {
  return cutting.pieces.map((polygon) => {
    const [x, y] = centreOf(polygon);
    const axis = new Vector3(Math.sin(x * 91), 0.9, Math.sin(y * 77)).normalize();
    const radians = Math.sin(x * 53 + y * 37) * jostle * Math.min(1, cutting.pieces.length / 20);
    return {
      shift: partedBy(cutting, polygon, gap),
      turn: new Quaternion().setFromAxisAngle(axis, radians),
    };
  });
}

/** While there are cuts to aim the pieces barely move. Then they fall apart into dice. */
export function createVegetable(item: VegetableId, roast: number): Pieces {
  return new Pieces(vegetableBody(item), vegetableMaterial(item, roast), (cutting) =>
    cutting.cuts.length < 2 * BOARD.cutsEachWay
      ? loosened(cutting, 0.05, 0.08)
      : loosened(cutting, 0.12, 0.5),
  );
}

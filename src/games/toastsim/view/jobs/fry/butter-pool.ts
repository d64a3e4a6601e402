import { CircleGeometry, Vector4, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { smoothstep } from '../../../../../core/maths';
import { HOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import { searingHeat } from '../../../sim/jobs/fry/heat';
import { frying, type Pan } from '../../../sim/jobs/fry/pan';
import { foodMaterial, ramp, rgb } from '../../graphics/food-material';
import { group, mesh } from '../../graphics/shapes';
import { ease } from '../../render/scene';
import { PAN_FLOOR } from './skillet';
import { createPat } from './utensils';

const MOST_PIECES = 3;
const NOWHERE = new Vector4(9, 9, 0.1, 0.1);

const POOL_GLSL = `
  uniform float time;
  uniform float spread;
  uniform float foam;
  uniform float browning;
  uniform float sizzle;
  uniform vec4 pieces[${MOST_PIECES}];
  ${ramp('fat', [
    [0, '#e8a00e'],
    [0.3, '#b0640c'],
    [0.85, '#66300a'],
    [1.15, '#351a0a'],
  ])}
  ${ramp('froth', [
    [0, '#fff0b4'],
    [0.3, '#f2c772'],
    [0.85, '#c98738'],
    [1.15, '#4a3020'],
  ])}

  // One bubble to a cell, which swells and bursts. Gives its slope in xy, its cover in z and its shade in w.
  vec4 bubble(vec2 point, float density) {
    vec4 chance = texture2D(noiseMap, (floor(point) + 0.5) / 64.0);
    float life = fract(time * (0.5 + chance.b) + chance.a * 7.0);
    float radius = (0.2 + 0.2 * chance.b) * (0.35 + 0.65 * sqrt(life));
    vec2 slope = (fract(point) - 0.5 - (chance.rg - 0.5) * (1.0 - 2.0 * radius) * 0.8) / radius;
    vec2 reach = vec2(smoothstep(1.0, 0.85, length(slope)), smoothstep(1.25, 0.9, length(slope - 0.12)));
    return vec4(slope, reach * step(chance.a, density));
  }

  Look look() {
    vec2 point = place.xz;
    float radius = length(point);
    vec4 broad = noise(point * 2.3 + time * 0.12);
    vec4 fine = noise(point * 46.0);
    float nearest = 9.0;
    for (int piece = 0; piece < ${MOST_PIECES}; piece++) {
      vec4 oval = pieces[piece];
      nearest = min(nearest, (length((point - oval.xy) / oval.zw) - 1.0) * oval.w);
    }
    float shade = mix(0.2, 1.0, smoothstep(-0.1, 0.09, nearest));
    float depth = spread - radius + broad.r * 0.3 * min(1.0, spread * 3.0);
    vec3 iron = ${rgb('#33302e')} * (1.0 + fine.r * 0.3 + broad.g * 0.25);
    if (depth <= 0.0) {
      return Look(iron * shade, 0.22, fine.gb * 0.16 - point * 0.1, 1.0);
    }

    vec4 lace = noise(point * 7.0 + broad.ba * 2.0 - time * 0.2);
    float edges = smoothstep(0.8, 1.15, radius) * 0.3 + smoothstep(0.16, 0.0, nearest) * sizzle * 0.42;
    float head = smoothstep(0.36, 0.8, foam * 0.68 + edges * min(1.0, foam * 4.0) + broad.b * 0.45 + lace.r * 0.62);
    vec3 colour = fat(browning + broad.g * 0.12) * (0.8 + lace.g * 0.25);
    colour = mix(colour, iron, 0.4 * smoothstep(0.05, 0.25, browning));
    float speck = smoothstep(0.3, 0.4, fine.a) * smoothstep(0.0, 0.35, browning);
    colour = mix(colour, ${rgb('#35170a')}, speck * 0.8);
    colour = mix(colour, froth(browning + lace.b * 0.25 * browning) * (1.02 + fine.r * 0.1 + lace.r * 0.22), head);

    vec4 large = bubble(point * 5.0 + lace.ba * 0.12, foam * 0.62 + sizzle * 0.08);
    vec4 middling = bubble(mat2(0.8, 0.6, -0.6, 0.8) * point * 10.0, foam * 0.45 + head * 0.5);
    vec4 small = bubble(mat2(0.5, -0.87, 0.87, 0.5) * point * 20.0, head + foam * 0.3);
    vec4 top = large.z > 0.0 ? large : middling.z > 0.0 ? middling : small;
    float wall = smoothstep(0.35, 0.95, length(top.xy));
    vec3 skin = mix(fat(browning) * 1.15, froth(browning) * 1.12, 0.2 + 0.15 * head + 0.65 * wall);
    // Each bubble sits in a golden dimple, which is what lifts it off the froth.
    float dimple = max(large.w, max(middling.w, small.w * 0.6));
    colour = mix(mix(colour, fat(browning) * 0.95, dimple * 0.85), skin, top.z);
    vec2 bump = vec2(top.x, -top.y) * top.z * 0.8 + lace.ba * 0.3 * (0.4 + head);
    bump += vec2(point.x, -point.y) / radius * smoothstep(0.07, 0.0, depth) * 0.7;
    return Look(mix(iron, colour, smoothstep(0.0, 0.05, depth)) * shade, 0.45 + top.z * 1.2, bump, 1.0);
  }`;

interface ButterPool {
  root: Object3D;
  draw(pan: DeepReadonly<Pan>, seconds: number): void;
}

/** How much of a head the butter has: none until it melts, all of it while its water boils. */
export function foamOf(pan: DeepReadonly<Pan>): number {
  const { butter } = pan;
  const boiling = smoothstep(0, 0.3, searingHeat(pan));
  if (!butter || butter.melted < 1) {
    return (butter?.melted ?? 0) * 0.25 * boiling;
  }
  const remnant = 0.3 * (1 - smoothstep(0.6, 1.2, butter.browning));
  return boiling * (butter.water > 0 ? 0.82 + 0.18 * smoothstep(0, 0.35, butter.water) : remnant);
}

/** The floor of the pan, with whatever butter is on it. Its origin is the pan's centre. */
export function createButterPool(): ButterPool {
  const uniforms = {
    time: { value: 0 },
    spread: { value: 0 },
    foam: { value: 0 },
    browning: { value: 0 },
    sizzle: { value: 0 },
    pieces: { value: Array.from({ length: MOST_PIECES }, () => NOWHERE.clone()) },
  };
  const disc = new CircleGeometry(PAN_FLOOR.radius + 0.03, 48).rotateX(-Math.PI / 2);
  const floor = mesh(disc, foodMaterial(POOL_GLSL, uniforms), [0, 0.015, 0]);
  // After the food, so that no bubble is worked out only to be covered.
  floor.renderOrder = 1;
  const pat = createPat();
  let drawn = false;
  return {
    root: group(floor, pat),
    draw(pan, frameSeconds) {
      // The first frame shows the pan as it is, and does not fade it in.
      const seconds = drawn ? frameSeconds : Infinity;
      const { butter } = pan;
      const melted = butter?.melted ?? 0;
      const { halfWidth, halfDepth } = PAN_FOODS[pan.food];
      const pieces = frying(pan);
      const toasted =
        butter && butter.water === 0 ? 0.22 + butter.browning * 0.85 : (butter?.browning ?? 0);
      drawn = true;
      uniforms.time.value += frameSeconds * (0.3 + searingHeat(pan));
      uniforms.spread.value = butter ? 0.2 + 1.25 * melted * melted : -1;
      uniforms.foam.value = ease(uniforms.foam.value, foamOf(pan), 3.5, seconds);
      uniforms.browning.value = ease(uniforms.browning.value, toasted, 2.5, seconds);
      uniforms.sizzle.value = pieces.length > 0 ? Math.min(1, searingHeat(pan)) : 0;
      uniforms.pieces.value.forEach((oval, index) => {
        const food = pieces[index];
        oval.copy(
          food
            ? new Vector4(food.x - HOB.pan.x, HOB.pan.y - food.y, halfWidth, halfDepth)
            : NOWHERE,
        );
      });
      pat.visible = butter !== null && melted < 1;
      pat.scale.set(1 - melted * 0.4, Math.max(0.01, 1 - melted), 1 - melted * 0.4);
      pat.position.set(
        0.2 * melted * Math.sin(melted * 5),
        0.01,
        0.2 * melted * Math.cos(melted * 5),
      );
      pat.rotation.y = melted * 1.5;
    },
  };
}

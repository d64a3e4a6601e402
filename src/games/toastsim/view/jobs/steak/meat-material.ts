import { Vector2, type DataTexture, type ShaderMaterial } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { SEAR } from '../../../content/jobs/fry/pan';
import { INTERIOR } from '../../../content/jobs/steak/steak';
import { underside, upperSide } from '../../../sim/jobs/fry/food';
import { coreOf } from '../../../sim/jobs/steak/interior';
import { meatOf, type SteakWork } from '../../../sim/jobs/steak/work';
import { byteTexture, foodMaterial, ramp, rgb, uploadFields } from '../../graphics/food-material';
import { paintMarbling } from './marbling';

/** The temperature that fills a byte of the profile texture. */
const HOTTEST_CELSIUS = 128;

const MEAT_GLSL = `
  uniform sampler2D marbling;
  uniform sampler2D fields;
  uniform sampler2D profile;
  uniform vec2 grain;
  uniform float glaze;
  uniform float drained;
  uniform float core;
  ${ramp('flesh', [
    [30, '#a51c2b'],
    [50, '#c9363c'],
    [56, '#de5250'],
    [61, '#ea7268'],
    [66, '#e39680'],
    [74, '#bd8f72'],
    [100, '#96684a'],
  ])}
  ${ramp('crust', [
    [0.08, '#a2806a'],
    [0.28, '#a9612b'],
    [0.52, '#7a3011'],
    [0.78, '#43160a'],
    [1.05, '#170e0b'],
  ])}
  ${ramp('rendered', [
    [0, '#fae9d8'],
    [0.25, '#efcf94'],
    [0.6, '#c98230'],
    [1.05, '#24140b'],
  ])}

  Look look() {
    float level = spot.z;
    vec2 along = vec2(dot(spot.xy, grain), dot(spot.xy, vec2(-grain.y, grain.x)));
    vec4 broad = noise(spot.xy * 6.0 + level * 2.0);
    vec4 fine = noise(spot.xy * 42.0 + level * 9.0);
    vec4 field = fieldsAt(fields, spot.xy / vec2(0.88, 0.56));
    float celsius = texture2D(profile, vec2(level, spot.x * 0.55 + 0.5)).r * ${HOTTEST_CELSIUS}.0;
    float fat = texture2D(marbling, (spot.xy + broad.rg * 0.035 + grain.yx * sin(level * 4.0) * 0.035) * 0.5 + 0.5).r;

    if (spot.w > 0.5) {
      // Fibres are long one way only: a cut across them shows their ends, and one along them strands.
      vec4 ends = noise(vec2(along.y * 48.0 + along.x * 2.0, level * 17.0));
      vec4 bundles = noise(vec2(along.y * 15.0 + along.x, level * 5.0));
      float rough = spot.w;
      vec3 inside = flesh(celsius + drained * 7.0 + bundles.r * 2.0 + ends.a * 2.0) * (1.0 + (ends.r * 0.3 + bundles.g * 0.1) * rough * rough);
      inside = mix(inside, ${rgb('#f3cfa0')}, smoothstep(0.6, 1.1, fat + bundles.b * 0.25) * 0.55);
      // The seams between bundles of fibres open a little, and fill with juice.
      inside *= mix(vec3(0.86, 0.62, 0.6), vec3(1.0), smoothstep(0.0, 0.07, abs(bundles.b + ends.g * 0.2)));
      float sear = level > 0.5 ? field.r : field.g;
      float skin = smoothstep(0.35, 0.42, abs(level - 0.48) + bundles.a * 0.06 + ends.a * 0.03) * min(1.0, sear * 4.0);
      float juicy = smoothstep(78.0, 60.0, celsius) * (1.0 - drained);
      // Juice beads on the cut ends, whichever way the slice has fallen.
      float sheen = smoothstep(0.2, 0.0, abs(level - 0.6 + broad.b * 0.4));
      inside += vec3(0.2, 0.17, 0.16) * sheen * (0.2 + smoothstep(0.2, 0.45, fine.b * 0.6 + ends.b * 0.6)) * juicy;
      return Look(mix(inside, crust(sear * (0.85 + ends.r * 0.3)), skin), 0.1 + juicy * 0.6, (ends.gb * 0.6 + bundles.ba * 0.4) * rough + vec2(-0.03, 0.02), 1.0);
    }

    vec4 fibre = noise(vec2(along.x * 1.4, along.y * 36.0 + broad.b * 0.7));
    vec4 pits = noise(spot.xy * 17.0 + level * 5.0);
    float rim = smoothstep(0.985, 0.8, level) * smoothstep(0.015, 0.2, level);
    float own = mix(field.g, field.r, smoothstep(0.3, 0.7, level));
    float sear = max(own * (1.0 - rim * 0.25), field.g * rim * (1.25 - level * 0.6));
    float groove = smoothstep(-0.12, -0.34, fibre.r);
    float relief = sear * (1.0 + 0.08 + broad.a * 0.4 + pits.r * 0.35 + fine.r * 0.3 - groove * 0.42);
    vec3 lean = flesh(min(celsius, 72.0) - 12.0) * (1.0 + fibre.r * 0.45 + fine.g * 0.15);
    lean = mix(lean, crust(relief), smoothstep(0.0, 0.14, sear));
    vec3 colour = mix(lean, rendered(relief * 1.05), fat * (1.0 - min(sear, 0.6) * 0.9));
    colour *= 1.0 - field.b * 0.55;
    vec2 bump = broad.gb * 0.2 + pits.gb * sear * 0.7 + fine.ba * (0.25 + sear * 0.5) + grain.yx * fibre.g * 0.3;
    // Juice comes up as the middle warms: red beads, then pools, then pink, and at last clear.
    float welling = smoothstep(41.0, 53.0, core) * smoothstep(76.0, 70.0, core) * step(0.9, level);
    vec4 wells = noise(spot.xy * 7.5 + broad.ba * 0.5 + 3.0);
    float brim = mix(0.55, 0.08, welling);
    float juice = smoothstep(brim, brim + 0.05, wells.r + 0.14 * smoothstep(0.0, 0.3, welling)) * step(0.01, welling);
    vec3 tint = mix(${rgb('#d0141f')}, ${rgb('#e8867a')}, smoothstep(55.0, 60.0, core));
    colour = mix(colour, mix(tint, ${rgb('#e6b96a')}, smoothstep(63.0, 67.0, core)), juice * 0.85);
    return Look(colour, 0.2 + min(sear, 0.5) * 0.6 + glaze * 0.3 + juice * 0.5, mix(bump, wells.gb * 0.8, juice), 1.0);
  }`;

/** The peak temperatures as a picture: depth across it, from underside to top, and length up it. */
function uploadProfile(texture: DataTexture, work: DeepReadonly<SteakWork>): void {
  const { size, layers } = INTERIOR;
  const bytes = texture.image.data as Uint8Array;
  const flipped = meatOf(work).down === 1;
  const middleRow = (size / 2) * size;
  for (let column = 0; column < size; column++) {
    for (let layer = 0; layer < layers; layer++) {
      const celsius =
        work.interior.peak[(middleRow + column) * layers + (flipped ? layers - 1 - layer : layer)]!;
      bytes[(column * layers + layer) * 4] = Math.min(1, celsius / HOTTEST_CELSIUS) * 255;
    }
  }
  texture.needsUpdate = true;
}

interface MeatLook {
  material: ShaderMaterial;
  show(work: DeepReadonly<SteakWork>): void;
}

/** Raw until it is shown a steak. */
export function createMeatLook(grainRadians: number): MeatLook {
  const uniforms = {
    marbling: { value: paintMarbling(grainRadians) },
    fields: { value: byteTexture(SEAR.fieldSize) },
    profile: { value: byteTexture(INTERIOR.layers, INTERIOR.size) },
    grain: { value: new Vector2(Math.cos(grainRadians), Math.sin(grainRadians)) },
    glaze: { value: 0 },
    drained: { value: 0 },
    core: { value: 0 },
  };
  return {
    material: foodMaterial(MEAT_GLSL, uniforms),
    show(work) {
      const meat = meatOf(work);
      uploadFields(
        uniforms.fields.value,
        upperSide(meat).browning,
        underside(meat).browning,
        meat.bitterness,
      );
      uploadProfile(uniforms.profile.value, work);
      uniforms.glaze.value = meat.glaze;
      uniforms.drained.value = work.flood;
      uniforms.core.value = meat.place === 'pan' ? coreOf(work.interior.celsius) : 0;
    },
  };
}

import {
  Color,
  DataTexture,
  LinearFilter,
  RepeatWrapping,
  ShaderMaterial,
  type IUniform,
  type ShaderMaterialParameters,
} from 'three';
import { createRandom, nextFloat } from '../../../../core/random';
import { once } from '../../../../shell/graphics/dispose';
import { BROWNING_CAP } from '../../sim/parts/browning';
import type { Field } from '../../sim/parts/field';
import { matcapOf } from './materials';

/** A colour as GLSL. */
export function rgb(colour: string): string {
  return `vec3(${new Color(colour).toArray().map((part) => part.toFixed(4))})`;
}

/** A GLSL function `name(float)` that blends from each stop to the next. */
export function ramp(
  name: string,
  stops: readonly (readonly [at: number, colour: string])[],
): string {
  const blends = stops.slice(1).map(([to, colour], index) => {
    const from = stops[index]![0].toFixed(3);
    return `colour = mix(colour, ${rgb(colour)}, smoothstep(${from}, ${to.toFixed(3)}, value));`;
  });
  return `vec3 ${name}(float value) {
    vec3 colour = ${rgb(stops[0]![1])};
    ${blends.join('\n')}
    return colour;
  }`;
}

export function byteTexture(width: number, height = width): DataTexture {
  const texture = new DataTexture(new Uint8Array(width * height * 4), width, height);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  return texture;
}

/** Puts up to four fields in a texture's channels. `fieldsAt` reads them back in a shader. */
export function uploadFields(texture: DataTexture, ...fields: Field[]): void {
  const bytes = texture.image.data as Uint8Array;
  fields.forEach((field, channel) => {
    for (let cell = 0; cell < field.length; cell++) {
      bytes[cell * 4 + channel] = (field[cell]! / BROWNING_CAP) * 255;
    }
  });
  texture.needsUpdate = true;
}

const NOISE_SIZE = 64;

const noiseTexture = once(() => {
  const random = createRandom('food');
  const texture = byteTexture(NOISE_SIZE);
  const bytes = texture.image.data as Uint8Array;
  bytes.set(bytes.map(() => nextFloat(random) * 256));
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
});

const VERTEX_SHADER = `
  attribute vec4 detail;
  varying vec4 spot;
  varying vec3 place;
  varying vec3 facing;
  void main() {
    spot = detail;
    place = position;
    facing = normalMatrix * normal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const PRELUDE = `
  uniform sampler2D matcap;
  uniform sampler2D noiseMap;
  varying vec4 spot;
  varying vec3 place;
  varying vec3 facing;
  struct Look { vec3 colour; float wet; vec2 bump; float opacity; };

  // Four smooth noises from -0.5 to 0.5, each with one feature to a unit.
  vec4 noise(vec2 point) {
    vec2 share = fract(point);
    vec2 eased = floor(point) + share * share * (3.0 - 2.0 * share);
    return texture2D(noiseMap, (eased + 0.5) / ${NOISE_SIZE}.0) - 0.5;
  }

  vec4 fieldsAt(sampler2D fields, vec2 point) {
    return texture2D(fields, point * 0.5 + 0.5) * ${BROWNING_CAP};
  }`;

const LIGHTING = `
  void main() {
    Look food = look();
    vec3 normal = normalize(normalize(facing) + vec3(food.bump, 0.0));
    vec4 light = texture2D(matcap, normal.xy * 0.495 + 0.5);
    vec3 glint = light.a * food.wet * vec3(1.0, 0.93, 0.82);
    gl_FragColor = vec4(food.colour * light.rgb + glint, food.opacity);
    #include <colorspace_fragment>
  }`;

/**
 * Lights food with the café's baked light. The GLSL defines `Look look()`, from the mesh's own
 * `place`, and from `spot` if its geometry has a `detail` attribute.
 */
export function foodMaterial(
  glsl: string,
  uniforms: Record<string, IUniform>,
  settings: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    ...settings,
    uniforms: {
      ...uniforms,
      matcap: { value: matcapOf('gloss') },
      noiseMap: { value: noiseTexture() },
    },
    vertexShader: VERTEX_SHADER,
    fragmentShader: PRELUDE + glsl + LIGHTING,
  });
}

export function isFoodMaterial(material: unknown): boolean {
  return material instanceof ShaderMaterial && material.vertexShader === VERTEX_SHADER;
}

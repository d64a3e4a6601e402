import { BackSide, Matrix4, ShaderMaterial, Vector3, Vector4, type Texture } from 'three';

/*
 * One shader draws nearly everything. It lights vertices, not pixels, and takes a single texture
 * sample: baked sun shadows by day, pools of lamplight by night. That keeps a software renderer
 * playable. Colours stay in sRGB from end to end, so a pastel comes out as it was picked.
 */

/** The ground that the two light maps cover. */
export const MAP_AREA = { minX: -102, minZ: -44, width: 204, depth: 88 };
const TALLEST_SHADOW = '16.0';

/** Shared by every material, so that one write relights the town. */
export const lighting = {
  skyLight: { value: new Vector3() },
  groundLight: { value: new Vector3() },
  /** The sun's colour by day, and the strength of the lamps by night. */
  keyLight: { value: new Vector3() },
  haze: { value: new Vector3() },
  /** 0 or 1: which map `lightMap` holds. */
  lampsOn: { value: 0 },
  /** From 0 to 1: how brightly neon and windows shine. */
  glow: { value: 0 },
  /** 0 indoors, where the roof that casts the shadow has been lifted off. */
  shadowStrength: { value: 1 },
  lightMap: { value: null as Texture | null },
  seconds: { value: 0 },
};

const MAPPING = /* glsl */ `
  const vec3 SUN = vec3(-0.46, 0.74, 0.49);
  vec2 mapPoint(vec2 ground) {
    vec2 share = (ground - vec2(${MAP_AREA.minX}.0, ${MAP_AREA.minZ}.0))
      / vec2(${MAP_AREA.width}.0, ${MAP_AREA.depth}.0);
    return vec2(share.x, 1.0 - share.y);
  }
  vec2 shadowPoint(vec3 world) {
    return mapPoint(world.xz - SUN.xz / SUN.y * world.y);
  }
`;

export const HAZE_AT_DEPTH = 'float hazeAt(float depth) { return (depth - 34.0) / 150.0; }';

/** Trees, lamps and rooftop signs shrink out of the first few metres of the line of sight. */
export const DUCKING = /* glsl */ `
  attribute vec4 retreat;
  vec3 ducked(vec3 world) {
    if (retreat.w == 0.0) return world;
    vec2 ahead = -vec2(viewMatrix[0].z, viewMatrix[2].z);
    vec2 offset = retreat.xz - cameraPosition.xz;
    float gap = length(offset - ahead * clamp(dot(offset, ahead), 0.0, 4.2));
    return mix(retreat.xyz, world, smoothstep(retreat.w, retreat.w + 0.9, gap));
  }
`;

const VERTEX = /* glsl */ `
  attribute vec4 paint;
  attribute vec4 finish; // Neon, window, joint and ink.
  uniform vec3 skyLight, groundLight, keyLight;
  uniform float lampsOn, glow;
  #ifdef JOINTS
    uniform mat4 joints[JOINTS];
    uniform vec4 tint;
  #endif
  varying vec4 vShade, vKey;
  varying vec2 vMap;
  ${MAPPING}
  ${HAZE_AT_DEPTH}
  ${DUCKING}

  void main() {
    mat4 placing = modelMatrix;
    vec3 albedo = paint.rgb;
    float selfLit = finish.x + finish.y;
    #ifdef JOINTS
      placing *= joints[int(finish.z)];
      albedo = mix(albedo, tint.rgb * (0.55 + 0.55 * albedo.g), tint.a * (1.0 - finish.w));
      selfLit = max(selfLit, 0.5);
    #endif
    #ifdef USE_INSTANCING
      placing *= instanceMatrix;
      albedo *= instanceColor;
    #endif
    vec4 world = vec4(ducked((placing * vec4(position, 1.0)).xyz), 1.0);
    vec3 facing = normalize(mat3(placing) * normal);
    vec3 ambient = mix(groundLight, skyLight, facing.y * 0.5 + 0.5) * (1.0 - 0.05 * facing.x);
    ambient *= 1.0 - 0.12 * (1.0 - abs(facing.y)) * max(0.0, 1.0 - world.y / 2.0);

    float sunlit = smoothstep(-0.05, 0.75, dot(facing, SUN));
    float lamplit = max(0.0, 1.0 - world.y / 6.5);
    float shine = max(glow * selfLit, 0.6 * finish.x);
    vec3 shining = mix(albedo, vec3(1.0, 0.86, 0.5), finish.y);
    vShade.rgb = mix(albedo * ambient, shining, shine);
    vKey = vec4(albedo * keyLight * mix(sunlit, lamplit, lampsOn) * (1.0 - shine), world.y);
    vMap = mix(shadowPoint(world.xyz), mapPoint(world.xz + facing.xz * 0.5), lampsOn);
    gl_Position = projectionMatrix * viewMatrix * world;
    vShade.a = hazeAt(gl_Position.w);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D lightMap;
  uniform vec3 haze;
  uniform float lampsOn, shadowStrength;
  varying vec4 vShade, vKey;
  varying vec2 vMap;

  void main() {
    vec3 map = textureLod(lightMap, vMap, 0.0).rgb;
    float shadow = clamp((map.g * ${TALLEST_SHADOW} - map.r * (vKey.a * 1.08 + 0.05)) * 1.3, 0.0, map.r);
    vec3 color = vShade.rgb + vKey.rgb * mix(vec3(1.0 - shadow * shadowStrength), map, lampsOn);
    gl_FragColor = vec4(mix(color, haze, clamp(vShade.a, 0.0, 0.8)), 1.0);
  }
`;

const SHADERS = { vertexShader: VERTEX, fragmentShader: FRAGMENT };

export function createClay(): ShaderMaterial {
  return new ShaderMaterial({ ...SHADERS, uniforms: lighting });
}

export const clay = createClay();

export interface PuppetMaterial {
  material: ShaderMaterial;
  joints: Matrix4[];
  /** A colour, and in `w` how much of it to wear. */
  tint: Vector4;
}

export function createPuppetMaterial(jointCount: number): PuppetMaterial {
  const joints = Array.from({ length: jointCount }, () => new Matrix4());
  const tint = new Vector4(0, 0, 0, 0);
  const uniforms = { ...lighting, joints: { value: joints }, tint: { value: tint } };
  const material = new ShaderMaterial({ ...SHADERS, uniforms, defines: { JOINTS: jointCount } });
  return { material, joints, tint };
}

/** Flattens the town along the sun's rays: red where something casts a shadow, green its height. */
export function createShadowCaster(): ShaderMaterial {
  return new ShaderMaterial({
    // Only the far sides cast, so no sunlit face can shade itself.
    side: BackSide,
    vertexShader: /* glsl */ `
      varying float vHeight;
      ${MAPPING}
      void main() {
        vec3 world = (modelMatrix * vec4(position, 1.0)).xyz;
        vHeight = world.y / ${TALLEST_SHADOW};
        gl_Position = vec4(shadowPoint(world) * 2.0 - 1.0, -world.y / 64.0, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying float vHeight;
      void main() {
        if (vHeight < 0.012) discard;
        gl_FragColor = vec4(1.0, vHeight, 0.0, 1.0);
      }
    `,
  });
}

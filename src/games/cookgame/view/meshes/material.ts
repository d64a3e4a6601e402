import {
  BackSide,
  LessDepth,
  Matrix4,
  ShaderMaterial,
  Vector3,
  Vector4,
  type Texture,
} from 'three';

/*
 * One shader draws nearly everything. It lights vertices, not pixels, and takes at most one texture
 * sample: baked sun shadows by day, pools of lamplight by night. That keeps a software renderer
 * playable. Colours stay in sRGB from end to end, so a pastel comes out as it was picked.
 */

/** The ground that the two light maps cover. */
export const MAP_AREA = { minX: -102, minZ: -44, width: 204, depth: 88 };
export const SUN_DIRECTION = [-0.46, 0.74, 0.49] as const;
export const TALLEST_SHADOW_METRES = 16;
const TALLEST_SHADOW = TALLEST_SHADOW_METRES.toFixed(1);

const NEAR_LAMPS = 6;
const FLATTENED_AREAS = 6;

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
  /** Toward the sun. It moves only at the high tier, where the shadows are drawn afresh. */
  sun: { value: new Vector3(...SUN_DIRECTION) },
  /** 1 at the high tier. */
  richLight: { value: 0 },
  /** The lamps nearest to the player, as x, z and reach, and their colours. */
  nearLamps: { value: Array.from({ length: NEAR_LAMPS }, () => new Vector3()) },
  nearLampColors: { value: Array.from({ length: NEAR_LAMPS }, () => new Vector3()) },
  /** The ground under whatever is in the camera's way: least x and z, then greatest. */
  flattenedAreas: { value: Array.from({ length: FLATTENED_AREAS }, () => new Vector4()) },
  /** How far each has gone down, from 0 to 1. */
  flatness: { value: new Float32Array(FLATTENED_AREAS) },
};

const MAPPING = /* glsl */ `
  uniform vec3 sun;
  vec2 mapPoint(vec2 ground) {
    vec2 share = (ground - vec2(${MAP_AREA.minX}.0, ${MAP_AREA.minZ}.0))
      / vec2(${MAP_AREA.width}.0, ${MAP_AREA.depth}.0);
    return vec2(share.x, 1.0 - share.y);
  }
  vec2 shadowPoint(vec3 world) {
    return mapPoint(world.xz - sun.xz / sun.y * world.y);
  }
`;

export const HAZE_AT_DEPTH = 'float hazeAt(float depth) { return (depth - 34.0) / 150.0; }';
/** Haze is worked out at a face's corners, so it would be wrong in the middle of a longer one. */
export const LONGEST_FACE_METRES = 30;

const DUCK = { sightMetres: 4.2, easingMetres: 0.9 };
/** Nothing ducks for a camera that is further than this from its edge. */
export const DUCKING_METRES = DUCK.sightMetres + DUCK.easingMetres;

/** Trees, lamps and rooftop signs shrink out of the first few metres of the line of sight. */
export const DUCKING = /* glsl */ `
  attribute vec4 retreat;
  vec3 ducked(vec3 world) {
    if (retreat.w == 0.0) return world;
    vec2 ahead = -vec2(viewMatrix[0].z, viewMatrix[2].z);
    vec2 offset = retreat.xz - cameraPosition.xz;
    float gap = length(offset - ahead * clamp(dot(offset, ahead), 0.0, ${DUCK.sightMetres}));
    return mix(retreat.xyz, world, smoothstep(retreat.w, retreat.w + ${DUCK.easingMetres}, gap));
  }
`;

/** Paths and floors keep their height, and what stood on them stays thick enough to show as in the way. */
const FLAT = { aboveMetres: 0.2, thickestMetres: 0.7, halfThickMetres: 6.5 };

/** What hides the player lies down flat. It follows `DUCKING`, and takes a tree whole or not at all. */
export const FLATTENING = /* glsl */ `
  uniform vec4 flattenedAreas[${FLATTENED_AREAS}];
  uniform float flatness[${FLATTENED_AREAS}];
  float flatnessAt(vec3 world) {
    vec2 ground = retreat.w == 0.0 ? world.xz : retreat.xz;
    float most = 0.0;
    for (int index = 0; index < ${FLATTENED_AREAS}; index++) {
      vec4 area = flattenedAreas[index];
      if (all(greaterThan(ground, area.xy)) && all(lessThan(ground, area.zw))) {
        most = max(most, flatness[index]);
      }
    }
    return most;
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vShade; // The colour under a blank map.
  varying vec3 vKey; // What the sun or the lamps add. It is black where the map need not be read.
  varying vec3 vMap; // Where to read it. In z, the height below which nothing shades, or -1 by night.
`;

const VERTEX = /* glsl */ `
  attribute vec4 paint;
  attribute vec4 finish; // Neon, window, joint and ink.
  attribute vec2 skipsMaps; // By shadows, and by lamps.
  uniform vec3 skyLight, groundLight, keyLight, haze;
  uniform float lampsOn, glow, shadowStrength, richLight;
  #ifdef JOINTS
    uniform mat4 joints[JOINTS];
    uniform vec4 tint;
    uniform vec3 nearLamps[${NEAR_LAMPS}], nearLampColors[${NEAR_LAMPS}];
  #endif
  ${VARYINGS}
  ${MAPPING}
  ${HAZE_AT_DEPTH}
  ${DUCKING}
  ${FLATTENING}
  void main() {
    vec4 local = vec4(position, 1.0);
    vec3 outward = normal;
    vec3 albedo = paint.rgb;
    float selfLit = finish.x + finish.y;
    #ifdef JOINTS
      mat4 joint = joints[int(finish.z)];
      local = joint * local;
      outward = mat3(joint) * outward;
      albedo = mix(albedo, tint.rgb * (0.55 + 0.55 * albedo.g), tint.a * (1.0 - finish.w));
      selfLit = max(selfLit, mix(0.5, 0.28, richLight));
    #endif
    #ifdef USE_INSTANCING
      local = instanceMatrix * local;
      outward = mat3(instanceMatrix) * outward;
      albedo *= instanceColor;
    #endif
    vec4 world = modelMatrix * local;
    #ifndef JOINTS
      world.xyz = ducked(world.xyz);
    #endif
    #ifdef FLATTENS
      float down = flatnessAt(world.xyz);
      float height = max(0.0, world.y - ${FLAT.aboveMetres});
      world.y -= down * height * (1.0 - ${FLAT.thickestMetres} / (height + ${FLAT.halfThickMetres}));
    #endif
    vec3 facing = normalize(mat3(modelMatrix) * outward);
    vec3 ambient = mix(groundLight, skyLight, facing.y * 0.5 + 0.5) * (1.0 - 0.05 * facing.x);
    ambient *= 1.0 - 0.12 * (1.0 - abs(facing.y)) * max(0.0, 1.0 - world.y / 2.0);

    float sunlit = smoothstep(-0.05, 0.75, dot(facing, sun));
    float lamplit = max(0.0, 1.0 - world.y / 6.5);
    float shine = max(glow * selfLit, 0.6 * finish.x);
    vec3 shining = mix(albedo, vec3(1.0, 0.86, 0.5), finish.y);
    vec3 key = albedo * keyLight * mix(sunlit, lamplit, lampsOn) * (1.0 - shine);
    vec3 shade = mix(albedo * ambient, shining, shine) + key * (1.0 - lampsOn);

    #ifdef JOINTS
      if (richLight * lampsOn > 0.0) {
        key = vec3(0.0);
        vec3 lamplight = vec3(0.0);
        for (int index = 0; index < ${NEAR_LAMPS}; index++) {
          vec3 toLamp = vec3(nearLamps[index].x, 3.2, nearLamps[index].y) - world.xyz;
          float fall = 1.0 - smoothstep(0.0, nearLamps[index].z * 1.4, length(toLamp.xz));
          float faces = 0.25 + max(0.0, dot(facing, normalize(toLamp)));
          lamplight += keyLight * nearLampColors[index] * fall * faces;
        }
        // However many lamps there are, a colour is never bleached.
        shade += (1.08 * albedo - shade) * (1.0 - exp(-2.2 * lamplight));
      }
    #endif
    gl_Position = projectionMatrix * (viewMatrix * world);
    // Reading the map is the dearest part of a pixel, and the shadows on a far wall are not missed.
    float farWall = step(facing.y, 0.5) * smoothstep(9.0, 14.0, gl_Position.w);
    vec2 skips = vec2(max(skipsMaps.x, farWall) * (1.0 - richLight), skipsMaps.y);
    #ifdef FLATTENS
      // It would lie in the shadow that it cast when it stood.
      skips.x = max(skips.x, down);
    #endif
    float hazy = clamp(hazeAt(gl_Position.w), 0.0, 0.8);
    vShade = mix(shade, haze, hazy);
    vKey = key * (1.0 - hazy) * mix(shadowStrength * (1.0 - skips.x), 1.0 - skips.y, lampsOn);
    vMap = mix(
      vec3(shadowPoint(world.xyz), max(0.0, 1.3 * (world.y * 1.08 + 0.05))),
      vec3(mapPoint(world.xz + facing.xz * 0.5), -1.0),
      lampsOn
    );
  }
`;

// In software a uniform is fetched again for every few pixels, so this has none but the map.
const FRAGMENT = /* glsl */ `
  uniform sampler2D lightMap;
  ${VARYINGS}

  void main() {
    vec3 color = vShade;
    if (vKey.g > 0.0) {
      vec3 map = textureLod(lightMap, vMap.xy, 0.0).rgb;
      float shadow = clamp(map.g * (1.3 * ${TALLEST_SHADOW}) - map.r * vMap.z, 0.0, map.r);
      color += vKey * (vMap.z < -0.5 ? map : vec3(-shadow));
    }
    gl_FragColor = vec4(color, 1.0);
  }
`;

const SHADERS = { vertexShader: VERTEX, fragmentShader: FRAGMENT };

export function createPaintMaterial(): ShaderMaterial {
  return new ShaderMaterial({ ...SHADERS, uniforms: lighting });
}

export const propMaterial = createPaintMaterial();

/** For the fixed town, which is drawn backwards: of two faces in one plane, the first must win. */
export const sceneryMaterial = new ShaderMaterial({
  ...SHADERS,
  uniforms: lighting,
  depthFunc: LessDepth,
});

/** It does more for each vertex, so only what is in the way wears this one. */
export const flatteningMaterial = new ShaderMaterial({
  ...SHADERS,
  uniforms: lighting,
  depthFunc: LessDepth,
  defines: { FLATTENS: 1 },
});

export interface CharacterMaterial {
  material: ShaderMaterial;
  joints: Matrix4[];
  /** A colour, and in `w` how much of it to wear. */
  tint: Vector4;
}

export function createCharacterMaterial(jointCount: number): CharacterMaterial {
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
    uniforms: lighting,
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

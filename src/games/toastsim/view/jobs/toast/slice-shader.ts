import { SLICE } from '../../../content/jobs/toast/breads';
import { BROWNING_CAP } from '../../../sim/parts/browning';

/** The thickest spread that the texture can hold. */
export const SPREAD_SCALE = 1.6;

const VARYINGS = `
  varying vec2 place;
  varying vec2 toLight;
  varying float upper;`;

export const SLICE_VERTEX_SHADER = `${VARYINGS}
  void main() {
    place = vec2(position.x, -position.z) / ${SLICE.span} + 0.5;
    upper = step(0.0, normal.y);
    // The window is up and to the left of the screen, however the slice is turned.
    vec3 light = (vec4(-0.6, 0.8, 0.0, 0.0) * modelViewMatrix).xyz;
    toLight = normalize(vec2(light.x, -light.z));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// It works on colours as they are shown, which is cheap and suits painted food.
export const SLICE_FRAGMENT_SHADER = `${VARYINGS}
  uniform sampler2D fields, surface, face, relief;
  uniform vec3 body, stain;
  uniform float density, gloss, lumpiness, lumpPallor;

  vec3 roast(float browning) {
    vec3 tint = mix(vec3(1.0), vec3(0.98, 0.88, 0.66), smoothstep(0.0, 0.34, browning));
    tint = mix(tint, vec3(0.83, 0.58, 0.3), smoothstep(0.24, 0.56, browning));
    tint = mix(tint, vec3(0.55, 0.31, 0.15), smoothstep(0.48, 0.82, browning));
    tint = mix(tint, vec3(0.22, 0.13, 0.09), smoothstep(0.8, 0.98, browning));
    return mix(tint, vec3(0.11, 0.095, 0.1), smoothstep(0.95, 1.15, browning));
  }

  float glint(vec2 slope, vec2 at, float size) {
    // The window is wide, so a ridge catches it whichever way the knife ran.
    vec2 off = slope - at;
    float sideways = off.x * toLight.y - off.y * toLight.x;
    return max(0.0, 1.0 - (dot(off, off) - 0.86 * sideways * sideways) / (size * size));
  }

  void main() {
    vec4 crumb = texture2D(relief, place);
    // The crumb's picture, seen larger, serves for pieces of fruit or nut.
    vec4 coarse = texture2D(relief, place.yx * 0.45 + 0.2);
    float broad = texture2D(relief, place * 0.19 + 0.4).a - 0.5;
    // Spread slumps and creeps, so even a ruled stroke leaves a wavering edge.
    vec2 slumped = place + vec2(-0.02, 0.03) * broad + vec2(0.012, 0.008) * (coarse.a - 0.5);
    vec4 state = texture2D(fields, slumped);
    vec4 film = texture2D(surface, slumped);
    float overhang = (texture2D(fields, slumped + toLight * 0.016).b - state.b) * upper;
    vec3 bread = texture2D(face, place).rgb;
    vec2 crumbSlope = 1.0 - 2.0 * crumb.gb;
    vec2 filmSlope = (1.0 - 2.0 * film.rg) * upper;

    // The tops of the crumb catch the heat, and its hollows stay pale.
    float browning = state.r * ${BROWNING_CAP};
    browning *= mix(0.12 + 1.02 * crumb.r + 0.2 * crumb.a, 0.72 + 0.34 * crumb.r, smoothstep(0.6, 1.1, browning));
    vec3 toast = bread * roast(browning) * mix(0.975, 1.0, state.g);
    toast *= mix(vec3(0.74, 0.62, 0.46), vec3(1.0), smoothstep(0.0, 0.62, crumb.r));
    toast *= mix(vec3(0.66, 0.56, 0.46), vec3(1.0), smoothstep(0.02, 0.2, crumb.r));
    toast *= 1.0 + 0.26 * dot(crumbSlope, toLight);

    // A tear shows white crumb at its lips, and a pit where it goes deep.
    float rip = state.a * upper * (0.55 + 0.9 * crumb.a) + (crumb.r - 0.8) * 0.12;
    float torn = smoothstep(0.14, 0.22, rip);
    vec3 wound = bread * (0.72 + 0.32 * crumb.r + 0.4 * dot(crumbSlope + filmSlope, toLight));
    toast = mix(toast, wound * mix(vec3(1.0), vec3(0.55, 0.4, 0.25), smoothstep(0.55, 1.0, rip)), torn);

    // Spread fills the hollows first, so a thin film has a ragged edge.
    float depth = state.b * ${SPREAD_SCALE} * upper;
    depth *= (1.0 + (0.8 - crumb.r) * 0.9 / (1.0 + depth * 5.0)) * (1.0 - 0.8 * torn);
    float lump = smoothstep(0.62, 0.8, coarse.a) * lumpiness * smoothstep(0.08, 0.22, depth);
    float wet = smoothstep(0.012, 0.06, depth);
    // It melts into the toast in patches, and what has melted lies golden in the hollows.
    float melted = film.b * ${SPREAD_SCALE} * (1.15 + 1.5 * broad + 0.5 * (coarse.a - 0.5));
    float solid = max(0.0, depth - melted - 0.035) * (1.0 + lump);
    float pooled = smoothstep(0.0, 0.12, melted) * (0.16 + 0.5 * smoothstep(0.85, 0.5, crumb.r));
    float hiding = 1.0 - exp(-solid * density);
    vec2 slope = filmSlope * (0.5 + 1.1 * hiding + density * 0.04) + crumbSlope * (0.03 + 0.6 * exp(-solid * 9.0));
    slope += (1.0 - 2.0 * coarse.bg) * (0.04 + 0.1 * lumpiness + 0.55 * lump);
    float facing = dot(slope, toLight);
    vec3 spread = body * (1.0 + lumpPallor * lump) * mix(vec3(1.0), vec3(0.92, 0.7, 0.36), clamp(-facing * 1.1, 0.0, 1.0));
    spread *= mix(stain, vec3(1.0), 0.45 + 0.55 * hiding);
    vec3 soaked = mix(toast * mix(vec3(1.0), stain, wet), body * stain, pooled * wet);
    vec3 colour = mix(soaked, spread, hiding) * (1.0 + 0.12 * facing * wet);
    colour *= mix(vec3(1.0), vec3(0.8, 0.62, 0.42), smoothstep(0.02, 0.3, overhang));

    vec2 mirror = toLight * 0.36 + (0.5 - place) * 0.22;
    float sheen = glint(slope, mirror, 0.55);
    float shine = 0.75 * smoothstep(0.25, 0.8, glint(slope, mirror, 0.17)) + 0.11 * sheen * sheen;
    gl_FragColor = vec4(mix(colour, vec3(1.0, 0.99, 0.94), shine * gloss * wet), 1.0);
  }`;

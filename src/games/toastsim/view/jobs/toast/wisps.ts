import { Color, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { smoothstep } from '../../../../../core/maths';

const COLOURS = ['#ffffff', '#fff3d0', '#e9a84c', '#9c5622', '#4a3a32', '#221e1c'].map(
  (colour) => new Color(colour),
);

const SHADER = {
  vertexShader: `
    varying vec2 place;
    void main() {
      place = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform vec3 colour;
    uniform float time, strength;
    varying vec2 place;
    void main() {
      float ribbon = floor(place.x * 3.0);
      float rise = place.y / (0.75 + 0.25 * mod(ribbon, 2.0));
      float sway = 0.2 * sin(rise * 10.0 - time * 4.0 + ribbon * 1.3) * (0.4 + 0.6 * rise);
      float width = (0.07 + 0.13 * strength) * sin(min(rise, 1.0) * 3.14);
      float inside = width - abs(fract(place.x * 3.0) - 0.5 - sway);
      // A pale rim keeps a toast-coloured wisp clear of the toast-coloured tiles.
      vec3 shown = mix(vec3(1.0, 0.98, 0.92), sqrt(colour), smoothstep(0.04, 0.07, inside));
      gl_FragColor = vec4(shown, smoothstep(0.0, 0.025, inside) * min(0.92, strength * 3.0));
    }`,
};

function colourOfSmell(aroma: number): Color {
  return COLOURS.reduce(
    (mixed, next, stage) => mixed.lerp(next, smoothstep(stage - 1, stage, aroma * 4.6)),
    new Color(),
  );
}

/** Three curls of smell, which thicken and darken with the toast. */
export function createWisps(): {
  root: Mesh;
  draw(aroma: number, heat: number, time: number): void;
} {
  const uniforms = { colour: { value: new Color() }, time: { value: 0 }, strength: { value: 0 } };
  const material = new ShaderMaterial({
    ...SHADER,
    uniforms,
    transparent: true,
    depthWrite: false,
  });
  const root = new Mesh(new PlaneGeometry(1.4, 1.15).translate(0, 0.6, 0), material);
  return {
    root,
    draw(aroma, heat, time) {
      root.visible = heat > 0.02;
      uniforms.colour.value = colourOfSmell(aroma);
      uniforms.time.value = time;
      uniforms.strength.value = heat * (0.3 + aroma);
    },
  };
}

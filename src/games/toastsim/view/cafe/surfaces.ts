import {
  LinearMipmapNearestFilter,
  NoColorSpace,
  RepeatWrapping,
  ShaderMaterial,
  type Texture,
} from 'three';
import { createRandom, nextBetween } from '../../../../core/random';
import { fillAll, paint } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';
import { fill } from './pictures';

const VERTEX_SHADER = `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

/**
 * A repeating picture under painted light. These fill most of the screen, so they cost one texture
 * read. `across` and `light` are GLSL expressions of `place`, the point on the surface.
 */
export function paintedSurface(map: Texture, across: string, light: string): ShaderMaterial {
  Object.assign(map, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapNearestFilter,
    colorSpace: NoColorSpace,
  });
  const fragmentShader = `
    uniform sampler2D map;
    varying vec3 place;
    float pane(float at) { return smoothstep(0.04, 0.12, abs(fract(at) - 0.5)); }
    void main() { gl_FragColor = vec4(texture2D(map, ${across}).rgb * (${light}), 1.0); }`;
  return new ShaderMaterial({
    uniforms: { map: { value: map } },
    vertexShader: VERTEX_SHADER,
    fragmentShader,
  });
}

/** Mint laminate with a boomerang print, and the morning sun across it through a window. */
export function laminate(): ShaderMaterial {
  const random = createRandom('laminate');
  const boomerang = new Path2D('M-24 12Q-2-26 26 8Q30 17 20 13Q0-4-17 16Q-27 21-24 12');
  const map = paint(512, 512, (pen) => {
    fillAll(pen, PALETTE.mint);
    pen.lineWidth = 1.8;
    for (let mark = 0; mark < 49; mark++) {
      const scatter = (step: number): number => (step + 0.5) * 73 + nextBetween(random, -9, 9);
      pen.resetTransform();
      pen.translate(scatter(mark % 7), scatter(Math.floor(mark / 7)));
      pen.rotate(nextBetween(random, 0, 7));
      pen.strokeStyle = ['#c3e6d2', '#86c2aa', '#b4dfc9'][mark % 3]!;
      pen.stroke(boomerang);
    }
  });
  const sun = `pane(place.x * 0.27 - place.z * 0.16 + 0.02) * pane(place.z * 0.3 + 0.98)
    * (1.0 - smoothstep(2.0, 6.5, abs(place.x - place.z * 0.6 + 0.5)))`;
  const light = `mix(vec3(0.88, 0.93, 0.95), vec3(1.1, 1.05, 1.02), ${sun})
    * (0.78 + 0.22 * smoothstep(-3.1, -2.1, place.z))`;
  return paintedSurface(map, 'place.xz / 2.6', light);
}

function paintTile(pen: CanvasRenderingContext2D, row: number, shade: number): void {
  const patterned = row === 5;
  pen.fillStyle = patterned ? PALETTE.orange : `hsl(42 68% ${shade}%)`;
  pen.beginPath();
  pen.roundRect(2, 2, 124, 124, 7);
  pen.fill();
  if (patterned) {
    [PALETTE.cream, PALETTE.tomato, PALETTE.butter, '#6b3a1e'].forEach((colour, ring) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(64, 64, 54 - ring * 13, 0, Math.PI * 2);
      pen.fill();
    });
  }
  pen.lineWidth = 3;
  pen.strokeStyle = '#ffffff99';
  pen.stroke(new Path2D('M6 116V12Q6 6 12 6H116'));
  pen.strokeStyle = '#8a6a3a22';
  pen.stroke(new Path2D('M122 12V116Q122 122 116 122H12'));
}

export function linoleum(): ShaderMaterial {
  const map = paint(256, 256, (pen) => {
    fill(pen, '#f3e3bd', 'M0 0h256v256H0z');
    fill(pen, '#c5563a', 'M0 0h128v256h128V128H0z');
  });
  return paintedSurface(
    map,
    'vec2(place.x + place.z, place.x - place.z) / 3.4',
    '0.58 + 0.34 * smoothstep(2.0, 5.0, place.z)',
  );
}

/** Cream tiles, with one row from 1974. */
export function tiles(): ShaderMaterial {
  const random = createRandom('tiles');
  const map = paint(512, 1024, (pen) => {
    fillAll(pen, '#cdbb98');
    for (let tile = 0; tile < 32; tile++) {
      pen.setTransform(1, 0, 0, 1, (tile % 4) * 128, Math.floor(tile / 4) * 128);
      paintTile(pen, Math.floor(tile / 4), nextBetween(random, 87, 91));
    }
  });
  const light = `mix(vec3(0.84, 0.8, 0.76), vec3(1.03, 1.01, 0.97), 1.0 - smoothstep(1.0, 9.0, abs(place.x + 2.0)))
    * (0.8 + 0.2 * smoothstep(-0.2, 0.9, place.y))`;
  return paintedSurface(map, 'place.xy / vec2(2.6, 5.2)', light);
}

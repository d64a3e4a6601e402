import { Color, DataTexture, LinearFilter, SRGBColorSpace, Vector3 } from 'three';
import { clamp, smoothstep } from '../../../../core/maths';

/*
 * All of the café's lighting is baked into these small pictures of a lit ball, so that a surface
 * costs one texture read. The colour is the diffuse light, and the alpha is the highlight.
 */

export const SHADINGS = ['matte', 'satin', 'gloss', 'metal'] as const;
export type Shading = (typeof SHADINGS)[number];

const SIZE = 128;
const KEY = new Vector3(-0.56, 0.6, 0.6).normalize();
const FILL = new Vector3(0.85, 0.05, 0.5).normalize();
const AMBIENT = new Color(0.42, 0.34, 0.27);
const KEY_LIGHT = new Color(0.62, 0.63, 0.6);
const FILL_LIGHT = new Color(0.08, 0.12, 0.17);

/** What polished metal sees, from the floor up. */
const ROOM: readonly (readonly [height: number, colour: string])[] = [
  [-1, '#5d7f78'],
  [-0.62, '#bfd0c9'],
  [-0.3, '#96a3a0'],
  [-0.12, '#463d3b'],
  [0.02, '#7b7470'],
  [0.14, '#f4efe6'],
  [0.4, '#a9aeb2'],
  [0.62, '#e9ebea'],
  [0.8, '#c3c7ca'],
  [1, '#8e959c'],
];

const ROOM_COLOURS = ROOM.map(([, colour]) => new Color(colour));

function roomAt(height: number): Color {
  const colour = ROOM_COLOURS[0]!.clone();
  for (let band = 1; band < ROOM.length; band++) {
    colour.lerp(ROOM_COLOURS[band]!, smoothstep(ROOM[band - 1]![0], ROOM[band]![0], height));
  }
  return colour;
}

function shade(shading: Shading, normal: Vector3): [diffuse: Color, highlight: number] {
  const mirror = new Vector3(0, 0, -1).reflect(normal);
  const toKey = Math.max(0, mirror.dot(KEY));
  const rim = (1 - normal.z) ** 3;
  const window = smoothstep(0.935, 0.98, toKey);
  if (shading === 'metal') {
    const pillar = 1 - 0.45 * smoothstep(0.22, 0.05, Math.abs(mirror.x - 0.62));
    return [roomAt(mirror.y + 0.22 * mirror.x * mirror.x).multiplyScalar(pillar), window * 0.6];
  }
  const diffuse = AMBIENT.clone()
    .add(KEY_LIGHT.clone().multiplyScalar(smoothstep(-0.35, 1, normal.dot(KEY))))
    .add(FILL_LIGHT.clone().multiplyScalar(Math.max(0, normal.dot(FILL))));
  const highlight = {
    matte: 0,
    satin: 0.09 * toKey ** 8 + 0.05 * rim,
    gloss: 0.36 * window + 0.05 * toKey ** 4 + 0.14 * rim,
  };
  return [diffuse, highlight[shading]];
}

export function bakeMatcap(shading: Shading): DataTexture {
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const x = (((pixel % SIZE) + 0.5) / SIZE) * 2 - 1;
    const y = ((Math.floor(pixel / SIZE) + 0.5) / SIZE) * 2 - 1;
    const normal = new Vector3(x, y, Math.sqrt(Math.max(0, 1 - x * x - y * y))).normalize();
    const [diffuse, highlight] = shade(shading, normal);
    const { r, g, b } = diffuse.convertLinearToSRGB();
    pixels.set(
      [r, g, b, highlight].map((part) => clamp(part, 0, 1) * 255),
      pixel * 4,
    );
  }
  const texture = new DataTexture(pixels, SIZE, SIZE);
  texture.colorSpace = SRGBColorSpace;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

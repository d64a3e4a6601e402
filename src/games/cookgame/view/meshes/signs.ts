import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  LinearMipmapNearestFilter,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { DUCKING, FLATTENING, HAZE_AT_DEPTH, lighting } from './material';
import type { Sign } from './mesh-builder';

export const SIGN_FONT = '"Lilita One", sans-serif';
const ATLAS_PIXELS = 2048;
const ROW_PIXELS = [56, 112] as const;
const TALL_SIGN_SHAPE = 2.6;
const GUTTER_PIXELS = 4;

interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

function letter(pen: CanvasRenderingContext2D, sign: Sign, { x, y, width, height }: Cell): void {
  pen.fillStyle = sign.paper;
  pen.fillRect(x - 2, y - 2, width + 4, height + 4);
  pen.fillStyle = sign.ink;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const lines = sign.text.split('\n');
  const room = height * (sign.small ? 0.66 : 0.92);
  const write = (text: string, tallest: number, middle: number): void => {
    pen.font = `${tallest}px ${SIGN_FONT}`;
    const squeeze = Math.min(1, (width * 1.05) / pen.measureText(text).width);
    pen.font = `${tallest * squeeze}px ${SIGN_FONT}`;
    pen.fillText(text, x + width / 2, y + middle, width * 0.9);
  };
  for (const [index, line] of lines.entries()) {
    const lineHeight = room / lines.length;
    write(line, lineHeight * 0.86, height * 0.06 + lineHeight * (index + 0.5));
  }
  if (sign.small) {
    write(sign.small, height * 0.22, height * 0.82);
  }
}

function createSignMaterial(atlas: CanvasTexture): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...lighting, atlas: { value: atlas } },
    vertexShader: /* glsl */ `
      attribute float lit;
      uniform vec3 skyLight, keyLight;
      varying vec2 vUv;
      varying vec4 vLight;
      ${HAZE_AT_DEPTH}
      ${DUCKING}
      ${FLATTENING}
      void main() {
        vUv = uv;
        gl_Position = projectionMatrix * viewMatrix * vec4(ducked(position), 1.0);
        // A sign on something that is flattened is thrown out of view.
        gl_Position.z += 1e4 * sign(flatnessAt(position));
        vec3 light = min(skyLight + keyLight * 0.3 + 0.1, 1.0);
        vLight = vec4(mix(light, vec3(1.0), lit), clamp(hazeAt(gl_Position.w), 0.0, 0.8));
      }
    `,
    fragmentShader: /* glsl */ `
      uniform sampler2D atlas;
      uniform vec3 haze;
      varying vec2 vUv;
      varying vec4 vLight;
      void main() {
        gl_FragColor = vec4(mix(texture2D(atlas, vUv, -0.6).rgb * vLight.rgb, haze, vLight.a), 1.0);
      }
    `,
  });
}

/** Letters every sign in town onto one texture, in rows of two heights. */
export class SignAtlas {
  readonly material: ShaderMaterial;
  readonly texture: CanvasTexture;
  private readonly pen: CanvasRenderingContext2D;
  private readonly cells = new Map<string, Cell>();
  private readonly openRows = new Map<number, { x: number; y: number }>();
  private nextRowY = GUTTER_PIXELS;

  constructor() {
    const canvas = document.createElement('canvas');
    canvas.width = ATLAS_PIXELS;
    canvas.height = ATLAS_PIXELS;
    this.pen = canvas.getContext('2d', { willReadFrequently: true })!;
    this.texture = new CanvasTexture(canvas);
    this.texture.minFilter = LinearMipmapNearestFilter;
    this.material = createSignMaterial(this.texture);
  }

  geometryOf(signs: readonly Sign[]): BufferGeometry {
    this.texture.needsUpdate = true;
    return mergeGeometries(signs.map((sign) => this.quadOf(sign)));
  }

  private quadOf(sign: Sign): BufferGeometry {
    const { x, y, width, height } = this.cellOf(sign);
    const [top, bottom] = [ATLAS_PIXELS - y, ATLAS_PIXELS - y - height];
    const corners = [x, top, x + width, top, x, bottom, x + width, bottom];
    const uv = Float32Array.from(corners, (pixels) => pixels / ATLAS_PIXELS);
    return new PlaneGeometry(...sign.size)
      .applyMatrix4(sign.matrix)
      .setAttribute(
        'retreat',
        new BufferAttribute(
          Float32Array.from({ length: 16 }, (_, at) => sign.retreat[at % 4]!),
          4,
        ),
      )
      .setAttribute('uv', new BufferAttribute(uv, 2))
      .setAttribute('lit', new BufferAttribute(new Float32Array(4).fill(sign.lit ? 1 : 0), 1));
  }

  private cellOf(sign: Sign): Cell {
    const key = [sign.text, sign.small, sign.ink, sign.paper, sign.size].join();
    const known = this.cells.get(key);
    if (known) {
      return known;
    }
    const shape = sign.size[0] / sign.size[1];
    const height = ROW_PIXELS[shape < TALL_SIGN_SHAPE || sign.size[1] > 1 ? 1 : 0];
    const cell = this.allot(Math.round(height * shape), height);
    letter(this.pen, sign, cell);
    this.cells.set(key, cell);
    return cell;
  }

  private allot(width: number, height: number): Cell {
    let row = this.openRows.get(height);
    if (!row || row.x + width > ATLAS_PIXELS) {
      row = { x: GUTTER_PIXELS, y: this.nextRowY };
      this.openRows.set(height, row);
      this.nextRowY += height + GUTTER_PIXELS;
    }
    if (this.nextRowY > ATLAS_PIXELS) {
      throw new Error('The town has more signs than fit on its texture.');
    }
    const cell = { ...row, width, height };
    row.x += width + GUTTER_PIXELS;
    return cell;
  }
}

import {
  BufferGeometry,
  Color,
  DataTexture,
  LinearFilter,
  Mesh,
  RepeatWrapping,
  ShaderMaterial,
  Vector3,
  type Object3D,
} from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp, smoothstep } from '../../../../../core/maths';
import { createRandom, nextBetween } from '../../../../../core/random';
import { once } from '../../../../../shell/graphics/dispose';
import { SLICE, type BreadId } from '../../../content/jobs/toast/breads';
import { SPREADS } from '../../../content/jobs/toast/spreads';
import { thicknessAt, totalLaid, type Slice } from '../../../sim/jobs/toast/slice';
import { BROWNING_CAP } from '../../../sim/parts/browning';
import { cellAt, createField, type Field } from '../../../sim/parts/field';
import { idsOf } from '../../../sim/parts/ids';
import { fillAll, paint, surface } from '../../graphics/materials';
import { slab } from '../../graphics/shapes';
import { ease } from '../../render/scene';
import { crumbOf, CRUMBS, shapeOf } from './crumb';
import { SLICE_FRAGMENT_SHADER, SLICE_VERTEX_SHADER, SPREAD_SCALE } from './slice-shader';
import { SPREAD_LOOKS, type SpreadLook } from './spread-looks';

interface SliceMesh {
  /** It lies on y = 0, with its top crust toward -z. */
  root: Object3D;
  /** Shows the slice as it is now. Given the frame's time, butter is seen to melt. */
  update(seconds?: number): void;
}

const { cells } = SLICE;
const MELT_RATE = 0.55;
const SLOPE_GAIN = 260;
const BURNT_CRUST = new Color('#1d1512');

/** Mottling for a crust, to be tinted. */
export const crustMap = once(() => {
  const random = createRandom('crust');
  const map = paint(128, 128, (pen) => {
    fillAll(pen, '#f0e6dc');
    for (let fleck = 0; fleck < 900; fleck++) {
      pen.fillStyle = fleck % 2 ? '#ffffff38' : '#8a4a2018';
      pen.beginPath();
      pen.arc(
        nextBetween(random, 0, 128),
        nextBetween(random, 0, 128),
        nextBetween(random, 0.5, 3.5),
        0,
        7,
      );
      pen.fill();
    }
  });
  return Object.assign(map, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
});

function createTexels(): { texture: DataTexture; bytes: Uint8ClampedArray } {
  const bytes = new Uint8ClampedArray(cells * cells * 4);
  const texture = new DataTexture(new Uint8Array(bytes.buffer), cells, cells);
  return {
    texture: Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter }),
    bytes,
  };
}

const slabs = new Map<BreadId, BufferGeometry>();

function createBody(slice: DeepReadonly<Slice>): BufferGeometry {
  const standard = slabs.get(slice.bread) ?? slab(shapeOf(slice.bread), SLICE.thickness, 0.022);
  slabs.set(slice.bread, standard);
  const geometry = new BufferGeometry().copy(standard);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const thickness = thicknessAt(slice, 0.5 - position.getZ(vertex) / SLICE.span);
    position.setY(vertex, (position.getY(vertex) * thickness) / SLICE.thickness);
  }
  return geometry;
}

/** A look's property, mixed by how much of each spread is on the slice. */
function blend(slice: DeepReadonly<Slice>, read: (look: SpreadLook) => number): number {
  const total = totalLaid(slice) || 1;
  return idsOf(SPREADS).reduce(
    (sum, id) => sum + (read(SPREAD_LOOKS[SPREADS[id].pot]) * (slice.laid[id] ?? 0)) / total,
    0,
  );
}

function blendColour(slice: DeepReadonly<Slice>, part: 'body' | 'stain'): Vector3 {
  const channel = (start: number): number =>
    blend(slice, (look) => Number.parseInt(look[part].slice(start, start + 2), 16) / 255);
  return new Vector3(channel(1), channel(3), channel(5));
}

function writeFields(slice: DeepReadonly<Slice>, bytes: Uint8ClampedArray): void {
  const { browning, dryness, spread, damage } = slice;
  const { shore } = crumbOf(slice.bread);
  for (let cell = 0; cell < spread.length; cell++) {
    bytes[cell * 4] = (browning[cell]! / BROWNING_CAP) * 255;
    bytes[cell * 4 + 1] = dryness[cell]! * 255;
    bytes[cell * 4 + 2] = ((spread[cell]! * shore[cell]!) / SPREAD_SCALE) * 255;
    bytes[cell * 4 + 3] = damage[cell]! * 255;
  }
}

/** The slope is taken here, from the exact field, because eight bits of height would show steps. */
function writeSurface(
  slice: DeepReadonly<Slice>,
  soaked: Field,
  melting: number,
  bytes: Uint8ClampedArray,
): void {
  const { spread, damage } = slice;
  const { shore } = crumbOf(slice.bread);
  const thirst = blend(slice, (look) => look.soaks) * slice.melt;
  const height = (cell: number): number =>
    (spread[cell]! - 0.4 * soaked[cell]!) * shore[cell]! - damage[cell]!;
  for (let cell = cells; cell < spread.length - cells; cell++) {
    const goal = Math.min(spread[cell]!, thirst);
    soaked[cell] = Math.min(goal, soaked[cell]! + (goal - soaked[cell]!) * melting);
    bytes[cell * 4] = 127.5 + (height(cell + 1) - height(cell - 1)) * SLOPE_GAIN;
    bytes[cell * 4 + 1] = 127.5 + (height(cell + cells) - height(cell - cells)) * SLOPE_GAIN;
    bytes[cell * 4 + 2] = (soaked[cell]! / SPREAD_SCALE) * 255;
  }
}

export function createSliceMesh(slice: DeepReadonly<Slice>): SliceMesh {
  const [fields, film] = [createTexels(), createTexels()];
  const soaked = createField(cells);
  const { face, relief } = crumbOf(slice.bread);
  const uniforms = {
    fields: { value: fields.texture },
    surface: { value: film.texture },
    face: { value: face },
    relief: { value: relief },
    body: { value: new Vector3() },
    stain: { value: new Vector3() },
    density: { value: 0 },
    gloss: { value: 0 },
    lumpiness: { value: 0 },
    lumpPallor: { value: 0 },
  };
  const faces = new ShaderMaterial({
    uniforms,
    vertexShader: SLICE_VERTEX_SHADER,
    fragmentShader: SLICE_FRAGMENT_SHADER,
  });
  const crust = surface('satin', { map: crustMap() });

  function update(seconds = Infinity): void {
    writeFields(slice, fields.bytes);
    writeSurface(slice, soaked, ease(0, 1, MELT_RATE, seconds), film.bytes);
    fields.texture.needsUpdate = true;
    film.texture.needsUpdate = true;
    for (const part of ['body', 'stain'] as const) {
      uniforms[part].value = blendColour(slice, part);
    }
    for (const part of ['density', 'gloss', 'lumpiness', 'lumpPallor'] as const) {
      uniforms[part].value = blend(slice, (look) => look[part]);
    }
    const browning = slice.browning[cellAt(slice.browning, 0.5, 0.12)]!;
    crust.color
      .set(CRUMBS[slice.bread].crust)
      .lerp(BURNT_CRUST, clamp(browning * 0.55 + 0.5 * smoothstep(0.6, 1, browning), 0, 0.97));
  }

  update();
  return { root: new Mesh(createBody(slice), [faces, crust]), update };
}

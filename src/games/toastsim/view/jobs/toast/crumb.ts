import {
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  NoColorSpace,
  Shape,
  Vector2,
  type Texture,
} from 'three';
import { clamp, smoothstep } from '../../../../../core/maths';
import {
  createRandom,
  nextBetween,
  nextFloat,
  pick,
  type Random,
} from '../../../../../core/random';
import { share } from '../../../../../shell/graphics/dispose';
import { SLICE, type BreadId } from '../../../content/jobs/toast/breads';
import { outlineOf } from '../../../sim/jobs/toast/outline';
import { noiseField, type Field } from '../../../sim/parts/field';
import { fillAll, paint } from '../../graphics/materials';

interface Crumb {
  colour: string;
  crust: string;
  /** The radius of its largest holes, in texels. */
  openness: number;
  /** Seeds or fruit: how many, how long in texels, and their colours. */
  bits?: { count: number; length: number; colours: string[] };
  swirl?: string;
}

export const CRUMBS: Record<BreadId, Crumb> = {
  white: { colour: '#fcf0d4', crust: '#d08f45', openness: 5 },
  multigrain: {
    colour: '#e9d0a2',
    crust: '#a96a30',
    openness: 5,
    bits: {
      count: 190,
      length: 4.5,
      colours: ['#7a4a22', '#fff3d6', '#4a3018', '#c9983f', '#8a8a48'],
    },
  },
  raisin: {
    colour: '#f8e4b8',
    crust: '#a85a26',
    openness: 6,
    bits: { count: 22, length: 14, colours: ['#4b2028', '#5f2b22', '#3a1a20'] },
    swirl: '#a55a2570',
  },
  sourdough: { colour: '#f4e6c6', crust: '#a35f28', openness: 17 },
};

const SIZE = 448;
const PORES = 5200;

/** Presses a hollow into the surface, a little taller than it is wide, as risen dough leaves them. */
function pressPore(heights: Field, random: Random, radius: number): void {
  const [x, y] = [nextBetween(random, 0, SIZE), nextBetween(random, 0, SIZE)];
  const stretch = nextBetween(random, 1, 1.7);
  const lean = nextBetween(random, -0.5, 0.5);
  const depth = Math.min(0.95, 0.2 + radius * 0.1);
  const reach = Math.ceil(radius * 1.9);
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(SIZE, y + reach); row++) {
    for (
      let column = Math.max(0, Math.floor(x - reach));
      column < Math.min(SIZE, x + reach);
      column++
    ) {
      const inside =
        1 - ((column - x + lean * (row - y)) / radius) ** 2 - ((row - y) / (radius * stretch)) ** 2;
      const cell = row * SIZE + column;
      heights[cell] = heights[cell]! * (1 - depth * clamp(inside * 1.6, 0, 1));
    }
  }
}

/** Red is height, green and blue are its slope, and alpha is a coarser noise. */
function bakeRelief(bread: BreadId): DataTexture {
  const random = createRandom(bread, 'crumb');
  const grit = noiseField(SIZE, 150, random);
  const lumps = noiseField(SIZE, 34, random);
  const heights = grit.map((fine, cell) => 0.85 + 0.1 * fine + 0.07 * lumps[cell]!);
  for (let pore = 0; pore < PORES; pore++) {
    const rarity = pore % 25 === 0 ? nextFloat(random) ** 3 : 0.2 * nextFloat(random) ** 3;
    pressPore(heights, random, 1.2 + rarity * CRUMBS[bread].openness);
  }
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4);
  heights.forEach((height, cell) => {
    const slope = (step: number): number =>
      (heights[cell + step] ?? height) - (heights[cell - step] ?? height);
    pixels[cell * 4] = height * 255;
    pixels[cell * 4 + 1] = 128 + slope(1) * 200;
    pixels[cell * 4 + 2] = 128 + slope(SIZE) * 200;
    pixels[cell * 4 + 3] = clamp(0.5 + 0.5 * lumps[cell]!, 0, 1) * 255;
  });
  const texture = new DataTexture(new Uint8Array(pixels.buffer), SIZE, SIZE);
  return Object.assign(texture, {
    magFilter: LinearFilter,
    minFilter: LinearMipmapNearestFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function paintBits(pen: CanvasRenderingContext2D, { bits, swirl }: Crumb, random: Random): void {
  if (swirl) {
    Object.assign(pen, { strokeStyle: swirl, lineWidth: 7, shadowColor: swirl, shadowBlur: 9 });
    pen.beginPath();
    for (let turn = 0; turn < 16; turn += 0.2) {
      const radius = 8 + turn * 9.5 + 4 * Math.sin(turn * 4);
      pen.lineTo(SIZE / 2 + radius * Math.cos(turn), SIZE / 2 + radius * Math.sin(turn));
    }
    pen.stroke();
  }
  for (let bit = 0; bits && bit < bits.count; bit++) {
    const length = bits.length * nextBetween(random, 0.6, 1.2);
    Object.assign(pen, {
      fillStyle: pick(random, bits.colours),
      shadowColor: '#6b3d18',
      shadowBlur: length / 2,
    });
    pen.beginPath();
    pen.ellipse(
      nextBetween(random, 30, SIZE - 30),
      nextBetween(random, 30, SIZE - 30),
      length,
      length * 0.58,
      bit,
      0,
      7,
    );
    pen.fill();
  }
}

function paintFace(bread: BreadId): Texture {
  const crumb = CRUMBS[bread];
  const texture = paint(SIZE, SIZE, (pen) => {
    fillAll(pen, crumb.colour);
    paintBits(pen, crumb, createRandom(bread, 'bits'));
    Object.assign(pen, {
      strokeStyle: crumb.crust,
      lineWidth: 19,
      shadowColor: crumb.crust,
      shadowBlur: 14,
    });
    pen.beginPath();
    for (const { x, y } of outlineOf(bread).points) {
      pen.lineTo((0.5 + x / SLICE.span) * SIZE, (0.5 - y / SLICE.span) * SIZE);
    }
    pen.closePath();
    pen.stroke();
  });
  return Object.assign(texture, { colorSpace: NoColorSpace });
}

function blur(field: Field, step: number): Field {
  return field.map(
    (value, cell) => ((field[cell - step] ?? 0) + value + (field[cell + step] ?? 0)) / 3,
  );
}

/** 1 over the crumb, falling to 0 in a wavering line just inside the crust. */
function drawShore(bread: BreadId): Field {
  const waver = noiseField(SLICE.cells, 13, createRandom(bread, 'shore'));
  const soft = [1, 2, 3, 4].reduce(
    (field, step) => blur(blur(field, step), step * SLICE.cells),
    outlineOf(bread).mask,
  );
  return soft.map((inside, cell) => smoothstep(0.78, 0.95, inside + 0.05 * waver[cell]!));
}

interface Baked {
  face: Texture;
  relief: Texture;
  /** Spread is drawn as stopping short of the edge, where a knife would lift away. */
  shore: Field;
}

const baked = new Map<BreadId, Baked>();

/** A bread's cut face before any heat: its colour and its holes. */
export function crumbOf(bread: BreadId): Baked {
  const textures = baked.get(bread) ?? {
    face: share(paintFace(bread)),
    relief: share(bakeRelief(bread)),
    shore: drawShore(bread),
  };
  baked.set(bread, textures);
  return textures;
}

export function shapeOf(bread: BreadId): Shape {
  return new Shape(outlineOf(bread).points.map(({ x, y }) => new Vector2(x, y)));
}

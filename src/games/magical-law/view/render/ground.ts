import { CanvasSource, Container, Mesh, MeshGeometry, Texture } from 'pixi.js';
import type { Area } from '../../content/lands';
import { createCanvas, UNITS_PER_TILE } from '../art/art';
import { Pen } from '../art/pen';
import { intersection } from '../camera/areas';

const CHUNK_PIXELS = 384;
const DETAIL_STEPS = [1.5, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
const SPARE_CHUNKS = 24;
const PAINTING_MILLISECONDS_PER_FRAME = 24;

/** Paints the part of the map within `area`, which is in tiles, with a pen that works in art units. */
export type GroundPainter = (pen: Pen, area: Area, tilePixels: number) => void;

interface Chunk {
  mesh: Mesh;
  area: Area;
  lastSeen: number;
}

/**
 * The ground never changes, so it is painted once, a square chunk at a time, at the detail that the
 * zoom asks for. While new chunks are being painted, those of an earlier zoom stand in for them.
 */
export class Ground {
  readonly container = new Container({ sortableChildren: true });
  private readonly painter: GroundPainter;
  private readonly chunks = new Map<string, Chunk>();
  private readonly square = new MeshGeometry({});
  private frame = 0;

  constructor(painter: GroundPainter) {
    this.painter = painter;
    // Batching would draw the chunks with a shader that is several times slower in software.
    this.square.batchMode = 'no-batch';
  }

  get shownCount(): number {
    return this.container.children.filter((mesh) => mesh.visible).length;
  }

  /** With `hurried`, painting stops when this frame has spent its share. */
  update(visible: Area, tilePixels: number, hurried: boolean): void {
    const detail =
      DETAIL_STEPS.find((step) => step >= tilePixels * 0.9) ?? Math.max(...DETAIL_STEPS);
    const deadline = hurried ? performance.now() + PAINTING_MILLISECONDS_PER_FRAME : Infinity;
    const wanted = chunksCovering(visible, CHUNK_PIXELS / detail);
    this.frame++;
    let complete = true;
    for (const area of wanted) {
      const key = `${detail} ${area.x} ${area.y}`;
      if (!this.chunks.has(key) && performance.now() < deadline) {
        this.chunks.set(key, this.paintChunk(area, detail));
      }
      const chunk = this.chunks.get(key);
      if (chunk) {
        chunk.lastSeen = this.frame;
      } else {
        complete = false;
      }
    }
    for (const { mesh, area, lastSeen } of this.chunks.values()) {
      mesh.visible = lastSeen === this.frame || (!complete && intersection(area, visible) !== null);
      mesh.zIndex = lastSeen === this.frame ? 1 : 0;
    }
    if (complete) {
      this.keepAtMost(wanted.length + SPARE_CHUNKS);
    }
  }

  destroy(): void {
    this.keepAtMost(0);
    this.square.destroy();
    this.container.destroy();
  }

  private paintChunk(area: Area, detail: number): Chunk {
    const context = createCanvas(CHUNK_PIXELS, CHUNK_PIXELS);
    context.scale(detail / UNITS_PER_TILE, detail / UNITS_PER_TILE);
    context.translate(-area.x * UNITS_PER_TILE, -area.y * UNITS_PER_TILE);
    this.painter(new Pen(context), area, detail);
    const texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
    const mesh = new Mesh({ geometry: this.square, texture, x: area.x, y: area.y });
    mesh.scale.set(area.width);
    mesh.blendMode = 'none';
    this.container.addChild(mesh);
    return { mesh, area, lastSeen: this.frame };
  }

  private keepAtMost(count: number): void {
    if (this.chunks.size <= count) {
      return;
    }
    const newestFirst = [...this.chunks].sort(([, a], [, b]) => b.lastSeen - a.lastSeen);
    for (const [key, { mesh }] of newestFirst.slice(count)) {
      mesh.destroy({ texture: true, textureSource: true });
      this.chunks.delete(key);
    }
  }
}

function chunksCovering(visible: Area, size: number): Area[] {
  const areas: Area[] = [];
  for (let row = Math.floor(visible.y / size); row * size < visible.y + visible.height; row++) {
    for (
      let column = Math.floor(visible.x / size);
      column * size < visible.x + visible.width;
      column++
    ) {
      areas.push({ x: column * size, y: row * size, width: size, height: size });
    }
  }
  return areas;
}

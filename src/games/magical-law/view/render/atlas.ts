import { Rectangle, Texture } from 'pixi.js';
import { createCanvas, paintArt, UNITS_PER_TILE, type Art } from '../art/art';
import { SheetSource } from './sheet-source';

const SHEET_PIXELS = 2048;
const GUTTER_PIXELS = 2;
/** Larger pictures are painted smaller and stretched, so that one can't fill the sheet. */
const LARGEST_PICTURE_PIXELS = 640;
const MOST_DOUBLINGS = 5;
/** A picture may be stretched this much before it is painted again at twice the size. */
const STRETCH_ALLOWANCE = 1.3;
const DETAIL_STEPS = [2, 3, 4, 6, 8, 12, 16, 24, 32, 40, 48, 64, 96, 128];

/** Where a picture is on the sheet, and how to lay it on the map. */
export interface AtlasFrame {
  texture: Texture;
  anchorX: number;
  anchorY: number;
  tilesPerPixel: number;
}

interface Shelf {
  x: number;
  y: number;
  height: number;
}

/** One texture that holds each picture in use, painted on demand for the present zoom. */
export class Atlas {
  readonly sheet: Texture;
  private readonly context = createCanvas(SHEET_PIXELS, SHEET_PIXELS);
  private readonly source = new SheetSource(this.context);
  /** By how many times the picture was doubled in size. */
  private readonly frames = Array.from(
    { length: MOST_DOUBLINGS + 1 },
    () => new Map<Art, AtlasFrame>(),
  );
  private shelves: Shelf[] = [];
  private tilePixels = 0;
  private full = false;

  constructor() {
    this.sheet = new Texture({ source: this.source });
  }

  /** Starts a fresh sheet when the zoom asks for other detail, or when the last one filled up. */
  begin(tilePixels: number): void {
    const detail = DETAIL_STEPS.find((step) => step >= tilePixels) ?? Math.max(...DETAIL_STEPS);
    if (detail !== this.tilePixels || this.full) {
      this.tilePixels = detail;
      this.clear();
    }
  }

  /** Null when the sheet is full; the picture then waits for the next frame's fresh sheet. */
  frameOf(art: Art, scale: number): AtlasFrame | null {
    const doublings =
      scale <= STRETCH_ALLOWANCE
        ? 0
        : Math.min(MOST_DOUBLINGS, Math.ceil(Math.log2(scale / STRETCH_ALLOWANCE)));
    return this.frames[doublings]!.get(art) ?? this.add(art, doublings);
  }

  upload(): void {
    this.source.flush();
  }

  destroy(): void {
    this.clear();
    this.sheet.destroy(true);
  }

  private clear(): void {
    for (const frames of this.frames) {
      frames.forEach(({ texture }) => texture.destroy());
      frames.clear();
    }
    this.shelves = [];
    this.full = false;
    this.context.clearRect(0, 0, SHEET_PIXELS, SHEET_PIXELS);
  }

  private add(art: Art, doublings: number): AtlasFrame | null {
    const [left, top, width, height] = art.bounds;
    const pixelsPerUnit = Math.min(
      (this.tilePixels << doublings) / UNITS_PER_TILE,
      LARGEST_PICTURE_PIXELS / Math.max(width, height),
    );
    const frame = this.reserve(Math.ceil(width * pixelsPerUnit), Math.ceil(height * pixelsPerUnit));
    if (!frame) {
      this.full = true;
      return null;
    }
    this.paint(art, frame, pixelsPerUnit);
    const packed = {
      texture: new Texture({ source: this.sheet.source, frame }),
      anchorX: (-left * pixelsPerUnit) / frame.width,
      anchorY: (-top * pixelsPerUnit) / frame.height,
      tilesPerPixel: 1 / (pixelsPerUnit * UNITS_PER_TILE),
    };
    this.frames[doublings]!.set(art, packed);
    return packed;
  }

  private paint(art: Art, frame: Rectangle, pixelsPerUnit: number): void {
    const { context } = this;
    context.save();
    context.translate(frame.x, frame.y);
    // A pixel of bleed lets pictures that run to their edge, as belts do, meet without a seam.
    context.beginPath();
    context.rect(-1, -1, frame.width + 2, frame.height + 2);
    context.clip();
    paintArt(context, art, pixelsPerUnit);
    context.restore();
    this.source.notePainted(frame.clone().pad(GUTTER_PIXELS));
  }

  private reserve(width: number, height: number): Rectangle | null {
    const roomWidth = width + 2 * GUTTER_PIXELS;
    const roomHeight = height + 2 * GUTTER_PIXELS;
    const suits = (shelf: Shelf): boolean =>
      shelf.height >= roomHeight &&
      shelf.height < 1.5 * roomHeight &&
      shelf.x + roomWidth <= SHEET_PIXELS;
    const shelf = this.shelves.find(suits) ?? this.addShelf(roomHeight);
    if (!shelf) {
      return null;
    }
    shelf.x += roomWidth;
    return new Rectangle(shelf.x - width - GUTTER_PIXELS, shelf.y + GUTTER_PIXELS, width, height);
  }

  private addShelf(height: number): Shelf | null {
    const last = this.shelves.at(-1);
    const shelf = { x: 0, y: last ? last.y + last.height : 0, height };
    if (shelf.y + height > SHEET_PIXELS) {
      return null;
    }
    this.shelves.push(shelf);
    return shelf;
  }
}

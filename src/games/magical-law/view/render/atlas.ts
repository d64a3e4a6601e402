import { Rectangle, Texture } from 'pixi.js';
import { createCanvas, paintArt, UNITS_PER_TILE, type Art } from '../art/art';
import { SheetSource } from './sheet-source';

const FIRST_SHEET_PIXELS = 2048;
const LARGEST_SHEET_PIXELS = 4096;
const GUTTER_PIXELS = 2;
/** Larger pictures are painted smaller and stretched, so that one can't fill the sheet. */
const LARGEST_PICTURE_PIXELS = 768;
/** A sheet that fills again within so many frames is too small, and not just full of old pictures. */
const SHORTEST_SHEET_LIFE_FRAMES = 10;
const SHARPNESS_STEP = 0.75;
const MOST_DOUBLINGS = 5;
/** A picture may be stretched this much before it is painted again at twice the size. */
const STRETCH_ALLOWANCE = 1.3;
const DETAIL_STEPS = [2, 3, 4, 6, 8, 12, 16, 24, 32, 40, 48, 64, 96, 128];

const SCRATCH_PIXELS = LARGEST_PICTURE_PIXELS + 2 * GUTTER_PIXELS + 1;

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
  private readonly scratch = createCanvas(SCRATCH_PIXELS, SCRATCH_PIXELS);
  private readonly source = new SheetSource({
    width: FIRST_SHEET_PIXELS,
    height: FIRST_SHEET_PIXELS,
  });
  /** By how many times the picture was doubled in size. */
  private readonly frames = Array.from(
    { length: MOST_DOUBLINGS + 1 },
    () => new Map<Art, AtlasFrame>(),
  );
  private shelves: Shelf[] = [];
  private tilePixels = 0;
  /** Below 1 when the view does not fit on the largest sheet at full detail. */
  private sharpness = 1;
  private ageFrames = 0;
  private full = false;
  private readonly mostPixels: number;

  constructor(maxTextureSize: number) {
    this.sheet = new Texture({ source: this.source });
    this.mostPixels = Math.min(maxTextureSize, LARGEST_SHEET_PIXELS);
  }

  /** Starts a fresh sheet when the zoom asks for other detail. */
  begin(tilePixels: number): void {
    const detail = DETAIL_STEPS.find((step) => step >= tilePixels) ?? Math.max(...DETAIL_STEPS);
    this.ageFrames++;
    if (detail !== this.tilePixels) {
      this.tilePixels = detail;
      this.sharpness = 1;
      this.clear();
    }
  }

  /**
   * True if the sheet filled up, so that the frame must be drawn again. It first drops the pictures
   * that have gone out of sight, then grows, and at last paints everything smaller.
   */
  makeRoom(): boolean {
    if (!this.full) {
      return false;
    }
    if (this.ageFrames < SHORTEST_SHEET_LIFE_FRAMES) {
      if (this.source.width < this.mostPixels) {
        this.source.resize(this.mostPixels, this.mostPixels);
      } else {
        this.sharpness *= SHARPNESS_STEP;
      }
    }
    this.clear();
    return true;
  }

  /** Null when the sheet is full. */
  frameOf(art: Art, scale: number): AtlasFrame | null {
    const doublings =
      scale <= STRETCH_ALLOWANCE
        ? 0
        : Math.min(MOST_DOUBLINGS, Math.ceil(Math.log2(scale / STRETCH_ALLOWANCE)));
    return this.frames[doublings]!.get(art) ?? (this.full ? null : this.add(art, doublings));
  }

  upload(): void {
    if (this.source.patches.length > 0) {
      this.source.update();
    }
  }

  destroy(): void {
    this.clear();
    this.sheet.destroy(true);
  }

  clear(): void {
    for (const frames of this.frames) {
      frames.forEach(({ texture }) => texture.destroy());
      frames.clear();
    }
    this.shelves = [];
    this.full = false;
    this.ageFrames = 0;
    this.source.patches = [];
  }

  private add(art: Art, doublings: number): AtlasFrame | null {
    const [left, top, width, height] = art.bounds;
    const pixelsPerUnit =
      this.sharpness *
      Math.min(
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
    const context = this.scratch;
    const { x, y, width, height } = frame.clone().pad(GUTTER_PIXELS);
    context.clearRect(0, 0, width, height);
    context.save();
    context.translate(GUTTER_PIXELS, GUTTER_PIXELS);
    // A pixel of bleed lets pictures that run to their edge, as belts do, meet without a seam.
    context.beginPath();
    context.rect(-1, -1, frame.width + 2, frame.height + 2);
    context.clip();
    paintArt(context, art, pixelsPerUnit);
    context.restore();
    this.source.patches.push({ x, y, pixels: context.getImageData(0, 0, width, height) });
  }

  private reserve(width: number, height: number): Rectangle | null {
    const roomWidth = width + 2 * GUTTER_PIXELS;
    const roomHeight = height + 2 * GUTTER_PIXELS;
    const suits = (shelf: Shelf): boolean =>
      shelf.height >= roomHeight &&
      shelf.height < 1.5 * roomHeight &&
      shelf.x + roomWidth <= this.source.width;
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
    if (shelf.y + height > this.source.height) {
      return null;
    }
    this.shelves.push(shelf);
    return shelf;
  }
}

import { TICKS_PER_SECOND } from '../../content/tuning';

/** Distances are in sixtieths of a tile, so that the slowest belt moves one a tick. */
export const TILE_UNITS = TICKS_PER_SECOND;
const ITEM_UNITS = TILE_UNITS / 2;

const FIELDS = 3;
const DUE = 0;
const ITEM = 1;
const STAMP = 2;

/**
 * Rings are cut from shared sheets, since a typed array for each would weigh more than a short line's
 * items do. A sheet is collected once no line is on it.
 */
const SHEET_SIZE = 4096;
let openSheet = new Int32Array(SHEET_SIZE);
let sheetUsed = 0;

/** An item on a line, `units` short of its end. */
export interface Rider {
  item: number;
  stamp: number;
  units: number;
}

/**
 * A run of belts with nothing joining it on the way. Items keep their order and their speed, so all
 * that it stores of each is the tick at which it would reach the end if nothing held it up: the
 * gaps between items are the differences. Nothing is done to a line as time passes.
 */
export class Line {
  count = 0;
  /** When the foremost item can be taken, if there is one. */
  arrivalTick = 0;
  /** That item and its stamp, kept at hand since they are asked for most. */
  firstItem = 0;
  firstStamp = 0;
  /** When the last item will have left room behind it. */
  openingTick = 0;
  readonly capacity: number = 0;
  readonly lengthTicks: number = 0;
  readonly spacingTicks: number = 0;

  /** Its ring is the part of a sheet from `start` up to `end`. */
  private sheet = openSheet;
  /** Offsets in the sheet: of the foremost item, and of the place behind the last. */
  private head = 0;
  private tail = 0;
  private start = 0;
  private end = 0;

  constructor(tiles: number, speed: number) {
    // Rounding changes nothing, but has the engine keep these as integers.
    this.capacity = Math.round((tiles * TILE_UNITS) / ITEM_UNITS);
    this.lengthTicks = Math.round((tiles * TILE_UNITS) / speed);
    this.spacingTicks = Math.round(ITEM_UNITS / speed);
    // The spare place is for goods that go round a loop.
    this.makeRing(this.capacity + 1);
  }

  /** Fills an empty line, foremost first. An edit may leave more than fit: none are then let on until there is room. */
  seat(riders: readonly Rider[], tick: number): void {
    if (riders.length > this.capacity) {
      this.makeRing(riders.length);
    }
    let earliest = tick;
    for (const { item, stamp, units } of riders) {
      const due = Math.max(earliest, tick + Math.ceil(units / this.speed));
      this.push(due - this.lengthTicks, item, stamp);
      earliest = due + this.spacingTicks;
    }
  }

  get isFull(): boolean {
    return this.count >= this.capacity;
  }

  push(tick: number, item: number, stamp: number): void {
    const { sheet, tail } = this;
    sheet[tail + DUE] = tick + this.lengthTicks;
    sheet[tail + ITEM] = item;
    sheet[tail + STAMP] = stamp;
    this.tail = tail + FIELDS < this.end ? tail + FIELDS : this.start;
    this.openingTick = tick + this.spacingTicks;
    if (this.count++ === 0) {
      this.arrivalTick = tick + this.lengthTicks;
      this.firstItem = item;
      this.firstStamp = stamp;
    }
  }

  pop(tick: number): void {
    const { sheet } = this;
    const head = (this.head = this.head + FIELDS < this.end ? this.head + FIELDS : this.start);
    this.count--;
    this.firstItem = sheet[head + ITEM]!;
    this.firstStamp = sheet[head + STAMP]!;
    // An item that was queueing behind the one just taken still has that one's place to cross.
    this.arrivalTick = Math.max(sheet[head + DUE]!, tick + this.spacingTicks);
  }

  itemAt(index: number): number {
    return this.read(index, ITEM);
  }

  stampAt(index: number): number {
    return this.read(index, STAMP);
  }

  /** How far an item is from the end: as far as it has yet to travel, or as far back as the queue holds it. */
  ticksToGo(index: number, tick: number): number {
    const queued = Math.max(0, this.arrivalTick - tick) + index * this.spacingTicks;
    return Math.max(queued, this.read(index, DUE) - tick);
  }

  unitsToGo(index: number, tick: number): number {
    return this.ticksToGo(index, tick) * this.speed;
  }

  riders(tick: number): Rider[] {
    const riders: Rider[] = [];
    for (let index = 0; index < this.count; index++) {
      const units = this.unitsToGo(index, tick);
      riders.push({ item: this.itemAt(index), stamp: this.stampAt(index), units });
    }
    return riders;
  }

  private get speed(): number {
    return ITEM_UNITS / this.spacingTicks;
  }

  private makeRing(places: number): void {
    const size = places * FIELDS;
    if (sheetUsed + size > openSheet.length) {
      openSheet = new Int32Array(Math.max(SHEET_SIZE, size));
      sheetUsed = 0;
    }
    this.sheet = openSheet;
    this.head = this.tail = this.start = sheetUsed;
    this.end = sheetUsed += size;
  }

  private read(index: number, field: number): number {
    const offset = this.head + index * FIELDS;
    return this.sheet[(offset < this.end ? offset : offset - this.end + this.start) + field]!;
  }
}

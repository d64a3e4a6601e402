import { avalanche } from '../../../../core/hash';

const FIRST_CAPACITY = 1024;
const NO_PARENT = -1;
const FETCHED_AT_ONCE = 32;

function grown(values: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(values);
  return larger;
}

/**
 * Distinct effect sets in the order of their discovery, each as a bit mask of `words` 32-bit words
 * with the step that first reached it. Flat arrays keep millions of them in a few dozen bytes each.
 */
export class SetStore {
  count = 0;
  masks: Int32Array;
  private readonly words: number;
  private parents: Int32Array = new Int32Array(FIRST_CAPACITY);
  private additives: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing, at most half full. A cell holds a set's index plus one. */
  private cells = new Int32Array(FIRST_CAPACITY * 2);
  private readonly fetched = new Int32Array(FETCHED_AT_ONCE);

  constructor(words: number) {
    this.words = words;
    this.masks = new Int32Array(FIRST_CAPACITY * words);
    this.add(new Int32Array(words), 0, NO_PARENT);
  }

  /** How many sets fit in so many bytes. Capacity doubles, so this is a power of two. */
  static capacityFor(words: number, bytes: number): number {
    const bytesPerSet = (words + 4) * Int32Array.BYTES_PER_ELEMENT;
    return 1 << (31 - Math.clz32(bytes / bytesPerSet));
  }

  /**
   * Reads the memory in which these sets will be looked for. A large search spends most of its time
   * waiting for memory, and the processor waits for reads like these side by side.
   */
  prefetch(sets: Int32Array): void {
    const { cells, fetched, masks, words } = this;
    const count = Math.min(sets.length / words, FETCHED_AT_ONCE);
    for (let set = 0; set < count; set++) {
      fetched[set] = this.firstCellOf(sets, set * words);
    }
    for (let set = 0; set < count; set++) {
      fetched[set] = Math.max(0, cells[fetched[set]!]! - 1);
    }
    for (let set = 0; set < count; set++) {
      fetched[set] = masks[fetched[set]! * words]!;
    }
  }

  /** Adds what one additive made, out of `sets` that has a mask for each. False if it is known. */
  add(sets: Int32Array, additive: number, parent: number): boolean {
    if (this.count === this.parents.length) {
      this.grow();
    }
    const start = additive * this.words;
    const cell = this.cellOf(sets, start);
    if (this.cells[cell] !== 0) {
      return false;
    }
    for (let word = 0; word < this.words; word++) {
      this.masks[this.count * this.words + word] = sets[start + word]!;
    }
    this.parents[this.count] = parent;
    this.additives[this.count] = additive;
    this.cells[cell] = ++this.count;
    return true;
  }

  /** The additives that lead from the empty set to this one. */
  stepsTo(index: number): number[] {
    const steps: number[] = [];
    for (let at = index; this.parents[at] !== NO_PARENT; at = this.parents[at]!) {
      steps.unshift(this.additives[at]!);
    }
    return steps;
  }

  private firstCellOf(source: Int32Array, start: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = avalanche(hash ^ source[start + word]!) | 0;
    }
    return hash & (this.cells.length - 1);
  }

  /** The cell that holds the set, or the empty one where it belongs. */
  private cellOf(source: Int32Array, start: number): number {
    const { cells, masks, words } = this;
    for (let cell = this.firstCellOf(source, start); ; cell = (cell + 1) & (cells.length - 1)) {
      if (cells[cell] === 0) {
        return cell;
      }
      const held = (cells[cell]! - 1) * words;
      let word = 0;
      while (word < words && masks[held + word] === source[start + word]) {
        word++;
      }
      if (word === words) {
        return cell;
      }
    }
  }

  private grow(): void {
    const capacity = this.count * 2;
    this.masks = grown(this.masks, capacity * this.words);
    this.parents = grown(this.parents, capacity);
    this.additives = grown(this.additives, capacity);
    this.cells = new Int32Array(capacity * 2);
    for (let index = 0; index < this.count; index++) {
      this.cells[this.cellOf(this.masks, index * this.words)] = index + 1;
    }
  }
}

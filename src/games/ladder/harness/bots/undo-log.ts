import type { Value } from '../../pack/schema';

/** Changes values for a moment. Copying them instead would cost more than the whole turn. */
export class UndoLog {
  count = 0;
  private readonly slots: number[] = [];
  private readonly originals: Value[] = [];

  write(values: Value[], slot: number, value: Value): void {
    this.slots[this.count] = slot;
    this.originals[this.count++] = values[slot]!;
    values[slot] = value;
  }

  /** Back to when `count` was `mark`. */
  undo(values: Value[], mark: number): void {
    while (this.count > mark) {
      values[this.slots[--this.count]!] = this.originals[this.count]!;
    }
  }
}

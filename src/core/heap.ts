/** A binary heap of whole numbers, lowest priority first. */
export class Heap {
  private readonly values: number[] = [];
  private readonly priorities: number[] = [];

  push(value: number, priority: number): void {
    let index = this.values.length;
    while (index > 0 && this.priorities[(index - 1) >> 1]! > priority) {
      index = this.move((index - 1) >> 1, index);
    }
    this.values[index] = value;
    this.priorities[index] = priority;
  }

  pop(): number | undefined {
    const { values, priorities } = this;
    const top = values[0];
    const value = values.pop()!;
    const priority = priorities.pop()!;
    if (values.length === 0) {
      return top;
    }
    let index = 0;
    for (let child = 1; child < values.length; child = 2 * index + 1) {
      const lower = (priorities[child + 1] ?? Infinity) < priorities[child]! ? child + 1 : child;
      if (priorities[lower]! >= priority) {
        break;
      }
      index = this.move(lower, index);
    }
    values[index] = value;
    priorities[index] = priority;
    return top;
  }

  private move(from: number, to: number): number {
    this.values[to] = this.values[from]!;
    this.priorities[to] = this.priorities[from]!;
    return from;
  }
}

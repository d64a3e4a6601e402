/** A game keeps real time down to four frames a second; below that it slows instead of leaping. */
export const MAX_FRAME_SECONDS = 0.25;

// Sums of frame times fall a hair short of whole ticks.
const ROUNDING_SLACK = 1e-6;

/** Turns frames of any length into whole ticks of a fixed length. */
export class Clock {
  private readonly ticksPerSecond: number;
  private owedTicks = 0;

  constructor(ticksPerSecond: number) {
    this.ticksPerSecond = ticksPerSecond;
  }

  /** How many ticks fall due in this much game time. */
  advance(seconds: number): number {
    this.owedTicks += seconds * this.ticksPerSecond;
    const due = Math.floor(this.owedTicks + ROUNDING_SLACK);
    this.owedTicks -= due;
    return due;
  }

  get blend(): number {
    return Math.max(0, this.owedTicks);
  }
}

/** From the cheapest up. `strained` is the low tier with fewer pixels, for a machine that crawls. */
export const LEVELS = ['strained', 'low', 'medium', 'high'] as const;
export type Level = (typeof LEVELS)[number];

const [STRAINED, LOW] = [0, 1];
const WINDOW = { seconds: 1, frames: 6 };
/** Frames this much longer than the display's are slow, and no longer than this keep up. */
const SHARE_OF_DISPLAY = { slow: 1.2, keepingUp: 1.06 };
/** Fewer pixels blur the picture, so they wait until the game is falling behind real time. */
const STRAIN_SECONDS = { begins: 0.2, ends: 0.06 };
const SLOWEST_DISPLAY_SECONDS = 1 / 28;
// Long enough that compiling shaders or loading a scene does not count as a slow machine.
const SLOW_WINDOWS = 3;
// The display hides how much time is spare, so a higher tier can only be tried. One that fails
// waits longer each time, so that the picture settles.
const RETRY = { windows: 10, backOff: 6, provenAfterWindows: 30 };

/** Finds the highest level at which the machine keeps up with its display. */
export class Governor {
  private index: number;
  private readonly ceiling: number;
  private displaySeconds = 1 / 60;
  private frames: number[] = [];
  private windowSeconds = 0;
  private slowWindows = 0;
  private goodWindows = 0;
  private windowsSinceRise = Infinity;
  private readonly patience = LEVELS.map(() => RETRY.windows);
  /** Where the present run of steps down began. */
  private descent: { index: number; seconds: number } | null = null;

  constructor(ceiling: Level) {
    this.ceiling = LEVELS.indexOf(ceiling);
    this.index = this.ceiling;
  }

  get level(): Level {
    return LEVELS[this.index]!;
  }

  /** A display is at least as fast as any run of frames that it has shown. */
  noteDisplay(frameSeconds: readonly number[]): void {
    this.displaySeconds = Math.min(this.displaySeconds, typical(frameSeconds));
  }

  noteFrame(seconds: number): void {
    this.frames.push(seconds);
    this.windowSeconds += seconds;
    if (this.windowSeconds >= WINDOW.seconds && this.frames.length >= WINDOW.frames) {
      this.noteDisplay(this.frames);
      this.judge(typical(this.frames));
      this.frames = [];
      this.windowSeconds = 0;
    }
  }

  private judge(seconds: number): void {
    const lagging = seconds > this.displaySeconds * SHARE_OF_DISPLAY.slow;
    const slow = this.index > LOW ? lagging : seconds > STRAIN_SECONDS.begins;
    const good =
      this.index === STRAINED
        ? seconds < STRAIN_SECONDS.ends
        : seconds <= this.displaySeconds * SHARE_OF_DISPLAY.keepingUp;
    this.slowWindows = slow ? this.slowWindows + 1 : 0;
    this.goodWindows = good ? this.goodWindows + 1 : 0;
    this.windowsSinceRise++;
    const { descent } = this;
    if (descent && this.index === LOW && isDisplayBound(descent.seconds, seconds)) {
      this.displaySeconds = seconds;
      this.moveTo(descent.index);
    } else if (this.slowWindows >= SLOW_WINDOWS && this.index > STRAINED) {
      if (this.windowsSinceRise < RETRY.provenAfterWindows) {
        this.patience[this.index]! *= RETRY.backOff;
      }
      this.descent ??= { index: this.index, seconds };
      this.windowsSinceRise = Infinity;
      this.moveTo(this.index - 1);
      return;
    } else if (this.index < this.ceiling && this.goodWindows >= this.patience[this.index + 1]!) {
      this.windowsSinceRise = 0;
      this.moveTo(this.index + 1);
    }
    if (!slow) {
      this.descent = null;
    }
  }

  private moveTo(index: number): void {
    this.index = index;
    this.slowWindows = 0;
    this.goodWindows = 0;
  }
}

/** If the low tier is no faster, the limit is the display's own, as when a laptop saves power. */
function isDisplayBound(secondsBefore: number, secondsAtLow: number): boolean {
  return (
    secondsAtLow < SLOWEST_DISPLAY_SECONDS && Math.abs(secondsAtLow / secondsBefore - 1) < 0.05
  );
}

/** The mean without the longest tenth, so that one hitch is not taken for a slow machine. */
function typical(frameSeconds: readonly number[]): number {
  const kept = frameSeconds
    .toSorted((a, b) => a - b)
    .slice(0, Math.floor(frameSeconds.length * 0.9));
  return kept.reduce((sum, seconds) => sum + seconds, 0) / kept.length;
}

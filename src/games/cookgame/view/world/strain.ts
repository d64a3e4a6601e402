import { create } from 'zustand';
import { MAX_FRAME_SECONDS } from '../../../../shell/session/clock';

/** What the lowest tier gives up, in order, on a machine that is falling behind real time. */
export const STRAIN = { none: 0, roughEdges: 1, fewerPixels: 2 } as const;

const SLOW_FRAME_SECONDS = 0.2;
const SLOW_FRAMES_PER_STEP = 12;

export const useStrain = create<number>(() => STRAIN.none);
let slowFrames = 0;

export function noteStrain(frameSeconds: number): void {
  // A longer frame than the loop ever makes is a script stepping the game, and says nothing.
  const slow = frameSeconds > SLOW_FRAME_SECONDS && frameSeconds <= MAX_FRAME_SECONDS;
  slowFrames = Math.max(0, slowFrames + (slow ? 1 : -1));
  if (slowFrames > SLOW_FRAMES_PER_STEP) {
    slowFrames = 0;
    useStrain.setState((strain) => Math.min(STRAIN.fewerPixels, strain + 1));
  }
}

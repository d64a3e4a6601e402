import { create } from 'zustand';
import { MAX_FRAME_SECONDS } from '../../../../shell/session/clock';

/** Quick enough that the machine would not be slow with all its pixels back. */
const FRAME_SECONDS = { slow: 0.2, quick: 0.06 };
const FRAMES_TO_CHANGE = { strained: 24, recovered: 200 };

/** True while the machine is falling behind real time, so that the lowest tier draws fewer pixels. */
export const useStrained = create<boolean>(() => false);
let evidence = 0;

export function noteStrain(frameSeconds: number): void {
  // A longer frame than the loop ever makes is a script stepping the game, and says nothing.
  if (frameSeconds === 0 || frameSeconds > MAX_FRAME_SECONDS) {
    return;
  }
  const strained = useStrained.getState();
  const contrary = strained
    ? frameSeconds < FRAME_SECONDS.quick
    : frameSeconds > FRAME_SECONDS.slow;
  evidence = Math.max(0, evidence + (contrary ? 1 : -1));
  if (evidence > FRAMES_TO_CHANGE[strained ? 'recovered' : 'strained']) {
    evidence = 0;
    useStrained.setState(!strained);
  }
}

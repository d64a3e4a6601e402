import { create } from 'zustand';

/** Each stage of getting the town ready, and the shares of the whole wait between which it runs. */
const STAGES = {
  scenery: [0, 0.4],
  layers: [0.4, 0.5],
  light: [0.55, 0.8],
  shaders: [0.8, 1],
} as const;

/** How much of the wait is over, from 0 to 1. */
export const useLoading = create(() => 0);

export function reportLoading(stage: keyof typeof STAGES, share: number): void {
  const [from, to] = STAGES[stage];
  useLoading.setState(from + (to - from) * share);
}

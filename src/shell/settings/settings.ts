import { create } from 'zustand';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Settings {
  /** From 0 to 1. */
  volume: number;
  quality: Quality | 'auto';
  reducedMotion: boolean;
  captions: boolean;
}

const STORAGE_KEY = 'oddjobs:settings';

/** The settings that all games share. Outside React, use `useSettings.getState()`. */
export const useSettings = create<Settings>(readSettings);

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  try {
    // Only what the player chose is stored, so the rest keeps following the system.
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStored(), ...change }));
  } catch {
    // With storage blocked, settings last until the tab closes.
  }
}

function readSettings(): Settings {
  const { volume, quality, reducedMotion, captions } = readStored();
  const systemReducesMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  return {
    volume: typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : 0.7,
    quality: QUALITIES.find((known) => known === quality) ?? 'auto',
    reducedMotion:
      typeof reducedMotion === 'boolean' ? reducedMotion : systemReducesMotion === true,
    captions: captions !== false,
  };
}

function readStored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return {};
  }
}

import { create } from 'zustand';
import { readLocal, writeLocal } from '../storage/local';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export const RANGES = {
  /** Of all sound. Music and effects each have their own on top of it. */
  volume: { min: 0, max: 1, step: 0.05, usual: 0.7 },
  musicVolume: { min: 0, max: 1, step: 0.05, usual: 1 },
  effectsVolume: { min: 0, max: 1, step: 0.05, usual: 1 },
  interfaceSize: { min: 0.9, max: 1.5, step: 0.1, usual: 1 },
  /** Multiplies how fast the camera turns or pans. */
  lookSensitivity: { min: 0.25, max: 2, step: 0.05, usual: 1 },
  /** Multiplies how fast keys and sticks move a hand or a cursor. */
  handSensitivity: { min: 0.25, max: 2, step: 0.05, usual: 1 },
  gameSpeed: { min: 0.5, max: 1, step: 0.05, usual: 1 },
};

const SWITCHES = {
  captions: true,
  reducedMotion: globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches === true,
  plainFont: false,
  /** Up and down. */
  invertLook: false,
  toggleHolds: false,
  rumble: true,
};

export type RangeSetting = keyof typeof RANGES;
export type SwitchSetting = keyof typeof SWITCHES;
export type Settings = Record<RangeSetting, number> &
  Record<SwitchSetting, boolean> & { quality: Quality | 'auto' };

/** Settings that mean something in some games only, and are shown only there. */
export type GameSetting = 'lookSensitivity' | 'invertLook' | 'handSensitivity' | 'gameSpeed';

const STORAGE_KEY = 'settings';
// Release 0.1.0 had one switch for music, under this key.
const MUSIC_OFF_KEY = 'cookgame:musicOff';

/** The settings that all games share. Outside React, use `useSettings.getState()`. */
export const useSettings = create<Settings>(readSettings);

let offered: readonly GameSetting[] = [];

export function offerSettings(settings: readonly GameSetting[]): void {
  offered = settings;
}

export function isOffered(setting: GameSetting): boolean {
  return offered.includes(setting);
}

/** The player's game speed, in a game that offers it. */
export function currentGameSpeed(): number {
  return isOffered('gameSpeed') ? useSettings.getState().gameSpeed : 1;
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  // Only what the player chose is stored, so the rest keeps following the system.
  writeLocal(STORAGE_KEY, { ...Object(readLocal(STORAGE_KEY)), ...change });
}

export function readSettings(): Settings {
  const stored: Record<string, unknown> = {
    ...(readLocal(MUSIC_OFF_KEY) === true && { musicVolume: 0 }),
    ...Object(readLocal(STORAGE_KEY)),
  };
  const ranges = Object.entries(RANGES).map(([name, { min, max, usual }]) => {
    const value = stored[name];
    return [name, typeof value === 'number' && value >= min && value <= max ? value : usual];
  });
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [
    name,
    typeof stored[name] === 'boolean' ? stored[name] : usual,
  ]);
  const quality = QUALITIES.find((known) => known === stored.quality) ?? 'auto';
  return { ...Object.fromEntries([...ranges, ...switches]), quality };
}

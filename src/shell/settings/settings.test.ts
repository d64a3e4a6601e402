import { afterEach, expect, it, vi } from 'vitest';
import { readSettings } from './settings';

function readWith(stored) {
  vi.stubGlobal('localStorage', { getItem: (key) => stored[key] ?? null });
  return readSettings();
}

afterEach(() => vi.unstubAllGlobals());

it('opens the settings of release 0.1.0, with its switch for music', () => {
  const release = { volume: 0.35, quality: 'medium', reducedMotion: true, captions: false };
  expect(
    readWith({ 'oddjobs:settings': JSON.stringify(release), 'oddjobs:cookgame:musicOff': 'true' }),
  ).toMatchObject({ ...release, musicVolume: 0, effectsVolume: 1, interfaceSize: 1 });
});

it('lets the music be turned up again', () => {
  const stored = { 'oddjobs:settings': '{"musicVolume":0.5}', 'oddjobs:cookgame:musicOff': 'true' };
  expect(readWith(stored).musicVolume).toBe(0.5);
});

it('keeps what is sound in damaged settings', () => {
  const stored = '{"interfaceSize":40,"gameSpeed":0,"rumble":"no","plainFont":true}';
  expect(readWith({ 'oddjobs:settings': stored })).toEqual({ ...readWith({}), plainFont: true });
});

import { create } from 'zustand';
import { useSettings, type Quality, type Settings } from '../settings/settings';
import { Governor, type Level } from './governor';
import { detectGraphics } from './webgl';

/** The most device pixels to a CSS pixel. A lit scene costs far more for each than flat sprites do. */
const MAX_PIXEL_RATIO = {
  '3d': { strained: 0.7, low: 1, medium: 1.5, high: 2 },
  '2d': { strained: 1, low: 1.5, medium: 2, high: 3 },
} satisfies Record<string, Record<Level, number>>;
const PROBED_FRAMES = 30;

type Picture = keyof typeof MAX_PIXEL_RATIO;

const useGoverned = create<Level | null>(() => null);
let governed: { choice: Settings['quality']; governor: Governor } | null = null;
const probedSeconds: number[] = [];

/** The tier to draw at: the player's choice, or else what this machine keeps up with. */
export function useQuality(): Quality {
  useSettings((settings) => settings.quality);
  useGoverned();
  return currentQuality();
}

/** The same outside React. It is cheap enough to ask on every frame. */
export function currentQuality(): Quality {
  const level = currentLevel();
  return level === 'strained' ? 'low' : level;
}

/** The pixel ratio that a canvas should draw at. */
export function currentPixelRatio(picture: Picture): number {
  return Math.min(devicePixelRatio, MAX_PIXEL_RATIO[picture][currentLevel()]);
}

export function usePixelRatio(picture: Picture): number {
  useQuality();
  return currentPixelRatio(picture);
}

export function noteFrameTime(seconds: number): void {
  if (governed && seconds > 0) {
    governed.governor.noteFrame(seconds);
    useGoverned.setState(governed.governor.level);
  }
}

/** Times some frames before play has begun to load them, to learn how fast the display is. */
export function probeDisplay(): void {
  const probe = (before: number): number =>
    requestAnimationFrame((time) => {
      if (probedSeconds.push((time - before) / 1000) < PROBED_FRAMES) {
        probe(time);
      } else {
        governed?.governor.noteDisplay(probedSeconds);
      }
    });
  requestAnimationFrame(probe);
}

function currentLevel(): Level {
  const choice = useSettings.getState().quality;
  if (choice === 'medium' || choice === 'high') {
    governed = null;
    return choice;
  }
  if (governed?.choice !== choice) {
    const mayRise = choice === 'auto' && detectGraphics() === 'hardware';
    governed = { choice, governor: new Governor(mayRise ? 'high' : 'low') };
    if (probedSeconds.length === PROBED_FRAMES) {
      governed.governor.noteDisplay(probedSeconds);
    }
  }
  return governed.governor.level;
}

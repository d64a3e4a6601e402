import { create } from 'zustand';
import { QUALITIES, useSettings, type Quality, type Settings } from '../settings/settings';
import { detectGraphics } from './webgl';

const SLOW_FRAME_SECONDS = 1 / 24;
// Long enough that compiling shaders or loading a scene does not count as a slow machine.
const PATIENCE_SECONDS = 5;

const useStepsDown = create<number>(() => 0);
let slowSeconds = 0;

/** The tier to draw at: the player's choice, or else what this machine keeps up with. */
export function useQuality(): Quality {
  return resolveQuality(
    useSettings((settings) => settings.quality),
    useStepsDown(),
  );
}

/** The same outside React. It is cheap enough to ask on every frame. */
export function currentQuality(): Quality {
  return resolveQuality(useSettings.getState().quality, useStepsDown.getState());
}

/** Lowers the automatic tier after a sustained run of slow frames. */
export function noteFrameTime(seconds: number): void {
  slowSeconds = Math.max(0, slowSeconds + (seconds > SLOW_FRAME_SECONDS ? seconds : -seconds));
  if (slowSeconds > PATIENCE_SECONDS) {
    slowSeconds = 0;
    useStepsDown.setState((steps) => steps + 1);
  }
}

function resolveQuality(choice: Settings['quality'], stepsDown: number): Quality {
  if (choice !== 'auto') {
    return choice;
  }
  return detectGraphics() === 'hardware' ? (QUALITIES.at(-1 - stepsDown) ?? 'low') : 'low';
}

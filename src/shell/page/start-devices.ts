import { enableAudio } from '../audio/output';
import { probeDisplay } from '../graphics/quality';
import { startInput } from '../input/start-input';
import { preventPageZoom } from '../input/wheel';
import { applyAppearance } from '../settings/appearance';
import { offerSettings } from '../settings/settings';
import type { GamePage } from './game-page';
import { showMenu } from './page-state';

/** Connects a page to the player's settings, speaker, display, keys and gamepad. */
export function startDevices(page: GamePage): void {
  const { controls, settings = [], needsWebGL } = page.definition;
  offerSettings(settings);
  applyAppearance();
  enableAudio();
  startInput(controls, {
    pause(): boolean {
      if (page.play) {
        showMenu('pause');
      }
      return page.play !== null;
    },
  });
  if (needsWebGL) {
    probeDisplay();
    preventPageZoom(() => page.play !== null);
  }
}

import type { Camera, Margins } from '../camera/camera';

const LEAST_ROOMY_PIXELS = 760;
const LEAST_TALL_PIXELS = 500;
const ROOMY: Margins = { left: 305, top: 60, right: 70, bottom: 165 };
const CRAMPED: Margins = { left: 0, top: 110, right: 0, bottom: 250 };
const LOW: Margins = { left: 0, top: 56, right: 56, bottom: 104 };
const INSPECTOR_PIXELS = 385;
/** On a phone the inspector lies over this share of the screen's foot. */
const INSPECTOR_SHARE = 0.48;

/** How much of the map the panels cover, as their style sheets lay them out. */
export function panelMargins({ screenWidth, screenHeight }: Camera): Margins {
  if (screenHeight < LEAST_TALL_PIXELS) {
    return LOW;
  }
  return screenWidth >= LEAST_ROOMY_PIXELS ? ROOMY : CRAMPED;
}

/** On a phone the cards at the top span the screen, and grow when they are opened. */
export function highestClearPixel(camera: Camera): number {
  const margins = panelMargins(camera);
  const cards = margins === CRAMPED ? document.querySelector('.top-bar') : null;
  return Math.max(margins.top, cards?.getBoundingClientRect().bottom ?? 0);
}

export function inspectorMargins(camera: Camera): Margins {
  return panelMargins(camera) !== CRAMPED
    ? { left: 0, top: 0, right: INSPECTOR_PIXELS, bottom: 0 }
    : { left: 0, top: 0, right: 0, bottom: INSPECTOR_SHARE * camera.screenHeight };
}

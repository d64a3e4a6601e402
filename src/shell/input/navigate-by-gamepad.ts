import { watchDevice } from './device';
import { guardDoubleClicks } from './double-click';
import { watchGamepads } from './gamepad';
import { navigate, navigateFrame } from './navigation';

/** For a page that has buttons and links but no actions, such as the library. */
export function navigateByGamepad(): void {
  watchDevice();
  guardDoubleClicks();
  watchGamepads({ press: navigate, frame: navigateFrame });
}

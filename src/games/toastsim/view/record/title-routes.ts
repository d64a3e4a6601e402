import type { Launcher, SavedGame } from '../../../../shell/page/definition';
import type { Options } from '../../sim/commands';
import type { Menu } from '../../sim/shift/menu';
import type { Destination } from './enter';
import { SIDE_SLOT } from './gather-slots';

/** Set on the title screen, for the play screen to act on once the record has opened. */
let wanted: Destination | undefined;

export function takeDestination(): Destination | undefined {
  const destination = wanted;
  wanted = undefined;
  return destination;
}

/** The record that was played last. Of the release's slots, that is never a daily or an Endless one. */
export function findCook({ saves }: Launcher<Options>): SavedGame | undefined {
  return saves.find(({ name, summary }) => summary.campaign || !SIDE_SLOT.test(name)) ?? saves[0];
}

export function startCook(launcher: Launcher<Options>, menu?: Menu): void {
  wanted = undefined;
  launcher.start(
    { seed: Math.random().toString(36).slice(2, 10), ...(menu && { menu }) },
    { name: 'The café' },
  );
}

export function visitFromTitle(launcher: Launcher<Options>, destination: Destination): void {
  const cook = findCook(launcher);
  if (cook) {
    wanted = destination;
    cook.resume();
  } else {
    startCook(launcher, destination === 'campaign' ? undefined : destination);
  }
}

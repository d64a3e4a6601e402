import type { Command } from '../../sim/state/commands';
import type { Event } from '../../sim/state/events';
import type { SoundEffect } from './effects';

/** For the commands that raise no event with a sound of its own. */
export const COMMAND_SOUNDS: Partial<Record<Command['type'], SoundEffect>> = {
  ride: 'bell',
  travel: 'bell',
  refund: 'coin',
  transfer: 'rustle',
  discard: 'drop',
  ditchBag: 'drop',
  demolish: 'drop',
  hide: 'rustle',
  unhide: 'rustle',
  startCook: 'plop',
  ship: 'till',
  donate: 'coin',
  makeTruce: 'coin',
  buyOut: 'fanfare',
  buyRumour: 'murmur',
  acceptOrder: 'murmur',
  counterOrder: 'murmur',
  declineOrder: 'close',
  dismiss: 'drop',
  dismissDealer: 'drop',
  noteRecipe: 'sprinkle',
  nameRecipe: 'sprinkle',
  starRecipe: 'sprinkle',
};

export const EVENT_SOUNDS: Partial<Record<Event['type'], SoundEffect>> = {
  bought: 'buy',
  mixed: 'mix',
  recipeDiscovered: 'discovery',
  packed: 'pack',
  sold: 'till',
  sampled: 'discovery',
  chore: 'rustle',
  stationDone: 'ready',
  sprinkleCaught: 'sprinkle',
  cooked: 'goal',
  goalDone: 'goal',
  gnomeRescued: 'discovery',

  acquired: 'till',
  slept: 'lullaby',
  orderAsked: 'phone',
  dilemma: 'phone',
  wanted: 'whistle',
  escaped: 'phew',
  searched: 'phew',
  busted: 'trombone',
  raidWarned: 'whistle',
  raided: 'trombone',
  reprisal: 'raspberry',
  pranked: 'raspberry',
};

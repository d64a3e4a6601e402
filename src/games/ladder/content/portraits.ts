import type { Mood } from './vocabulary';

/** The Open Peeps face for each mood that goes by another name there. */
export const FACE_DRAWINGS: Partial<Record<Mood, string>> = {
  grin: 'smileBig',
  laugh: 'smileLOL',
  adoring: 'lovingGrin1',
  afraid: 'concernedFear',
  angry: 'veryAngry',
  furious: 'rage',
  eating: 'eatingHappy',
};

/** What a portrait is made from when its pack does not say. */
// prettier-ignore
export const PORTRAIT_STOCK = {
  hair: [
    'afro', 'bangs', 'bangs2', 'bun', 'bun2', 'cornrows', 'flatTop', 'long', 'longCurly', 'medium1',
    'medium2', 'medium3', 'mediumBangs', 'mediumStraight', 'pomp', 'short1', 'short2', 'short3',
    'short4', 'short5', 'twists',
  ],
  glasses: [undefined, undefined, undefined, 'glasses', 'glasses2', 'glasses4'],
  skin: ['#ffdbb4', '#edb98a', '#d08b5b', '#ae7446', '#8d5a3b'],
  clothes: ['#e78276', '#ffcf77', '#78b7a0', '#8fa7df', '#c79ad6', '#7fa3b8'],
  hairColor: ['#2c1b18', '#724133', '#a55728', '#b58143', '#d6b370'],
} as const;

export const GREY_HAIR = '#d9d6d2';

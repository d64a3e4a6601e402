import type { Feeling, Mood } from './vocabulary';

export interface Face {
  /** The strength, from -1 to 1, at which a feeling begins to show like this. */
  from: number;
  mood: Mood;
  /** What such a person became to the player, where the pack does not say. */
  bond: string;
}

/** The strongest of each direction comes first. */
export const FEELING_FACES: Record<Feeling, Face[]> = {
  warm: [
    { from: 0.7, mood: 'adoring', bond: 'A dear friend' },
    { from: 0.4, mood: 'grin', bond: 'A friend' },
    { from: 0.15, mood: 'smile', bond: 'On good terms' },
    { from: -0.6, mood: 'furious', bond: 'An enemy' },
    { from: -0.3, mood: 'contempt', bond: 'No friend of yours' },
    { from: -0.12, mood: 'suspicious', bond: 'Wary of you' },
  ],
  loyal: [
    { from: 0.5, mood: 'driven', bond: 'Devoted to you' },
    { from: 0.18, mood: 'smile', bond: 'An ally' },
    { from: -0.2, mood: 'suspicious', bond: 'Not on your side' },
  ],
  afraid: [
    { from: 0.5, mood: 'afraid', bond: 'Terrified of you' },
    { from: 0.18, mood: 'concerned', bond: 'Nervous of you' },
  ],
  hostile: [
    { from: 0.65, mood: 'furious', bond: 'A sworn enemy' },
    { from: 0.35, mood: 'angry', bond: 'An enemy' },
    { from: 0.15, mood: 'suspicious', bond: 'Wary of you' },
  ],
};

export const NO_BOND = 'An acquaintance';

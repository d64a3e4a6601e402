import type { MessageId } from './messages/catalogue';
import type { Feeling, Mood } from './vocabulary';

export interface Face {
  /** The strength, from -1 to 1, at which a feeling begins to show like this. */
  from: number;
  mood: Mood;
  /** What such a person became to the player, where the pack does not say. */
  bond: MessageId;
}

/** The strongest of each direction comes first. */
export const FEELING_FACES: Record<Feeling, Face[]> = {
  warm: [
    { from: 0.7, mood: 'adoring', bond: 'bond.dearFriend' },
    { from: 0.4, mood: 'grin', bond: 'bond.friend' },
    { from: 0.15, mood: 'smile', bond: 'bond.goodTerms' },
    { from: -0.6, mood: 'furious', bond: 'bond.enemy' },
    { from: -0.3, mood: 'contempt', bond: 'bond.noFriend' },
    { from: -0.12, mood: 'suspicious', bond: 'bond.wary' },
  ],
  loyal: [
    { from: 0.5, mood: 'driven', bond: 'bond.devoted' },
    { from: 0.18, mood: 'smile', bond: 'bond.ally' },
    { from: -0.2, mood: 'suspicious', bond: 'bond.opposed' },
  ],
  afraid: [
    { from: 0.5, mood: 'afraid', bond: 'bond.terrified' },
    { from: 0.18, mood: 'concerned', bond: 'bond.nervous' },
  ],
  hostile: [
    { from: 0.65, mood: 'furious', bond: 'bond.swornEnemy' },
    { from: 0.35, mood: 'angry', bond: 'bond.enemy' },
    { from: 0.15, mood: 'suspicious', bond: 'bond.wary' },
  ],
};

import type { Grade } from '../../content/judge';

export interface Aside {
  /** The face that he makes is the one that goes with this grade. */
  face: Grade;
  lines: readonly string[];
}

/** What he mutters at table one, by the cue that he overheard. None of it counts toward the mark. */
// prettier-ignore
export const ASIDES: Record<string, Aside> = {
  latch: { face: 'B', lines: ['And so it begins.', 'I am in no hurry. I am in some hurry.', 'Down it goes. They all do.'] },
  'smell:acrid': { face: 'C', lines: ['Is something the matter in there?', 'Ah. The smell of my fortieth birthday.'] },
  'smell:on fire': { face: 'F', lines: ['I shall get my coat.', 'It had its whole life ahead of it.'] },
  loaded: { face: 'A', lines: ['I like to hear it go on.', 'Right to the corners, please.'] },
  tear: { face: 'C', lines: ['I heard that.', 'It did nothing to you.', 'Gently. It was somebody’s loaf.'] },
  'scraped:char': { face: 'C', lines: ['I know what that sound is.', 'That will be the evidence going.'] },
  'scraped:crumb': { face: 'F', lines: ['Are you digging for something?', 'There is only plate under there.'] },
  'piece-taken': { face: 'B', lines: ['I thought the ceiling had come in.', 'We had a drawer like that.', 'Was that the cutlery, or a lorry?', 'So that is where it had got to.', 'The cat slept through it. I envy him.'] },
  sliced: { face: 'A', lines: ['A proper loaf. Well, well.', 'Timber.'] },
  squirt: { face: 'C', lines: ['That reached the crossword.', 'I had not ordered it by air.'] },
  'pip-in-glass': { face: 'C', lines: ['I heard a pip.', 'I shall be meeting that one later.'] },
  knuckle: { face: 'F', lines: ['I asked for it without meat.', 'That leaves you nine.'] },
  tears: { face: 'B', lines: ['Let it out. I do.', 'We always said it was the onions.'] },
  'cut-torn': { face: 'C', lines: ['Is that the sharp side?', 'That was not a cut. That was a disagreement.'] },
  'roast-sweet': { face: 'A', lines: ['Sorrento. We missed the coach.'] },
  'pinch-spilt': { face: 'C', lines: ['Seven years, I believe. Or is that mirrors?', 'The bench did not need it.'] },
  'butter-noisette': { face: 'A', lines: ['Hazelnuts. Oh, I say.', 'Now that takes me back.'] },
  'butter-burnt': { face: 'F', lines: ['A cow got up early for that.', 'Might somebody open a window?'] },
  baste: { face: 'A', lines: ['I hear a spoon. There is hope.', 'Yes. Again.'] },
  flood: { face: 'F', lines: ['All that way, and it leaves by the board.', 'Women and children first.'] },
};

/** When a step has just come right. */
export const APPROVAL: Aside = {
  face: 'A',
  lines: [
    'Hm.',
    'I say nothing. I merely sit up.',
    'It has gone promisingly quiet.',
    'I have unfolded the napkin.',
    'I have put down the crossword.',
    'That sounded almost deliberate.',
    'I shall not get my hopes up.',
    'Somebody in there has been told.',
    'I have found my other glasses.',
    'Margaret would have peeped by now.',
    'Go on, then.',
    'I have moved the cruet to make room.',
    'No crash. How unusual.',
    'I am sharpening the kinder pencil.',
    'The cat has opened one eye.',
    'I may let the first bus go.',
    'My tea has gone cold. I hardly mind.',
  ],
};

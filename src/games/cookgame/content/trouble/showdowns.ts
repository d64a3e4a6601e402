import { createTable } from '../../../../core/table';
import type { Point } from '../town/shapes';

// prettier-ignore
export const JUDGES = createTable([
  { id: 'marrow', name: 'Lady Marrow' },
  { id: 'canon', name: 'Canon Fodder' },
  { id: 'tombola', name: 'Miss Tombola' },
  { id: 'sponge', name: 'Major Sponge' },
  { id: 'chutney', name: 'Dr Chutney' },
]);

/** Where the player stands to enter, in the road below the suburb's square. The stage is west of it. */
export const FETE_SPOT: Point = { x: -4.5, z: 10 };

/** What a rival says before a showdown, on losing it and on winning it. */
export type Bout = Record<'challenge' | 'beaten' | 'gloat', string>;

/** By rival, and then by how often the player has beaten them. */
// prettier-ignore
export const BOUTS: Record<string, readonly Bout[]> = {
  'yacht-club': [
    { challenge: 'The Club has won the fête for thirty years, chiefly by being the only entrant. Do come and watch.', beaten: 'A freak wave. The committee will be writing to the wind.', gloat: 'Never mind. There is a rosette for turning up. We have won that too.' },
    { challenge: 'Members are asking what the Club is for. I have staked the blazers on this one. All forty.', beaten: 'I get seasick in the bath, you know. I only ever wanted the buttons. Make me an offer.', gloat: 'The blazers are safe! Somebody hold me, the pavement is moving.' },
    { challenge: 'I have been on a pedalo. I am a changed man, and I should like a friendly.', beaten: 'Well sailed. I know what that means now.', gloat: 'It was the pedalo. It has given me a hunger.' },
  ],
  pyramid: [
    { challenge: 'Hun! I have entered the fête! So have nine people under me, but I get their marks.', beaten: 'I am choosing to experience this as a win, hun. Please stop holding the cup.', gloat: 'You could be this successful too, hun, for one small monthly payment!' },
    { challenge: 'My whole downline is coming to watch, hun. It is Sandra. Sandra is all that is left.', beaten: 'I have four garages of aura spray, hun. I have not sold one. Buy me. Please.', gloat: 'Sandra has recruited her husband! We are a triangle again!' },
    { challenge: 'I have had a real job for a week, hun. They just give you the money! Rematch, for fun?', beaten: 'That was fun, and nobody had to join anything.', gloat: 'I won with a product, hun! An actual product!' },
  ],
};

/** Both of them, with the one thing that the buy-outs missed. */
export const FINAL_BOUT: Bout = {
  challenge:
    'You bought both firms, but not what was down the back of the sofa: the deed to the Moon. Crystal and I have merged. One last fête, winner takes all of it.',
  beaten: 'Take it. It has seas with no water in, you know. I could have been happy there.',
  gloat: 'The Moon stays with us. But we have nothing else on, so shall we say tomorrow?',
};

/** The ending, a line at a time. */
// prettier-ignore
export const ENDING: readonly [speakerId: string, line: string][] = [
  ['nan', 'I have made you a rocket, dear. It is mostly the mixer. I always knew that it was not a band.'],
  ['amble', 'Eleven volumes of evidence, and the suspect is leaving my jurisdiction by the top. Mind how you go.'],
  ['yacht-club', 'A vessel! An actual vessel! Crystal, hold my blazer, I am going to salute.'],
  ['doris', 'Look both ways, dear. Then up.'],
  ['nan', 'There they go. Such a good child. Right: who wants to buy a garage?'],
];

/** A game's card on the board. */
export interface Job {
  /** Its route, and the name of its picture in docs/images. */
  id: string;
  title: string;
  wanted: string;
  pitch: string;
  tags: readonly string[];
  picture: string;
  /** What its daily is called, if it has one. */
  daily?: string;
}

export const JOBS: readonly Job[] = [
  {
    id: 'toastsim',
    title: 'TOASTSIM',
    wanted: 'Breakfast cook wanted',
    pitch:
      'Must own a wrist. One regular, who has scored toast for thirty-one years and is not over it.',
    tags: ['Cooking', 'Hands-on', '3D'],
    picture: 'A knife spreads butter on hot toast, while the judge looks on',
    daily: 'Daily order',
  },
  {
    id: 'ladder',
    title: 'The Ladder',
    wanted: 'Mailroom junior, prospects',
    pitch: 'One decision a day. Rise by being liked, feared or, as a last resort, good at it.',
    tags: ['Story', 'Turn-based', 'Write your own'],
    picture: 'A typed memo from a worried middle manager, with answers to choose from',
  },
  {
    id: 'cookgame',
    daily: 'Daily town',
    title: 'Game',
    wanted: 'Self-starter, own shed',
    pitch:
      'Mix invented nonsense and sell it to the neighbours. A satire of crime; it teaches nothing.',
    tags: ['Tycoon', 'Satire', '3D'],
    picture: 'Neighbours cheer outside a pastel corner shop, wearing wings, a rainbow and a cat',
  },
  {
    id: 'magical-law',
    title: 'Magical Law',
    wanted: 'Works engineer to the Crown',
    pitch: 'Lay belts through five lands that disagree about physics. Some travel by portal.',
    tags: ['Factory', 'Automation', '2D'],
    picture: 'Laden belts converge on a shining, open gate',
    daily: 'Portal trial',
  },
];

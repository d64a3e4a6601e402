import { createTable } from '../../../../core/table';

/** What comes of a choice. Money is in stakes, so that it matters at every rank. */
export interface Outcome {
  text: string;
  stakes?: number;
  heat?: number;
  /** For every regular. */
  loyalty?: number;
  grudge?: number;
  /** The share of the stash that is lost. */
  stashLost?: number;
  /** Tubs of the best base that the player has unlocked. */
  tubs?: number;
  rules?: number;
  /** Every customer is hungry again, and the town forgets what it was tired of. */
  freshDemand?: true;
}

export interface Choice {
  id: string;
  label: string;
  /** Paid first, in stakes. */
  cost?: number;
  outcome: Outcome;
  /** The chance that it goes wrong, and what happens then. */
  risk?: [chance: number, outcome: Outcome];
}

export interface Dilemma {
  id: string;
  title: string;
  text: string;
  rank: number;
  /** The last is free, and is taken if the player never answers. */
  choices: readonly Choice[];
}

// prettier-ignore
export const DILEMMAS = createTable<Dilemma>([
  {
    id: 'nan-visits', rank: 4, title: 'Nan wants to hear the band',
    text: 'She has brought a folding chair and a flask, and is outside the garage now.',
    choices: [
      { id: 'hire', label: 'Hire a real band', cost: 1, outcome: { text: 'The whole street comes. Nan crowd-surfs.', loyalty: 5 } },
      { id: 'play', label: 'Play the mixer', outcome: { text: 'She calls it "very modern" and slips you some money.', stakes: 1 }, risk: [0.4, { text: 'Three neighbours report a murder.', heat: 15 }] },
    ],
  },
  {
    id: 'floating-dog', rank: 4, title: 'A dog is floating',
    text: 'Biscuit, a dachshund, got into your bins. He is now at gutter height and having the day of his life.',
    choices: [
      { id: 'ladder', label: 'Send a man with a ladder', cost: 0.6, outcome: { text: 'Biscuit is retrieved, under protest.', heat: -5 } },
      { id: 'advert', label: 'Hang a sign on him', outcome: { text: 'Best advertising that you ever had.', freshDemand: true, heat: 14 } },
      { id: 'deny', label: 'Say that dogs do that', outcome: { text: 'People nod. Nobody wants to seem ignorant about dogs.' }, risk: [0.5, { text: 'A vet is consulted. Dogs do not do that.', heat: 12 }] },
    ],
  },
  {
    id: 'village-fete', rank: 4, title: 'The summer fête',
    text: 'The committee is one stall short, and has heard that you "make things".',
    choices: [
      { id: 'stall', label: 'Sell it as chutney', outcome: { text: 'You sell out, and take second prize for chutney.', stakes: 4, stashLost: 0.15 }, risk: [0.35, { text: 'The judge is off duty, but only just.', heat: 25, stashLost: 0.15 }] },
      { id: 'tombola', label: 'Sponsor the tombola', cost: 1, outcome: { text: 'A person who sponsors a tombola is above suspicion.', heat: -25 } },
      { id: 'skip', label: 'Have a cold', outcome: { text: 'Your absence is minuted.', loyalty: -2 } },
    ],
  },
  {
    id: 'lorry', rank: 4, title: 'It fell off a lorry',
    text: 'A man has twelve tubs that fell off a lorry. He also has the lorry, which fell off a bigger lorry.',
    choices: [
      { id: 'buy', label: 'Buy the tubs', cost: 0.7, outcome: { text: 'Hardly dented.', tubs: 12 }, risk: [0.25, { text: 'They are full of grout.' }] },
      { id: 'report', label: 'Report him, as a citizen', outcome: { text: 'You are given a sticker.', heat: -10 } },
    ],
  },
  {
    id: 'inspector', rank: 4, title: 'Health and safety',
    text: 'An inspector has no interest in what you make, but is appalled by that extension lead.',
    choices: [
      { id: 'comply', label: 'Buy a yellow sign', cost: 1.2, outcome: { text: 'Your criminal enterprise is awarded five stars.', heat: -12 } },
      { id: 'sample', label: 'Offer him a party bag', outcome: { text: 'He leaves by the skylight, without a risk assessment.', stashLost: 0.03 }, risk: [0.4, { text: 'He fills in the long form.', heat: 18 }] },
      { id: 'ignore', label: 'Hide until he goes', outcome: { text: 'He posts the fine through the door, safely.', stakes: -1.6 } },
    ],
  },
  {
    id: 'old-notebook', rank: 4, title: 'A stained notebook',
    text: 'The charity shop has the diary of a late confectioner. The last entry is "I wonder what happens if".',
    choices: [
      { id: 'buy', label: 'Buy it', cost: 1, outcome: { text: 'The legible parts are a revelation.', rules: 5 } },
      { id: 'browse', label: 'Read it in the shop', outcome: { text: 'You manage a page before the coughing starts.', rules: 1 } },
    ],
  },
  {
    id: 'review', rank: 4, title: 'A one-star review',
    text: '"Turned me into an opera. Parking was difficult." It is signed, with a photograph of your door.',
    choices: [
      { id: 'bury', label: 'Buy fifty good reviews', cost: 0.8, outcome: { text: 'You are now the town’s top-rated dentist.', heat: -8 } },
      { id: 'reply', label: 'Reply, at length, at night', outcome: { text: 'Your reply is a sensation.', freshDemand: true }, risk: [0.5, { text: 'Your reply is a confession.', heat: 20 }] },
      { id: 'ignore', label: 'Rise above it', outcome: { text: 'Four people found it helpful.', loyalty: -3 } },
    ],
  },
  {
    id: 'moss-union', rank: 4, title: 'The moss has organised',
    text: 'It is hard to make out, but the moss seems to be mumbling in unison.',
    choices: [
      { id: 'concede', label: 'Grant it weekends', cost: 0.5, outcome: { text: 'Morale soars, and so does output.', tubs: 6 } },
      { id: 'stall', label: 'Ask it to speak up', outcome: { text: 'It says that it was nothing, really.' }, risk: [0.4, { text: 'Part of the stash walks out in sympathy.', stashLost: 0.15 }] },
    ],
  },
  {
    id: 'undercover', rank: 4, title: 'A fellow youth',
    text: 'A man of fifty with a skateboard and very shiny boots would like "one crime, please".',
    choices: [
      { id: 'sherbet', label: 'Sell him an empty bag', outcome: { text: 'The laboratory finds nothing. You are officially cleared.', stakes: 0.5, heat: -15 }, risk: [0.3, { text: 'He reports you to Trading Standards.', heat: 15 }] },
      { id: 'refuse', label: 'Say "Evening, Sergeant"', outcome: { text: '"Evening," he says, and then, "Blast."' } },
    ],
  },
  {
    id: 'wedding', rank: 4, title: 'Wedding favours',
    text: 'A bride wants two hundred party bags by Saturday. The two families have never got on.',
    choices: [
      { id: 'supply', label: 'Supply the wedding', outcome: { text: 'Both families are still on the ceiling, getting on famously.', stakes: 6, stashLost: 0.3, heat: 10 } },
      { id: 'toaster', label: 'Send your regrets', outcome: { text: 'There is a fight, as is traditional.' } },
    ],
  },
  {
    id: 'leak', rank: 5, title: 'The fountain is fizzing',
    text: 'Something has leaked. The ducks are singing in parts.',
    choices: [
      { id: 'plumber', label: 'Call a discreet plumber', cost: 1.5, outcome: { text: 'He sucks his teeth, but he fixes it.' } },
      { id: 'miracle', label: 'Declare a miracle', outcome: { text: 'Coach parties arrive, and they are all peckish.', freshDemand: true, stakes: 1 }, risk: [0.45, { text: 'The bishop follows the pipe to your door.', heat: 25 }] },
      { id: 'wait', label: 'Let it drain', outcome: { text: 'The ducks break up over artistic differences.', stashLost: 0.12 } },
    ],
  },
  {
    id: 'podcast', rank: 5, title: 'A true-crime podcast',
    text: 'Two people with a microphone are nine episodes into you, and getting warm.',
    choices: [
      { id: 'sponsor', label: 'Become their sponsor', cost: 2, outcome: { text: 'Episode ten clears you completely, with a discount code.', heat: -30 } },
      { id: 'guest', label: 'Go on as an expert', outcome: { text: 'You blame a tall stranger. Listeners adore you.', loyalty: 6 }, risk: [0.4, { text: 'You keep saying "my" instead of "the".', heat: 25 }] },
      { id: 'ignore', label: 'Wait for them to lose interest', outcome: { text: 'It takes six more episodes.', heat: 10 } },
    ],
  },
  {
    id: 'tax', rank: 5, title: 'A letter from the tax office',
    text: 'They do not mind what it is. They would just like some.',
    choices: [
      { id: 'pay', label: 'Pay up', cost: 2.5, outcome: { text: 'You are the only business in town that has. They send a card.', heat: -20 } },
      { id: 'charity', label: 'Register as a religion', outcome: { text: 'Approved. You are due a rebate.', stakes: 2 }, risk: [0.5, { text: 'They ask you to name one hymn.', stakes: -4 }] },
      { id: 'drawer', label: 'Put it in the drawer', outcome: { text: 'The next letter is red, and takes the money itself.', stakes: -3 } },
    ],
  },
  {
    id: 'award', rank: 5, title: 'Businessperson of the Year',
    text: 'The Chamber of Commerce has shortlisted you. Nobody there is sure what anybody does.',
    choices: [
      { id: 'table', label: 'Buy a table at the dinner', cost: 2, outcome: { text: 'You win, as does everyone who bought a table.', loyalty: 8, heat: -10 } },
      { id: 'speech', label: 'Give an honest speech', outcome: { text: 'They take it for a metaphor, and stand to applaud.', stakes: 3 }, risk: [0.4, { text: 'The Chief Constable does not do metaphors.', heat: 28 }] },
      { id: 'decline', label: 'Modestly decline', outcome: { text: 'It goes to a man who sells fog.' } },
    ],
  },
  {
    id: 'gull-heist', rank: 5, title: 'The gulls have a plan',
    text: 'Forty gulls are standing on your roof in silence. One of them has a diagram.',
    choices: [
      { id: 'chips', label: 'Pay them off in chips', cost: 0.8, outcome: { text: 'They leave you somebody else’s delivery as a receipt.', tubs: 4 } },
      { id: 'brave', label: 'They are only birds', outcome: { text: 'They had the diagram upside down.' }, risk: [0.6, { text: 'It takes them ninety seconds. You have to admire it.', stashLost: 0.25 }] },
    ],
  },
  {
    id: 'sniffer', rank: 5, title: 'The new sniffer pig',
    text: 'The police have a pig called Justice. She starts on Monday, and is said to be open to offers.',
    choices: [
      { id: 'truffles', label: 'Send a hamper', cost: 1.5, outcome: { text: 'Justice is served.', heat: -20 } },
      { id: 'chance', label: 'Take your chances', outcome: { text: 'Justice is blind, and has a cold.' }, risk: [0.5, { text: 'Justice is swift.', heat: 24 }] },
    ],
  },
  {
    id: 'own-future', rank: 5, title: 'A note from yourself',
    text: 'It is dated next Thursday, in your writing, and says only "Sorry about the Backwards. Buy the big box."',
    choices: [
      { id: 'obey', label: 'Buy the big box', cost: 2, outcome: { text: 'It is full of tubs, and your own notes.', tubs: 14, rules: 2 }, risk: [0.2, { text: 'It holds a pen and a blank note. You had better get on with it.' }] },
      { id: 'defy', label: 'Defy fate', outcome: { text: 'The note now says "Typical."' } },
    ],
  },
  {
    id: 'defector', rank: 6, title: 'A defector',
    text: 'A junior member of the Yacht Club has seen a real yacht, and can no longer live the lie.',
    choices: [
      { id: 'shelter', label: 'Take him in', outcome: { text: 'He brings their recipe book, and his own hammock.', rules: 5, grudge: 30 } },
      { id: 'return', label: 'Send him back', outcome: { text: 'The Commodore salutes you, with the wrong hand.', grudge: -25 } },
    ],
  },
  {
    id: 'knock-offs', rank: 6, title: 'Knock-offs',
    text: 'Somebody is selling "Grumblemoss" in bags just like yours. It only makes people tut.',
    choices: [
      { id: 'hologram', label: 'Add a hologram', cost: 1.5, outcome: { text: 'Nobody checks it, but everybody feels better.', loyalty: 5 } },
      { id: 'confront', label: 'Name the culprits', outcome: { text: 'Your customers rally round. Your rivals take notes.', loyalty: 3, grudge: 25 } },
      { id: 'shrug', label: 'Take it as a compliment', outcome: { text: 'There is a good deal of tutting.', loyalty: -6 } },
    ],
  },
  {
    id: 'quiz', rank: 6, title: 'The underworld pub quiz',
    text: 'Both rivals have entered teams. The last round is "Alibis of the 1980s".',
    choices: [
      { id: 'throw', label: 'Lose on purpose, and buy a round', cost: 1, outcome: { text: 'Everybody agrees that you are a lovely idiot.', grudge: -40 } },
      { id: 'win', label: 'Play to win', outcome: { text: 'You take the jackpot and a ham.', stakes: 3, grudge: 20 }, risk: [0.35, { text: 'You lose, and dispute question six for an hour.', grudge: 20 }] },
      { id: 'home', label: 'Stay at home', outcome: { text: 'You were the answer to question four.' } },
    ],
  },
  {
    id: 'consultants', rank: 7, title: 'The consultants',
    text: 'Three people in gilets have let themselves in, and are already on slide forty.',
    choices: [
      { id: 'engage', label: 'Engage them', cost: 3, outcome: { text: 'They rename everything. Annoyingly, it works.', freshDemand: true, loyalty: 5 } },
      { id: 'dose', label: 'Put something in their coffee', outcome: { text: 'They drift off toward the coast, still presenting.', stashLost: 0.03 }, risk: [0.3, { text: 'They invoice for the flight.', stakes: -2 }] },
      { id: 'leave', label: 'Leave the room', outcome: { text: 'They bill you for the discovery phase.', stakes: -0.8 } },
    ],
  },
  {
    id: 'election', rank: 7, title: 'Election season',
    text: 'Both candidates promise to crush you. Both have sent their bank details.',
    choices: [
      { id: 'both', label: 'Back both', cost: 3, outcome: { text: 'Democracy is the winner, and so are you.', heat: -45 } },
      { id: 'one', label: 'Back the taller one', cost: 1, outcome: { text: 'A landslide. The crushing is referred to a committee.', heat: -35 }, risk: [0.5, { text: 'He was standing on a box.', heat: 15 }] },
      { id: 'neither', label: 'Stay out of politics', outcome: { text: 'For once, a promise is kept.', heat: 18 } },
    ],
  },
  {
    id: 'biopic', rank: 8, title: 'They want to make a series',
    text: 'Five seasons, about a mild person who goes wrong. They ask whether you would shave your head.',
    choices: [
      { id: 'sell', label: 'Sell the rights', outcome: { text: 'The police watch it with notebooks.', stakes: 6, heat: 30 } },
      { id: 'musical', label: 'Insist on a musical', outcome: { text: 'Nobody believes a word of it, and everybody hums it.', stakes: 2, heat: -15 }, risk: [0.4, { text: 'It closes in the interval, at your expense.', stakes: -2 }] },
      { id: 'refuse', label: 'Refuse', outcome: { text: 'They make it anyway, about a dentist.' } },
    ],
  },
  {
    id: 'too-big', rank: 8, title: 'Too big to fail',
    text: 'The Treasury has noticed that you are eleven per cent of the economy, and asks if you need anything.',
    choices: [
      { id: 'bailout', label: 'Ask for a bailout', outcome: { text: 'You were not in trouble, but they insist.', stakes: 5, grudge: 30 }, risk: [0.3, { text: 'There is an inquiry. It is sternly worded.', heat: 25 }] },
      { id: 'nothing', label: 'Just to be left alone', outcome: { text: 'It is called deregulation, and they are delighted.', heat: -25 } },
    ],
  },
]);

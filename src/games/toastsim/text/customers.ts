import type { DeepReadonly } from '../../../core/deep-readonly';
import type { DishId } from '../content/menu/dishes';
import { REGULARS, type RegularId } from '../content/menu/regulars';
import { isAtLeast, type Verdict } from '../sim/judge/verdict';
import { regularOf } from '../sim/service/customers';
import type { Ticket } from '../sim/shift/ticket';
import type { State } from '../sim/state';
import { inTurn } from './format';
import { wordRow } from './judge/scorecard';

export type RiddleId = (typeof REGULARS)[RegularId]['orders'][number][0];

export const RIDDLES: Record<RiddleId, string> = {
  terminus: 'All the way to the terminus, love. Yellow ticket, full fare.',
  'top-deck': 'First stop. Red bus, standing room only.',
  'night-bus': 'Terminus again. Night bus, and nobody on it.',
  anaemic: 'The patient is anaemic. The usual ointment, usual dose.',
  'plaster-cast': 'A healthy colour, but it needs a plaster cast. A thick one.',
  transfusion: 'A healthy colour. A very small transfusion, and fluids.',
  lent: 'Matins, I think, with butter that has known some hardship. It is Lent.',
  harvest: 'Noon, and the fruits of the earth. My cup runneth over.',
  evensong: 'Evensong, but no ashes. The mildest butter, and it is Lent again.',
  'fair-moderate': 'Fair. Butter moderate, becoming soft.',
  icing: 'Overcast. Light icing.',
  biscay: 'Fair. Biscay, severe gale nine.',
  'one-nil': 'Just after kick-off. Reds, one–nil.',
  'hat-trick': 'Half time. Nutmeg, and a hat-trick!',
  'extra-time': 'Extra time. Reds, two goals.',
  money: 'I see a golden future, dear. And soft money, heaps of it.',
  'dark-stranger': 'A tall, dark stranger. A little bit nuts.',
  shadow: 'A pale figure, dear, and the merest shadow passing over it.',
};

export function isRiddle(dish: DishId): dish is RiddleId {
  return dish in RIDDLES;
}

interface CustomerText {
  name: string;
  /** For a sound plate, for a poor one, and on walking out. */
  pleased: readonly string[];
  displeased: readonly string[];
  leaving: string;
}

interface RegularText extends CustomerText {
  about: string;
  /** One more line for each good plate. */
  story: readonly string[];
}

export const REGULAR_TEXTS: Record<RegularId, RegularText> = {
  doreen: {
    name: 'Doreen',
    about: 'Conducts the number 9. Always in a hurry, and tips like it.',
    story: [
      'Twenty-two years on the number 9, and never once sat down.',
      'They’re bringing in buses with no conductor. The driver takes the money. While driving!',
      'They’ve offered me the canteen. I said I’ve seen the canteen.',
      'I’ve put in for my driver’s ticket. The inspector laughed. I know where he gets off.',
      'Failed. Reversing. It was only a small bandstand.',
      'Passed! Tell your Mr Grist I’ll wait for him at the stop. I always did ring the bell slow.',
    ],
    pleased: [
      'Ding ding. Lovely.',
      'That’s the ticket.',
      'Hold very tight, I’m coming back tomorrow.',
    ],
    displeased: ['That’s not my route, love.', 'I’ve had better off the floor of the top deck.'],
    leaving: 'Can’t wait, love. There’ll be three of me along later.',
  },
  okafor: {
    name: 'Dr Okafor',
    about: 'Comes off nights at the Infirmary. This is his supper.',
    story: [
      'Good morning, or in my case good night.',
      'I have been here six years. My mother still asks when it will stop raining.',
      'There is a post in Enugu. I carry the letter about, as one does a symptom.',
      'I was on the ward, you know, the night of Mrs Grist. He brought her toast in a tin.',
      'She said it was far too good, and that he must have been worried.',
      'I have written to Enugu. I am staying, and my mother is coming. She will need a coat.',
    ],
    pleased: [
      'The patient is comfortable.',
      'I can find nothing wrong, and I have looked.',
      'Repeat daily.',
    ],
    displeased: ['We did everything we could.', 'I should like a second opinion.'],
    leaving: 'Forgive me. I am asleep, and had better do it at home.',
  },
  pym: {
    name: 'Reverend Pym',
    about: 'Of St Anne’s. Patient as Job, and about as rich.',
    story: [
      'We were nine on Sunday. Ten, with the pigeon.',
      'The pigeon gets in by the roof. So does most of the weather.',
      'I have painted a thermometer for the roof fund. It has a slight chill.',
      'Somebody leaves a pound in the box each week, folded into perfect eighths.',
      'She did the flowers, you know. Terribly. I cannot get anyone to do them so badly.',
      'The roof is paid for. I have asked them to leave one slate out, for the pigeon.',
    ],
    pleased: [
      'And it was good.',
      'One does not live by it alone, but one could try.',
      'Amen to that.',
    ],
    displeased: ['These things are sent to try us.', 'I forgive you. It is rather my job.'],
    leaving: 'I have a christening, and the child is getting older.',
  },
  ames: {
    name: 'Captain Ames',
    about: 'Had the ferry until they built the bridge. Orders by the forecast.',
    story: [
      'Forty years at sea. Four hundred yards at a time.',
      'They asked me to the opening of the bridge. I went under it.',
      'She’s laid up behind the gasworks. I go and run the engine, Sundays.',
      'That little footballer wants to know how the engine works. Asks a lot of questions.',
      'We’ve had the boiler out. She’s a better mate than any I paid.',
      'Trips round the bay, from Easter. Table one has booked. One ticket, he said, and then, no, two.',
    ],
    pleased: ['Good, occasionally very good.', 'Steady as she goes.', 'Rising slowly.'],
    displeased: ['Poor, becoming very poor.', 'Losing its identity.'],
    leaving: 'Tide won’t wait, and nor shall I.',
  },
  priya: {
    name: 'Priya',
    about: 'Ten. Centre forward. Pays in halfpennies.',
    story: [
      'I’m not allowed on the school team. It’s not because I’m bad.',
      'I did two hundred keepy-uppies outside the headmaster’s window. He shut it.',
      'Table one timed my sprints. He said I was “within tolerance”. Is that good?',
      'I’ve started my own team. We’ve got seven, and somebody’s brother for a post.',
      'Table one’s our referee. He booked the wind.',
      'We beat the school four–one! He blew the whistle and then he had something in his eye.',
    ],
    pleased: ['Back of the net!', 'Top corner!', 'They think it’s all over. It is, I’ve eaten it.'],
    displeased: ['Ref!', 'That’s gone out for a throw-in.'],
    leaving: 'That’s the bell! I’ll get lines!',
  },
  zelda: {
    name: 'Madame Zelda',
    about: 'Sees all, on the pier, from two till five. Her name is Brenda.',
    story: [
      'I knew you’d be here, dear.',
      'Between ourselves, I can’t see a thing. I just look at their shoes.',
      'Table one came to my booth in the winter. He didn’t sit down.',
      'He asked if I could get a message to someone. I gave him his money back.',
      'First time I ever did. I said, you’d better just say it, dear, wherever you usually did.',
      'He talks to that chair now, very low. I see a long life. I do, actually. It’s the shoes.',
    ],
    pleased: [
      'Just as foretold.',
      'The crumbs are very favourable.',
      'I see a second slice in my future.',
    ],
    displeased: ['Well, I didn’t see that coming.', 'The omens are soggy, dear.'],
    leaving: 'I see a journey. To the café over the road.',
  },
};

const STRANGERS = [
  'The postman',
  'A student',
  'A traffic warden',
  'The window cleaner',
  'A nurse',
  'A man in a mac',
  'The lollipop lady',
  'A bricklayer',
  'A typist',
  'The milkman',
  'A lost tourist',
  'The coalman',
  'A hairdresser',
  'A constable',
  'The librarian',
  'A drummer',
  'A dinner lady',
  'The gas man',
  'A bridesmaid',
  'A bookie',
  'The piano tuner',
  'A sales rep',
  'An usherette',
  'Somebody’s uncle',
];

const STRANGER: Omit<CustomerText, 'name'> = {
  pleased: [
    'Champion.',
    'Ta very much.',
    'That’s set me up.',
    'Just the job.',
    'I’ll tell my sister.',
    'Smashing.',
    'Worth the walk.',
  ],
  displeased: [
    'It’ll have to do.',
    'Is it meant to be like that?',
    'Well, it’s food.',
    'The dog might have it.',
    'Hm.',
  ],
  leaving: 'I’ve got a job to go to, you know.',
};

export function customerOf({
  dish,
  note,
}: Pick<DeepReadonly<Ticket>, 'dish' | 'note'>): CustomerText {
  const regular = regularOf(dish);
  return regular ? REGULAR_TEXTS[regular] : { ...STRANGER, name: inTurn(STRANGERS, note) };
}

/** What a customer says of a plate that has just been booked: a regular's story, or its worst fault. */
export function replyTo(
  ticket: DeepReadonly<Ticket>,
  { grade, line, rows, worst }: DeepReadonly<Verdict>,
  { pleased }: DeepReadonly<State>,
): string {
  const customer = customerOf(ticket);
  if (isAtLeast(grade, 'B')) {
    const regular = regularOf(ticket.dish);
    const news = regular && REGULAR_TEXTS[regular].story[(pleased[regular] ?? 0) - 1];
    return news || inTurn(customer.pleased, line);
  }
  // Only one plate of a service gets a scorecard, so this is all that the cook learns from the rest.
  const { label, reading } = wordRow(rows[worst!]!, ticket);
  const reply = grade === 'F' ? 'Good morning.' : inTurn(customer.displeased, line);
  return `${label}: ${reading}. ${reply}`;
}

import { createTable } from '../../../../core/table';
import type { DistrictId } from '../town/shapes';

export interface CustomerProfile {
  id: string;
  name: string;
  /** Who they are, in a few words. */
  role: string;
  district: DistrictId;
  homeId: string;
  /** Where they spend the morning, the afternoon and the evening. */
  haunts: readonly [string, string, string];
  /** An owl gets up at noon and stays out until four. */
  owl: boolean;
  likes: readonly string[];
  hates: string;
  /** Above this price a unit, they pay only a part of the rest. */
  budget: number;
  /** Units in one deal. */
  appetite: number;
  /** The lowest quality that they will buy. */
  standard: number;
  /** Whose loyalty, or which rank, brings the introduction. Null for a regular from the start. */
  referrer: string | number | null;
  lines: { greeting: string; pleased: string; full: string };
}

type Tastes = [likes: string[], hates: string, budget: number, appetite: number, standard: number];

interface Entry {
  who: [id: string, name: string, role: string];
  /** Their house number, then three haunts. */
  day: [number, string, string, string];
  owl?: true;
  tastes: Tastes;
  referrer: CustomerProfile['referrer'];
  lines: [greeting: string, pleased: string, full: string];
}

function residents(district: DistrictId, entries: Entry[]): CustomerProfile[] {
  return entries.map(({ who, day, owl, tastes, referrer, lines }) => {
    const [id, name, role] = who;
    const [house, ...haunts] = day;
    const [likes, hates, budget, appetite, standard] = tastes;
    const [greeting, pleased, full] = lines;
    return {
      id,
      name,
      role,
      district,
      homeId: `${district}-home-${house}`,
      haunts,
      owl: owl ?? false,
      likes,
      hates,
      budget,
      appetite,
      standard,
      referrer,
      lines: { greeting, pleased, full },
    };
  });
}

// prettier-ignore
const SUBURB = residents('suburb', [
  {
    who: ['doris', 'Doris Plinth', 'Retired lollipop lady'],
    day: [1, 'bus-stop', 'tea-room', 'fountain'],
    tastes: [['giggly', 'sparkly', 'regal'], 'soggy', 30, 5, 0],
    referrer: null,
    lines: ['I am only waiting for the bus, dear. What have you got?', 'Ooh. That takes me back to things that never happened.', 'No more, dear. My hat is rattling.'],
  },
  {
    who: ['kevin', 'Kevin Sprocket', 'Jogger, in theory'],
    day: [2, 'picnic', 'swings', 'ice-cream-van'],
    tastes: [['bouncy', 'floaty', 'thunderous'], 'fuzzy', 28, 6, 0],
    referrer: null,
    lines: ['Be quick. I have been about to go for a run since nine.', 'My watch says that counted as exercise.', 'Rest day, mate.'],
  },
  {
    who: ['vicar', 'Reverend Tibbs', 'Vicar and raffle fixer'],
    day: [3, 'fountain', 'picnic', 'tea-room'],
    tastes: [['polite', 'operatic', 'prophetic'], 'giggly', 32, 5, 0],
    referrer: null,
    lines: ['It is for the roof fund. I shall be on the roof.', 'I feel a sermon coming on, with a key change.', 'Moderation in all things, as of just now.'],
  },
  {
    who: ['marge', 'Marge Trellis', 'Competitive gardener'],
    day: [4, 'swings', 'fountain', 'picnic'],
    tastes: [['soggy', 'glowing', 'lanky'], 'squeaky', 40, 6, 30],
    referrer: 'doris',
    lines: ['Is it organic? Is it at least green?', 'Not a word of this to my marrows.', 'I have been overwatered.'],
  },
  {
    who: ['postie', 'Second-Class Pat', 'Postman'],
    day: [5, 'ice-cream-van', 'bus-stop', 'swings'],
    tastes: [['squeaky', 'pocket', 'backwards'], 'polite', 38, 7, 0],
    referrer: 'kevin',
    lines: ['Sorry I missed you. Oh, you are in.', 'First class. I would not know, but first class.', 'I will leave you a little red card.'],
  },
  {
    who: ['nigel', 'Nigel Bylaw', 'Chair of the residents’ association'],
    day: [6, 'tea-room', 'ice-cream-van', 'bus-stop'],
    tastes: [['fuzzy', 'smug', 'beige'], 'bouncy', 48, 5, 40],
    referrer: 'vicar',
    lines: ['I am gathering evidence. I shall need quite a lot.', 'Disgraceful. Same time tomorrow.', 'The inquiry is adjourned.'],
  },
  {
    who: ['tamsin', 'Tamsin Gloom', 'The suburb’s only goth, aged 41'],
    day: [7, 'swings', 'fountain', 'bus-stop'],
    owl: true,
    tastes: [['bubbly', 'frosted', 'cosmic'], 'sparkly', 46, 7, 30],
    referrer: 'marge',
    lines: ['Everything is meaningless. What flavours are there?', 'Oh no. I am having a lovely time.', 'The void is full, thanks.'],
  },
  {
    who: ['gary', 'Barbecue Gary', 'Owns nine pairs of tongs'],
    day: [8, 'picnic', 'tea-room', 'ice-cream-van'],
    tastes: [['toasty', 'disco', 'volcanic'], 'bubbly', 52, 8, 30],
    referrer: 'postie',
    lines: ['Which way did you come? You never took the ring road.', 'Now that is done in the middle.', 'Could not manage another bite, chief.'],
  },
]);

// prettier-ignore
const WHARF = residents('wharf', [
  {
    who: ['captain', 'Captain Puddle', 'Has never been to sea'],
    day: [1, 'quay', 'lighthouse', 'pub'],
    tastes: [['nautical', 'soggy', 'thunderous'], 'dizzy', 75, 8, 30],
    referrer: 2,
    lines: ['Ahoy. Did I say that right?', 'Shiver my, er. The wooden parts.', 'Loaded to the gunwales, whatever they are.'],
  },
  {
    who: ['shelly', 'Shelly Winkle', 'Fishmonger'],
    day: [2, 'fish-stall', 'chip-shop', 'quay'],
    tastes: [['bubbly', 'frosted', 'sparkly'], 'toasty', 70, 9, 40],
    referrer: 2,
    lines: ['Is it fresh? Let me see its eyes.', 'The haddock are going to hear about this.', 'I am packed like a you-know-what.'],
  },
  {
    who: ['tiny', 'Tiny Len', 'Docker, and sometimes the crane'],
    day: [3, 'containers', 'fish-stall', 'chip-shop'],
    tastes: [['pocket', 'polite', 'floaty'], 'lanky', 68, 12, 30],
    referrer: 'captain',
    lines: ['Got anything that makes you feel dainty?', 'I am a little leaf on the breeze.', 'Over my safe working load.'],
  },
  {
    who: ['beacon', 'Old Mrs Beacon', 'Keeper of the Inland Lighthouse'],
    day: [4, 'chip-shop', 'quay', 'lighthouse'],
    owl: true,
    tastes: [['glowing', 'dizzy', 'prophetic'], 'fuzzy', 90, 8, 50],
    referrer: 'shelly',
    lines: ['Forty years, and not one ship has hit the chip shop.', 'I can see for miles. Mostly chip shop.', 'Any more and I shall attract moths.'],
  },
  {
    who: ['shanty', 'Shanty Dave', 'Barred from every open mic'],
    day: [5, 'lighthouse', 'containers', 'pub'],
    owl: true,
    tastes: [['operatic', 'hiccupy', 'legendary'], 'polite', 80, 10, 30],
    referrer: 'tiny',
    lines: ['This one has ninety verses. Or we could do business.', 'Way hay, and up I rises.', 'I am resting the instrument.'],
  },
  {
    who: ['customs', 'Inspector Manifest', 'Customs officer, off duty'],
    day: [6, 'pub', 'containers', 'fish-stall'],
    tastes: [['brainy', 'smug', 'backwards'], 'giggly', 105, 8, 60],
    referrer: 'beacon',
    lines: ['Anything to declare? Good. Do not.', 'I am classing this as machine parts.', 'I have exceeded my personal allowance.'],
  },
  {
    who: ['gulls', 'Mr Normalman', 'Possibly several gulls in a coat'],
    day: [7, 'chip-shop', 'pub', 'containers'],
    tastes: [['squeaky', 'floaty', 'dapper'], 'magnetic', 85, 11, 0],
    referrer: 'shanty',
    lines: ['Good day. We would like to buy, with our hands.', 'We are all delighted. I am. I am all delighted.', 'The one at the bottom has had enough.'],
  },
  {
    who: ['rivet', 'Rosa Rivet', 'Welder and sculptor, by accident'],
    day: [8, 'containers', 'quay', 'lighthouse'],
    tastes: [['magnetic', 'toasty', 'disco'], 'nautical', 110, 9, 50],
    referrer: 'customs',
    lines: ['Speak up. I have had this mask on since Easter.', 'Lovely. You can hardly see the join.', 'I need to cool before anyone touches me.'],
  },
]);

// prettier-ignore
const DOWNTOWN = residents('downtown', [
  {
    who: ['brayden', 'Brayden Pivot', 'Founder, between ideas'],
    day: [1, 'coffee-bar', 'billboard', 'noodle-cart'],
    tastes: [['brainy', 'bouncy', 'cosmic'], 'beige', 190, 10, 40],
    referrer: 5,
    lines: ['So it is like a shop, but outdoors? I want in.', 'I have just had an idea. It is buses.', 'I have no bandwidth left in my legs.'],
  },
  {
    who: ['saffron', 'Saffron Filter', 'Influencer'],
    day: [2, 'billboard', 'statue', 'nightclub'],
    owl: true,
    tastes: [['sparkly', 'glowing', 'rainbow'], 'soggy', 210, 10, 50],
    referrer: 5,
    lines: ['Can I pay in exposure? No? How authentic.', 'So humbled to announce that I can taste purple.', 'I am taking a break from things. Link below.'],
  },
  {
    who: ['sterling', 'Sterling Hedge', 'Banker'],
    day: [3, 'bank', 'noodle-cart', 'statue'],
    tastes: [['smug', 'dapper', 'regal'], 'pocket', 280, 11, 60],
    referrer: 'brayden',
    lines: ['If I like it, I profit. If not, the public pays.', 'I felt something. Is that what they are like?', 'I am overexposed in your sector.'],
  },
  {
    who: ['dj', 'DJ Quiet Please', 'Former librarian'],
    day: [4, 'noodle-cart', 'coffee-bar', 'nightclub'],
    owl: true,
    tastes: [['disco', 'thunderous', 'dizzy'], 'operatic', 220, 14, 40],
    referrer: 'saffron',
    lines: ['Make some noise. No. Less than that.', 'Filed under 780, and absolutely banging.', 'I have reached my borrowing limit.'],
  },
  {
    who: ['loophole', 'Lavinia Loophole', 'Barrister'],
    day: [5, 'statue', 'bank', 'coffee-bar'],
    tastes: [['backwards', 'lanky', 'prophetic'], 'hiccupy', 320, 11, 70],
    referrer: 'sterling',
    lines: ['This conversation is not happening, and I bill for it.', 'No objections.', 'I rest my face.'],
  },
  {
    who: ['critic', 'Anton Garnish', 'Restaurant critic'],
    day: [6, 'noodle-cart', 'coffee-bar', 'bank'],
    tastes: [['frosted', 'volcanic', 'operatic'], 'squeaky', 360, 9, 80],
    referrer: 'dj',
    lines: ['Astonish me. I shall not show it.', 'Notes of trampoline. A long, apologetic finish. Four stars.', 'My palate has gone for a lie-down.'],
  },
  {
    who: ['mayor', 'Mayor Ribbon', 'Tough on this sort of thing'],
    day: [7, 'statue', 'billboard', 'bank'],
    tastes: [['regal', 'legendary', 'magnetic'], 'brainy', 400, 13, 60],
    referrer: 'loophole',
    lines: ['I am here to condemn you. Six feet to the left, out of shot.', 'I declare myself open.', 'I wish to spend more time with my family.'],
  },
  {
    who: ['duchess', 'The Duchess of Offshore', 'Resident nowhere'],
    day: [8, 'bank', 'statue', 'nightclub'],
    owl: true,
    tastes: [['cosmic', 'rainbow', 'legendary'], 'nautical', 520, 12, 80],
    referrer: 'mayor',
    lines: ['For tax reasons I am not here. Proceed.', 'One is, and one does not say this lightly, amused.', 'One has had a sufficiency.'],
  },
]);

export const CUSTOMERS = createTable([...SUBURB, ...WHARF, ...DOWNTOWN]);

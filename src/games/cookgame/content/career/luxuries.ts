import { createTable } from '../../../../core/table';

/** What a luxury does. Numbers of the same name add up. */
export interface Perks {
  bagUnits?: number;
  /** Units that a search or a bust overlooks. */
  hiddenUnits?: number;
  /** Shares added to the speed at which heat fades, to every price, and to every appetite. */
  cooling?: number;
  prices?: number;
  appetite?: number;
  /** Shares added to the pace of staff, and to what new contracts pay. */
  staffPace?: number;
  wholesale?: number;
  /** Shares taken off fines, and off the growth of rivals' grudges. */
  fineRelief?: number;
  grudgeRelief?: number;
}

export interface Luxury extends Perks {
  id: string;
  name: string;
  price: number;
  rank: number;
  effect: string;
  blurb: string;
}

// prettier-ignore
export const LUXURIES = createTable<Luxury>([
  { id: 'bicycle', name: 'Bicycle', price: 350, rank: 1, effect: 'Ride at more than twice walking pace.', blurb: 'With a basket, for looking innocent.' },
  { id: 'trousers', name: 'Cargo trousers', price: 600, rank: 2, bagUnits: 30, effect: 'Carry 30 more units.', blurb: 'At last, a reason.' },
  { id: 'cardigan', name: 'Respectable cardigan', price: 1600, rank: 2, cooling: 0.3, effect: 'Heat fades 30% faster.', blurb: 'No jury would convict it.' },
  { id: 'hat', name: 'False-bottomed hat', price: 2200, rank: 3, hiddenUnits: 15, effect: 'The police overlook 15 units.', blurb: 'Also has a false top.' },
  { id: 'pigeon', name: 'Delivery pigeon', price: 900, rank: 2, effect: 'Shop from anywhere, and let staff reorder, for 10% more.', blurb: 'Stronger than she looks. Do not ask about the tubs.' },
  { id: 'ribbons', name: 'Little ribbons', price: 6500, rank: 4, prices: 0.08, effect: 'Everyone pays 8% more.', blurb: 'The same product, now artisanal.' },
  { id: 'trolley', name: 'Tartan trolley', price: 8000, rank: 5, bagUnits: 60, effect: 'Carry 60 more units.', blurb: 'Crowds part before it.' },
  { id: 'taxi', name: 'A cousin with a taxi', price: 12000, rank: 5, effect: 'Travel at once to any shop or property from the map.', blurb: 'He had that mayor in the back once.' },
  { id: 'launderette', name: 'Launderette', price: 20000, rank: 5, cooling: 0.5, effect: 'Heat fades 50% faster.', blurb: 'You misunderstood the advice, but it seems to work.' },
  { id: 'goose', name: 'Guard goose', price: 22000, rank: 6, grudgeRelief: 0.5, effect: 'Rivals’ grudges grow half as fast.', blurb: 'She is not on your side. She is just against them more.' },
  { id: 'lawyer', name: 'Lawyer on a string', price: 30000, rank: 6, fineRelief: 0.5, effect: 'Fines are halved.', blurb: 'Pull once for "no comment".' },
  { id: 'urn', name: 'Bottomless tea urn', price: 35000, rank: 6, staffPace: 0.5, effect: 'Staff work half as fast again.', blurb: 'It has been on since 1974, and nobody has seen it filled.' },
  { id: 'jingle', name: 'Radio jingle', price: 45000, rank: 6, appetite: 0.25, effect: 'Customers and dealers take 25% more at a time.', blurb: 'It never says what for. Nobody can stop humming it.' },
  { id: 'newspaper', name: 'The local newspaper', price: 80000, rank: 7, cooling: 0.7, effect: 'Heat fades 70% faster.', blurb: '"NOTHING HAPPENS", pages 1 to 32.' },
  { id: 'ship', name: 'Container ship', price: 150000, rank: 7, wholesale: 0.25, effect: 'New wholesale contracts pay 25% more.', blurb: 'Registered in a country that is mostly a filing cabinet.' },
  { id: 'blimp', name: 'Discreet blimp', price: 140000, rank: 8, appetite: 0.25, effect: 'Customers and dealers take another 25% more.', blurb: 'It says "NOT ADVERTISING" in forty-foot letters.' },
  { id: 'statue', name: 'Gold statue of you', price: 220000, rank: 8, prices: 0.12, effect: 'Everyone pays 12% more.', blurb: 'Erected by a grateful public, at your expense.' },
  { id: 'peerage', name: 'A peerage', price: 300000, rank: 8, hiddenUnits: 200, effect: 'The police overlook everything that you carry.', blurb: 'For services to the person who hands out peerages.' },
  { id: 'moon', name: 'The Moon', price: 1000000, rank: 9, effect: 'Nothing at all. It is the prize at the last showdown.', blurb: 'One careful owner. Some crumbs missing.' },
]);

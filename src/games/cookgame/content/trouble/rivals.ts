import { createTable } from '../../../../core/table';
import type { DistrictId } from '../town/shapes';

export type Reprisal = 'theft' | 'sabotage' | 'scare' | 'gossip';

export interface RivalProfile {
  id: string;
  name: string;
  boss: string;
  blurb: string;
  color: string;
  /** Their door, and the district around it. */
  placeId: string;
  district: DistrictId;
  /** The hold on each district that they creep back toward. */
  ambition: Record<DistrictId, number>;
  trucePrice: number;
  prankPrice: number;
  buyOutPrice: number;
  prank: string;
  /** On what is left at their door after a prank, and at the player's after a reprisal. */
  labels: Record<'prank' | 'reprisal', string>;
  lines: Record<'hello' | 'warning' | 'truce' | 'pranked' | 'boughtOut' | Reprisal, string>;
}

export const RIVALS = createTable<RivalProfile>([
  {
    id: 'yacht-club',
    name: 'The Yacht Club',
    boss: 'Commodore Blazer',
    blurb: 'No yachts, forty blazers and a very long memory.',
    color: '#3b6fd4',
    placeId: 'wharf-rival',
    district: 'wharf',
    ambition: { suburb: 25, wharf: 70, downtown: 10 },
    trucePrice: 3000,
    prankPrice: 2000,
    buyOutPrice: 40000,
    prank: 'Send them a yacht brochure',
    labels: { prank: 'Yachts You Could Have Had', reprisal: 'This property is now moored' },
    lines: {
      hello: 'You are trading in our waters. The pavement counts as waters.',
      warning:
        'The committee has met about you. There were no biscuits. That is how serious it is.',
      truce: 'Welcome aboard, figuratively. It is all figurative.',
      pranked: 'Several members wept at page nine. You will pay for this.',
      boughtOut: 'With this we could buy a yacht. We shall not, but we could.',
      theft: 'We have salvaged part of your stash. It was adrift on a shelf.',
      sabotage: 'We have swabbed your equipment. With the contents still in it.',
      scare: 'Your dealers have been shown our knots, all two hundred. They need a lie-down.',
      gossip: 'We have told your customers that you say "boat".',
    },
  },
  {
    id: 'pyramid',
    name: 'Wellness Pyramid Ltd',
    boss: 'Crystal Upline',
    blurb: 'It is not a scheme. It is a shape.',
    color: '#d45fb8',
    placeId: 'downtown-rival',
    district: 'downtown',
    ambition: { suburb: 30, wharf: 10, downtown: 70 },
    trucePrice: 5000,
    prankPrice: 3500,
    buyOutPrice: 60000,
    prank: 'Explain the arithmetic to their recruits',
    labels: { prank: 'It does not add up', reprisal: 'A free gift, hun! Invoice to follow' },
    lines: {
      hello: 'Hey hun! Love what you are doing! Stop it!',
      warning: 'Hun, your energy is really blocking our revenue. We are manifesting consequences.',
      truce: 'So blessed to receive your money! You are now a Bronze Acquaintance.',
      pranked: 'Somebody gave my downline a calculator. That is so toxic.',
      boughtOut: 'You are at the top now, hun. It is very pointy.',
      theft: 'We decluttered your stash! It was not bringing us joy where it was.',
      sabotage: 'We cleansed your workshop. Everything in progress has been released.',
      scare: 'Your dealers are at our seminar. The doors open again tomorrow-ish.',
      gossip: 'We told your customers that your aura is mostly filler.',
    },
  },
]);

/** Once bought out, this rival's downline will start a craze to order. */
export const TRENDSETTER_ID = 'pyramid';

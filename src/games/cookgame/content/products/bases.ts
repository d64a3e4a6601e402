import type { Base } from '../../sim/mixing/table';
import { createTable } from '../../../../core/table';

export interface GameBase extends Base {
  color: string;
  blurb: string;
  /** The shop that stocks it and its starter. */
  shopId: string;
  rank: number;
  /** What a ready-made tub costs. */
  tubPrice: number;
  /** Where it is made, from one starter. */
  station: 'plot' | 'cooker';
  starter: { id: string; name: string; price: number; rank: number; blurb: string };
  makingSeconds: number;
  tubsPerStarter: number;
}

export const BASES = createTable<GameBase>([
  {
    id: 'mumblemoss',
    name: 'Mumblemoss',
    baseValue: 10,
    color: '#7ccf7a',
    blurb: 'A moss that is always just about to say something.',
    shopId: 'corner-shop',
    rank: 0,
    tubPrice: 30,
    station: 'plot',
    starter: {
      id: 'moss-button',
      name: 'Moss Button',
      price: 18,
      rank: 1,
      blurb: 'Plant it in a plot. Any cardigan will confirm that buttons spread.',
    },
    makingSeconds: 130,
    tubsPerStarter: 3,
  },
  {
    id: 'wobblejelly',
    name: 'Wobblejelly',
    baseValue: 16,
    color: '#ff7eb6',
    blurb: 'It was wobbling before you came in.',
    shopId: 'hardware-shop',
    rank: 2,
    tubPrice: 85,
    station: 'cooker',
    starter: {
      id: 'wobble-kit',
      name: 'Flat-pack Wobble',
      price: 45,
      rank: 2,
      blurb: 'For the cooker. There is always one wobble left over.',
    },
    makingSeconds: 120,
    tubsPerStarter: 3,
  },
  {
    id: 'moonturnip',
    name: 'Moonturnip',
    baseValue: 26,
    color: '#b9a7ff',
    blurb: 'A root vegetable with phases.',
    shopId: 'boutique',
    rank: 5,
    tubPrice: 180,
    station: 'plot',
    starter: {
      id: 'turnip-wish',
      name: 'Turnip Wish',
      price: 120,
      rank: 5,
      blurb: 'Plant it in a plot and tell no one, or it will not come true.',
    },
    makingSeconds: 200,
    tubsPerStarter: 4,
  },
  {
    id: 'thunderfudge',
    name: 'Thunderfudge',
    baseValue: 38,
    color: '#f2b134',
    blurb: 'You taste it a few seconds after you see it.',
    shopId: 'boutique',
    rank: 7,
    tubPrice: 320,
    station: 'cooker',
    starter: {
      id: 'boxed-rumble',
      name: 'Boxed Rumble',
      price: 200,
      rank: 7,
      blurb: 'For the cooker. Keep away from picnics.',
    },
    makingSeconds: 180,
    tubsPerStarter: 4,
  },
]);

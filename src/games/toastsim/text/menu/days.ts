import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { TwistId } from '../../content/equipment';
import { CAMPAIGN, LAST_TICKET } from '../../content/menu/days';
import { dayRank, type Menu } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { longDate } from '../format';

interface Briefing {
  title: string;
  brief: string;
}

// prettier-ignore
const BRIEFINGS: Record<string, [title: string, brief: string]> = {
  1: ['Toast', 'The man at table one has scored toast for thirty-one years. Make him some.'],
  2: ['The drawer', 'Somebody has put the butter knife away. The toast cools while you look.'],
  3: ['Other breads', 'Sourdough is wet. It does nothing for ages, and then it does it all at once. And from today you go by eye: the smell gets you close, and the chart does the rest.'],
  4: ['How much', 'One full knife is thin, two are regular, three are thick. A spoon holds more. Mind which jar.'],
  5: ['Fridge butter', 'Cold butter needs hot toast and a steeper knife. Twenty seconds after the pop no angle will do, so turn the dial down and search while it toasts.'],
  6: ['No burnt bits', 'Sugar makes raisin bread early, so turn the dial down. Its crumb is soft: the gold is narrow, and it moves as the toast cools.'],
  7: ['MITEY', 'Lay it on, then take nearly all of it off again. The toast must show through.'],
  8: ['Two tickets', 'Both plates must go out within half a minute of each other, and the toaster has two slots. Peanut butter sticks: hurry it, and it tears.'],
  9: ['Brie', 'Brie will not be hurried. Get it out of the fridge before you do anything else, and be ready to work it in.'],
  10: ['The bakery', 'The bread comes whole now. Saw it straight: a wedge burns at its thin end.'],
  11: ['The juicer', 'Press and twist. Too gentle leaves juice behind, and too hard sends pips after it.'],
  12: ['The grater', 'As the cheese gets shorter, your knuckles get nearer. Slow down in time.'],
  13: ['The prep bench', 'Dice an onion with straight, even strokes. The longer you take, the less you will see.'],
  14: ['Bruschetta', 'The oven is hotter at the back. And he judges all your chopping by the worst of it.'],
  salt: ['A pinch of salt', 'Table salt is for cooking, and flakes are for finishing. A dose is three pinches.'],
  mushrooms: ['The pan', 'Iron is slow, and butter has no meter. Watch it, listen to it, and go in on the foam.'],
  steak: ['One steak, in peace', 'Season, cook, rest, cut, pair. Five acts, and nothing else on the rail.'],
  15: ['The rib eye', 'He has his watch out. Search the drawer while the steak warms, and make the toast while it rests.'],
  forks: ['The wrong tool', 'A pickle fork is narrow, holds next to nothing, and bites. He knows. He wants to see what you do.'],
  capers: ['Capers', 'They come off the spoon in ones, twos and threes. Count them, and know when to stop.'],
  pepper: ['Two fires', 'Bell pepper takes its time and he will not. Get the toast down while the rings fry.'],
  'well-done': ['Well done', 'A thin steak, taken right through without burning its crust. Wait until the juices run clear.'],
  wasabi: ['Wasabi', 'It comes out of the tube for as long as you squeeze. There is a pea on the pass, for comparison.'],
  full: ['The full breakfast', 'Juice, mushrooms, the loaf and cold butter, against the clock. Think before you touch anything.'],
  last: ['The last ticket', 'He came in early, and asked if he might sit in the other chair.'],
  'service-1': ['Opening up', 'Other people eat here too: pick a card on the rail to cook that order. The urn is on, so the toaster is slower. He will take one plate, without saying which.'],
  'service-2': ['Market day', 'The urn is on the same fuse, so the toaster is slow in a service. Keep both slots full, and spread while you wait.'],
  'service-3': ['The school run', 'The regulars talk in riddles. You get it in plain English once, love, and after that it’s in the book.'],
  'service-4': ['The coach party', 'The drawer stays as you leave it. What you have had out once will be lying on top.'],
  'service-5': ['Pension day', 'They want it off the loaf, and they want juice. Tips buy tools: have a look in the catalogue.'],
  'service-6': ['Rain', 'Nobody wants to go back out in it, and nobody wants to wait either.'],
  'service-7': ['One pan', 'There is one pan for the whole rail. Light it first, and make toast while it works.'],
  'service-8': ['The breakfast rush', 'Five minutes, the full rail, and the whole street hungry.'],
  'service-9': ['The broken window', 'A boy with a cricket ball has improved the ventilation.'],
  'service-10': ['The three-day week', 'The Electricity Board regrets.'],
  'service-11': ['Power restored', 'The Electricity Board is making up for it.'],
  'service-12': ['Cup final', 'They have been up since five, and some of them want steak.'],
  'service-13': ['The Jubilee', 'Everyone is in a paper hat, and nobody is counting the butter.'],
  'service-14': ['Everybody', 'It is an ordinary morning. They have all come.'],
};

export const TWIST_TEXTS: Record<TwistId, { name: string; effect: string }> = {
  surge: { name: 'A power surge', effect: 'The toaster is more than half as fierce again.' },
  brownout: { name: 'A brownout', effect: 'The toaster is feeble, and the gas is low.' },
  draught: { name: 'A draught', effect: 'Toast cools half as fast again.' },
  dainty: { name: 'The best cutlery', effect: 'Everything in the drawer is a size too small.' },
  blunt: { name: 'Blunt knives', effect: 'Every spread needs a steeper angle.' },
  'heavy-hand': { name: 'A heavy hand', effect: 'Every knifeful is nearly two.' },
};

export function dayLabel(id: string): string {
  if (/^\d+$/.test(id)) {
    return `Day ${id}`;
  }
  if (id === LAST_TICKET) {
    return 'Table one';
  }
  const rank = dayRank(id);
  return CAMPAIGN[rank]?.service ? 'Service' : rank < dayRank('15') ? 'Lesson' : 'Request';
}

export function menuLabel(menu: DeepReadonly<Menu>): string {
  switch (menu.mode) {
    case 'day':
      return dayLabel(menu.id);
    case 'daily':
      return `Daily order, ${longDate(menu.date)}`;
    case 'endless':
      return `Endless, morning ${menu.morning}`;
    case 'practice':
      return 'Practice';
  }
}

export function briefingOf(menu: DeepReadonly<Menu>): Briefing {
  switch (menu.mode) {
    case 'practice':
      return {
        title: 'The practice kitchen',
        brief: 'Nothing goes cold and nothing goes in the book. He will still tell you.',
      };
    case 'daily':
      return {
        title: 'Three courses',
        brief: 'Every café in the world has this same order today. Only your first go is scored.',
      };
    case 'endless':
      return {
        title: `Morning ${menu.morning}`,
        brief:
          'Each morning is busier than the last. The urn slows the toaster, so keep both slots full. Plates of C or better count, and the third walkout ends the run.',
      };
    case 'day': {
      const [title, brief] = BRIEFINGS[menu.id] ?? [
        'The usual',
        'Anything on the menu, for as long as he keeps coming in. There is only breakfast.',
      ];
      return { title, brief };
    }
  }
}

export function describeRun({ served, morning }: State['bestRun']): string {
  return `${served} well served, to morning ${morning}`;
}

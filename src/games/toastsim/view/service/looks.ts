import type { DeepReadonly } from '../../../../core/deep-readonly';
import { createRandom, nextBetween, nextChance, pick } from '../../../../core/random';
import type { RegularId } from '../../content/menu/regulars';
import { regularOf } from '../../sim/service/customers';
import type { Ticket } from '../../sim/shift/ticket';
import { inTurn } from '../../text/format';

export interface CustomerLook {
  skin: string;
  hair: string;
  coat: string;
  cut: keyof typeof HAIRCUTS;
  hat?: [shape: 'peaked' | 'scarf' | 'bobble', colour: string];
  extra?: 'glasses' | 'beard' | 'moustache' | 'earrings' | 'plaster';
  collar?: 'tie' | 'clerical' | 'stripes';
  /** The pitch of their voice. */
  hertz: number;
}

/** In a square of 100: what lies behind the head, and what lies over the brow. */
// prettier-ignore
export const HAIRCUTS = {
  crop: ['', 'M26 44q-2-28 24-28t24 28q-4-12-9-14q-15 4-30 0q-5 2-9 14z'],
  parting: ['', 'M25 47q-4-31 25-31t25 31q-3-12-12-18q-14 10-33 8q-3 4-5 10z'],
  curls: ['M22 62q-12-5-6-15q-7-10 3-16q0-13 13-13q7-10 18-5q11-5 18 5q13 0 13 13q10 6 3 16q6 10-6 15z', 'M27 40q2-8 9-6q3-7 10-3q6-6 11 0q7-3 9 3q6 0 7 6q0-22-23-22t-23 22z'],
  bob: ['M19 72q-5-58 31-58t31 58z', 'M26 42q0-24 24-24t24 24q-10-3-14-9q-14 8-34 9z'],
  plaits: ['M25 42q-14 10-11 38l9 1q0-20 7-26zM75 42q14 10 11 38l-9 1q0-20-7-26z', 'M25 46q-2-30 25-30t25 30q-14-6-25-20q-11 14-25 20z'],
  bald: ['M26 56q-9-10-2-22l6 2zM74 56q9-10 2-22l-6 2z', ''],
} as const;

// prettier-ignore
const REGULAR_LOOKS: Record<RegularId, CustomerLook> = {
  doreen: { skin: '#f2c4a0', hair: '#c8612c', coat: '#2f4a7a', cut: 'curls', hat: ['peaked', '#2f4a7a'], extra: 'earrings', collar: 'tie', hertz: 390 },
  okafor: { skin: '#8a5636', hair: '#1f1714', coat: '#f4f4ee', cut: 'crop', extra: 'glasses', collar: 'tie', hertz: 150 },
  pym: { skin: '#f6d2b8', hair: '#cfc8bd', coat: '#2a2624', cut: 'bald', extra: 'glasses', collar: 'clerical', hertz: 250 },
  ames: { skin: '#e3a07c', hair: '#ebe7e0', coat: '#23405a', cut: 'crop', hat: ['peaked', '#fffaf0'], extra: 'beard', hertz: 105 },
  priya: { skin: '#b97a4e', hair: '#1c1412', coat: '#dc432c', cut: 'plaits', extra: 'plaster', collar: 'stripes', hertz: 560 },
  zelda: { skin: '#edbf9f', hair: '#3a2440', coat: '#7a3d8a', cut: 'bob', hat: ['scarf', '#b03a7a'], extra: 'earrings', hertz: 310 },
};

/** In the order of their names. */
// prettier-ignore
const STRANGER_CUTS = ['crop', 'bob', 'parting', 'crop', 'curls', 'bald', 'curls', 'crop', 'bob', 'parting', 'bob', 'bald', 'curls', 'crop', 'bob', 'parting', 'curls', 'bald', 'bob', 'parting', 'bald', 'parting', 'curls', 'bald'] as const;

/** A stranger is the same person whenever that number comes in. */
export function lookOf({ dish, note }: Pick<DeepReadonly<Ticket>, 'dish' | 'note'>): CustomerLook {
  const regular = regularOf(dish);
  if (regular) {
    return REGULAR_LOOKS[regular];
  }
  const random = createRandom('stranger', note);
  const cut = inTurn(STRANGER_CUTS, note);
  const long = cut === 'bob' || cut === 'curls';
  return {
    skin: pick(random, ['#f6d2b8', '#f2c4a0', '#e3a07c', '#b97a4e', '#8a5636']),
    hair: cut === 'bald' ? '#b4aea8' : pick(random, ['#1f1714', '#5a3620', '#a8662c', '#d9b25c']),
    coat: pick(random, ['#4f9a86', '#c98a2b', '#8a4a3a', '#5f7fa8', '#77684a', '#a85a7a']),
    cut,
    hat: nextChance(random, 0.2)
      ? ['bobble', pick(random, ['#c4321c', '#3f8f3a', '#e8b431'])]
      : undefined,
    extra: pick(random, [
      undefined,
      undefined,
      'glasses',
      long ? 'earrings' : 'moustache',
    ] as const),
    hertz: nextBetween(random, 120, 200) * (long ? 2 : 1),
  };
}

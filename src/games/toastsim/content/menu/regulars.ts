import type { FixedDishId } from './dishes';

export interface Regular {
  /** Multipliers on a stranger's patience and tip. */
  patience: number;
  tip: number;
  /** Each order, with the menu level from which it is asked for. */
  orders: readonly (readonly [dish: FixedDishId, level: number])[];
}

// prettier-ignore
export const REGULARS = {
  doreen: { patience: 0.85, tip: 1.4, orders: [['terminus', 1], ['top-deck', 2], ['night-bus', 7]] },
  okafor: { patience: 1, tip: 1.5, orders: [['anaemic', 1], ['plaster-cast', 4], ['transfusion', 8]] },
  pym: { patience: 1.4, tip: 0.7, orders: [['lent', 2], ['harvest', 6], ['evensong', 10]] },
  ames: { patience: 1.15, tip: 1.2, orders: [['fair-moderate', 3], ['icing', 7], ['biscay', 11]] },
  priya: { patience: 0.9, tip: 0.5, orders: [['one-nil', 3], ['hat-trick', 5], ['extra-time', 9]] },
  zelda: { patience: 1.1, tip: 1.8, orders: [['money', 4], ['dark-stranger', 8], ['shadow', 12]] },
} as const satisfies Record<string, Regular>;

export type RegularId = keyof typeof REGULARS;

import { createTable } from '../../../../core/table';

/** How a pot behaves in the skill game. Heights run from 0 to 1 and speeds are per second. */
export interface Mood {
  id: string;
  name: string;
  hint: string;
  bandSpeed: number;
  /** How long the band keeps to one goal. */
  restSeconds: number;
  /** The band's half width at the start and at the end. */
  halfWidths: [number, number];
  /** How hard the needle is pushed up when held and pulled down when not. */
  lift: number;
  weight: number;
  sprinkleEverySeconds: number;
}

const ORDINARY = {
  bandSpeed: 0.24,
  restSeconds: 1.8,
  halfWidths: [0.14, 0.14] as [number, number],
  lift: 2.4,
  weight: 2.4,
  sprinkleEverySeconds: 3.5,
};

// prettier-ignore
export const MOODS = createTable<Mood>([
  { ...ORDINARY, id: 'placid', name: 'Placid', hint: 'It drifts. Drift with it.' },
  { ...ORDINARY, id: 'skittish', name: 'Skittish', hint: 'It darts about, but it is easy to please.', bandSpeed: 0.55, restSeconds: 1.3, halfWidths: [0.18, 0.18] },
  { ...ORDINARY, id: 'fussy', name: 'Fussy', hint: 'Its standards rise as you go.', bandSpeed: 0.18, halfWidths: [0.2, 0.07] },
  { ...ORDINARY, id: 'stodgy', name: 'Stodgy', hint: 'The needle sinks like a dumpling.', lift: 1.9, weight: 3.8 },
  { ...ORDINARY, id: 'giddy', name: 'Giddy', hint: 'The needle leaps at a touch, and floats down.', lift: 4, weight: 1.5 },
  { ...ORDINARY, id: 'festive', name: 'Festive', hint: 'Sprinkles everywhere. Be greedy.', halfWidths: [0.11, 0.11], sprinkleEverySeconds: 1.7 },
]);

import { createTable } from '../../../../core/table';

export const BYLAW_IDS = [
  'early-curfew',
  'small-spoons',
  'quality-control',
  'novelty',
  'no-wheels',
] as const;
export type BylawId = (typeof BYLAW_IDS)[number];

/** A new town has one of these. */
// prettier-ignore
export const BYLAWS = createTable<{ id: BylawId; name: string; rule: string }>([
  { id: 'early-curfew', name: 'The Early Night Order', rule: 'The curfew begins at 17:00, and there are two crates to run every night.' },
  { id: 'small-spoons', name: 'The Small Spoons Act', rule: 'No tub may hold more than four additives.' },
  { id: 'quality-control', name: 'The You First Regulations', rule: 'You must taste whatever you sell, and wear the consequences.' },
  { id: 'novelty', name: 'The Novelty Statute', rule: 'No neighbour may buy the same recipe twice running.' },
  { id: 'no-wheels', name: 'The Abolition of the Wheel', rule: 'No bicycle and no taxi, but what you taste lasts five times as long.' },
]);

export const BYLAW_TERMS = {
  earlyCurfewHour: 17,
  runsInEarlyCurfew: 2,
  mostSteps: 4,
  tasteFactor: 5,
};

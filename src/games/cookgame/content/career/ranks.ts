export interface Rank {
  name: string;
  xp: number;
  /** What it brings, as told to the player. */
  unlocks: readonly string[];
}

// prettier-ignore
export const RANKS: readonly Rank[] = [
  { name: 'Nobody', xp: 0, unlocks: [] },
  { name: 'Dabbler', xp: 100, unlocks: ['Plots and drying racks', 'Samples and referrals', 'A bicycle', 'Evenings, and a bed', 'Favours, and tasting the goods'] },
  { name: 'Stirrer', xp: 770, unlocks: ['Soggy Wharf and its shop', 'The cooker and Wobblejelly', 'The recipe planner', 'Crazes', 'A delivery pigeon'] },
  { name: 'Local Character', xp: 2100, unlocks: ['Phone orders', 'The Innocent Bungalow', 'A grower, a mixer and a packer', 'Police patrols', 'Night runs'] },
  { name: 'Small Businessperson', xp: 3800, unlocks: ['A cook', 'Dealers', 'Incidents', 'Rivals, and showdowns at the fête'] },
  { name: 'Person of Interest', xp: 7600, unlocks: ['Synergy Heights and its shop', 'Moonturnip', 'The Uncannery', 'Wholesale contracts', 'Raids, and inquiries'] },
  { name: 'Pillar of the Community', xp: 14500, unlocks: ['Truces and pranks', 'Expert staff', 'Butler Dust', 'A dealer downtown'] },
  { name: 'Thought Leader', xp: 24000, unlocks: ['Thunderfudge', 'Moon Crumbs', 'Legitimate Business Inc.', 'Nan', 'Nobbling entries, and treating officers'] },
  { name: 'Captain of Industry', xp: 37500, unlocks: ['Buying out rivals', 'The Concierge', 'A blimp, a statue and a peerage'] },
  { name: 'National Treasure', xp: 51500, unlocks: ['A last showdown, for the Moon'] },
];

export const TOP_RANK = RANKS.length - 1;

/** The rank at which each part of the game begins. */
export const FEATURE_RANKS = {
  night: 1,
  referrals: 1,
  building: 1,
  planner: 2,
  crazes: 2,
  orders: 3,
  police: 3,
  staff: 3,
  dealers: 4,
  dilemmas: 4,
  raids: 5,
  contracts: 5,
  inquiries: 5,
  favours: 1,
  tasting: 1,
  nightRuns: 3,
  rivals: 4,
  feuds: 6,
  nobbling: 7,
  treats: 7,
  buyOuts: 8,
} as const;

export type Feature = keyof typeof FEATURE_RANKS;

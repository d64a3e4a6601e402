import { createTable } from '../../../../core/table';
import type { DistrictId } from '../town/shapes';

export type Role = 'grower' | 'cook' | 'mixer' | 'packer';

export interface EmployeeProfile {
  id: string;
  name: string;
  role: Role;
  rank: number;
  /** Paid on hiring, and then each morning. */
  wage: number;
  /** The quality of a cook's tubs, or of a grower's seedlings. */
  skill: number;
  secondsPerJob: number;
  blurb: string;
}

export const ROLES: Record<Role, { name: string; duty: string }> = {
  grower: { name: 'Grower', duty: 'Plants, tends, harvests and dries.' },
  cook: { name: 'Cook', duty: 'Keeps the cookers going.' },
  mixer: { name: 'Mixer', duty: 'Mixes your recipes into plain tubs.' },
  packer: { name: 'Packer', duty: 'Packs mixed tubs into the stash.' },
};

// prettier-ignore
export const EMPLOYEES = createTable<EmployeeProfile>([
  { id: 'fern', name: 'Fern Mulch', role: 'grower', rank: 3, wage: 150, skill: 66, secondsPerJob: 6, blurb: 'Talks to plants. Listens, too, which takes longer.' },
  { id: 'whisk', name: 'Wilf Whisk', role: 'mixer', rank: 3, wage: 240, skill: 0, secondsPerJob: 30, blurb: 'Left his last job after stirring things up.' },
  { id: 'parcel', name: 'Priya Parcel', role: 'packer', rank: 3, wage: 180, skill: 0, secondsPerJob: 20, blurb: 'Can always find the end of the tape.' },
  { id: 'ladle', name: 'Chef Ladle', role: 'cook', rank: 4, wage: 280, skill: 72, secondsPerJob: 14, blurb: 'Trained in France, for a weekend.' },
  { id: 'trowel', name: 'Dr Trowel', role: 'grower', rank: 6, wage: 420, skill: 78, secondsPerJob: 3, blurb: 'Her doctorate is in reassuring turnips.' },
  { id: 'blender', name: 'Brenda Blender', role: 'mixer', rank: 6, wage: 650, skill: 0, secondsPerJob: 14, blurb: 'Has three speeds, and pulse.' },
  { id: 'octavia', name: 'Octavia Hands', role: 'packer', rank: 6, wage: 520, skill: 0, secondsPerJob: 9, blurb: 'Do not count them. She finds it rude.' },
  { id: 'nan', name: 'Nan', role: 'cook', rank: 7, wage: 900, skill: 96, secondsPerJob: 8, blurb: 'She has known all along, and you have been doing it wrong.' },
]);

export interface DealerProfile {
  id: string;
  name: string;
  district: DistrictId;
  rank: number;
  signingFee: number;
  cut: number;
  /** Units taken from the stash on one trip, and sold at one stop. */
  satchel: number;
  unitsPerStop: number;
  blurb: string;
}

// prettier-ignore
export const DEALERS = createTable<DealerProfile>([
  { id: 'tina', name: 'Catalogue Tina', district: 'suburb', rank: 4, signingFee: 1500, cut: 0.2, satchel: 24, unitsPerStop: 4, blurb: 'Nobody has ever left one of her parties empty-handed.' },
  { id: 'neil', name: 'Slippery Neil', district: 'wharf', rank: 4, signingFee: 4000, cut: 0.25, satchel: 24, unitsPerStop: 4, blurb: 'It is a skin condition, but the name helps.' },
  { id: 'chad', name: 'Chad Network', district: 'downtown', rank: 6, signingFee: 18000, cut: 0.3, satchel: 24, unitsPerStop: 4, blurb: 'Would like to add you to his professional underworld.' },
  { id: 'mime', name: 'Marcel the Mime', district: 'wharf', rank: 7, signingFee: 25000, cut: 0.15, satchel: 30, unitsPerStop: 5, blurb: 'Will never talk.' },
  { id: 'concierge', name: 'The Concierge', district: 'downtown', rank: 8, signingFee: 70000, cut: 0.2, satchel: 36, unitsPerStop: 6, blurb: 'Has already taken the liberty.' },
]);

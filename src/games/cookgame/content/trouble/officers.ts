import { catalogue } from '../catalogue';
import type { DistrictId } from '../town/shapes';

export interface OfficerProfile {
  id: string;
  name: string;
  district: DistrictId;
  /** The player's rank when they join the beat. */
  rank: number;
  /** 1 walks the district's round clockwise, and -1 the other way. */
  direction: 1 | -1;
  firstStop: number;
}

// prettier-ignore
export const OFFICERS = catalogue<OfficerProfile>([
  { id: 'amble', name: 'Constable Amble', district: 'suburb', rank: 3, direction: 1, firstStop: 4 },
  { id: 'bollard', name: 'Constable Bollard', district: 'wharf', rank: 3, direction: -1, firstStop: 3 },
  { id: 'whistle', name: 'Sergeant Whistle', district: 'downtown', rank: 5, direction: 1, firstStop: 5 },
  { id: 'notebook', name: 'Constable Notebook', district: 'wharf', rank: 5, direction: 1, firstStop: 7 },
  { id: 'hunch', name: 'Inspector Hunch', district: 'downtown', rank: 6, direction: -1, firstStop: 1 },
  { id: 'keen', name: 'Cadet Keen', district: 'suburb', rank: 7, direction: -1, firstStop: 0 },
]);

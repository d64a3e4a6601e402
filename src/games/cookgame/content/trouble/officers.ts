import { createTable } from '../../../../core/table';
import type { DistrictId } from '../town/shapes';

export interface OfficerProfile {
  id: string;
  name: string;
  district: DistrictId;
  /** The player's rank when they join the beat. */
  rank: number;
  /** Out only for a night run, on a beat that is dealt with it. */
  special?: true;
  /** 1 walks the district's round clockwise, and -1 the other way. */
  direction: 1 | -1;
  firstStop: number;
  /** Said on making an arrest. */
  caution: string;
}

// prettier-ignore
export const OFFICERS = createTable<OfficerProfile>([
  { id: 'amble', name: 'Constable Amble', district: 'suburb', rank: 3, direction: 1, firstStop: 4,
    caution: 'You do not have to say anything, but you do have to stop squeaking.' },
  { id: 'bollard', name: 'Constable Bollard', district: 'wharf', rank: 3, direction: -1, firstStop: 3,
    caution: 'I have stood here eleven years. I knew that something would run into me.' },
  { id: 'whistle', name: 'Sergeant Whistle', district: 'downtown', rank: 5, direction: 1, firstStop: 5,
    caution: 'That was the short whistle. You would not have liked the long one.' },
  { id: 'notebook', name: 'Constable Notebook', district: 'wharf', rank: 5, direction: 1, firstStop: 7,
    caution: 'Could you be arrested more slowly? I am only up to “suspect”.' },
  { id: 'hunch', name: 'Inspector Hunch', district: 'downtown', rank: 6, direction: -1, firstStop: 1,
    caution: 'It came to me in the bath. Also, you were carrying it down the street.' },
  { id: 'keen', name: 'Cadet Keen', district: 'suburb', rank: 7, direction: -1, firstStop: 0,
    caution: 'This is exactly like the diagram! Would you mind holding that face for my mum?' },
  { id: 'special-torch', name: 'Special Constable Torch', district: 'suburb', rank: 3, special: true, direction: 1, firstStop: 0, caution: 'I only do nights. By day I am a dentist, and this is the part that I enjoy.' },
  { id: 'special-flask', name: 'Special Constable Flask', district: 'wharf', rank: 3, special: true, direction: 1, firstStop: 0, caution: 'You have made me spill my soup. That is going in the report.' },
  { id: 'special-mittens', name: 'Special Constable Mittens', district: 'wharf', rank: 5, special: true, direction: 1, firstStop: 0, caution: 'Put these on yourself, would you? I can’t work the little key.' },
  { id: 'special-owl', name: 'Special Constable Owl', district: 'downtown', rank: 7, special: true, direction: 1, firstStop: 0, caution: 'Who? You. That is who.' },
]);

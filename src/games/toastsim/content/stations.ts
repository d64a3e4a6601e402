/** The places in the kitchen. A ticket's steps are listed in this order. */
export const STATIONS = [
  'fridge',
  'bakery',
  'juicer',
  'grater',
  'oven',
  'board',
  'season',
  'pan',
  'toaster',
  'drawer',
  'bench',
  'carving',
  'assembly',
  'pass',
] as const;

export type StationId = (typeof STATIONS)[number];

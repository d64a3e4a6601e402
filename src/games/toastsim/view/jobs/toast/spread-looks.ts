import type { PotId } from '../../../content/jobs/toast/spreads';

export interface SpreadLook {
  /** Its colour when it lies thick. */
  body: string;
  /** What a thin film multiplies the toast's colour by. */
  stain: string;
  /** How quickly it hides the toast as it thickens. */
  density: number;
  gloss: number;
  /** Pieces of fruit or nut. */
  lumpiness: number;
  /** How much paler those are than the rest. */
  lumpPallor: number;
  /** The thickness that hot toast drinks in. */
  soaks: number;
}

export const SPREAD_LOOKS: Record<PotId, SpreadLook> = {
  butter: {
    body: '#ffe48a',
    stain: '#ffd450',
    density: 6,
    gloss: 1,
    lumpiness: 0,
    lumpPallor: 0,
    soaks: 0.22,
  },
  jam: {
    body: '#9c0a1c',
    stain: '#ff5238',
    density: 2,
    gloss: 1.1,
    lumpiness: 1,
    lumpPallor: -0.25,
    soaks: 0,
  },
  peanut: {
    body: '#d49a54',
    stain: '#f7c070',
    density: 16,
    gloss: 0.8,
    lumpiness: 0.9,
    lumpPallor: 0.16,
    soaks: 0,
  },
  mitey: {
    body: '#24110a',
    stain: '#dba56c',
    density: 9,
    gloss: 0.9,
    lumpiness: 0,
    lumpPallor: 0,
    soaks: 0,
  },
  brie: {
    body: '#fdf3d2',
    stain: '#fff0c8',
    density: 9,
    gloss: 0.45,
    lumpiness: 0.12,
    lumpPallor: 0,
    soaks: 0.05,
  },
};

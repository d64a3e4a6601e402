import type { Style } from './vocabulary';

export interface Palette {
  desk: string;
  paper: string;
  ink: string;
  accent: string;
}

export const PALETTES: Record<Style, Palette> = {
  memo: { desk: '#dcc08a', paper: '#fffcf2', ink: '#1d2b4f', accent: '#b3261e' },
  poster: { desk: '#5b3a22', paper: '#f3e0b5', ink: '#33200f', accent: '#962413' },
  crayon: { desk: '#9fdcf7', paper: '#fffef7', ink: '#2c2a5a', accent: '#c8215d' },
};

export const DEFAULT_PLAYER_NAME = 'Sam';

/** WCAG's AA ratio for body text. */
export const READABLE_CONTRAST = 4.5;

import type { ReactNode } from 'react';
import { lookOf, type Extra, type Hair, type Hat, type Look } from '../people/looks';
import { circle, Strokes, type Stroke } from './Strokes';

export type Expression = 'happy' | 'delighted' | 'plain' | 'cross';

const INK = '#33244d';
const WHITE = '#fffdf8';
const FRINGE = 'M23 48q-2-28 27-28t27 28q-6-12-14-14q-16 8-32 2q-6 4-8 12z';

/** Behind the head, then in front of it, on a canvas of 100 by 100. */
// prettier-ignore
const HAIR: Record<Hair, readonly [behind: string, front: string]> = {
  short: ['', FRINGE],
  bun: [circle(50, 16, 11), FRINGE],
  long: ['M20 48q0-30 30-30t30 30l3 32h-66z', FRINGE],
  bald: [circle(24, 46, 7, 9) + circle(76, 46, 7, 9), ''],
  curls: ['M20 60q-12-8-4-18q-4-16 10-18q4-14 18-10q14-8 22 2q16 0 14 14q12 8 4 18q4 10-6 12z', 'M26 40q2-18 24-18t24 18q-8 0-10-6q-8 6-14 0q-8 6-14 0q-2 6-10 6z'],
  quiff: ['', 'M23 48q-4-22 10-26q10-16 40-10q-2 6-4 10q10 8 8 26q-6-12-14-14q-16 4-32 2q-6 4-8 12z'],
};

// prettier-ignore
const HATS: Record<Hat, string> = {
  cap: 'M24 36q2-22 26-22t26 22zM50 36h38q0-7-14-7',
  brim: 'M30 30q0-18 20-18t20 18zM10 34q40-14 80 0q-40 8-80 0z',
  top: 'M32 28l-2-24h40l-2 24zM20 28h60v6h-60z',
  helmet: 'M24 34q2-30 26-30t26 30l5 4h-62z',
  beanie: 'M24 32q2-20 26-20t26 20zM22 30h56v8h-56zM45 8a5 5 0 1 1 0 1z',
  peaked: 'M27 30l-7-12q30-16 60 0l-7 12zM25 30h50q-4 9-25 9t-25-9z',
  chef: 'M30 32v-10q-12-12 4-16q16-8 32 0q16 4 4 16v10z',
  crown: 'M32 26l-4-20l12 9l10-12l10 12l12-9l-4 20z',
  band: 'M24 33q26-8 52 0l1 7q-27-8-54 0z',
};

// prettier-ignore
const MOUTHS: Record<Expression, Stroke> = {
  happy: ['M41 65q9 8 18 0'],
  delighted: ['M39 63h22q-2 12-11 12t-11-12z', '#a8324f'],
  plain: ['M43 68h14'],
  cross: ['M42 70q8-7 16 0M32 41l12 4M68 41l-12 4'],
};

function extraOf(extra: Extra, { hairColor }: Look): Stroke {
  const drawings: Record<Extra, Stroke> = {
    glasses: [`${circle(39, 51, 9)}${circle(61, 51, 9)}M48 51h4`],
    shades: ['M28 45h44v6q-2 8-10 8t-10-9h-4q-2 9-10 9t-10-8z', INK],
    moustache: ['M50 60q-10-4-17 6q10 3 17-2q7 5 17 2q-7-10-17-6z', hairColor],
    beard: ['M25 58q2 30 25 30t25-30q-8 16-25 17q-17-1-25-17z', hairColor],
    tie: ['M46 81h8l-1 5l4 14h-14l4-14z', '#ef5560'],
    pearls: [
      [36, 43, 50, 57, 64].map((x) => circle(x, 87 - Math.abs(x - 50) / 3, 3.4)).join(''),
      WHITE,
    ],
    apron: ['M36 86h28v16h-28z', WHITE],
    beak: ['M40 58q10-7 20 0l-10 16z', '#ffc233'],
  };
  return drawings[extra];
}

interface Props {
  /** A customer, employee, dealer, officer, rival or shop, or `player`. */
  id: string;
  expression?: Expression;
  size?: number;
}

export function Portrait({ id, expression = 'happy', size = 64 }: Props): ReactNode {
  const look = lookOf(id);
  const [behind, front] = HAIR[look.hair];
  const strokes: Stroke[] = [
    [behind, look.hairColor],
    ['M16 102q2-24 34-24t34 24z', look.top],
    [circle(50, 51, 27, 28), look.skin],
    [front, look.hairColor],
    [circle(39, 51, 1.8, 3) + circle(61, 51, 1.8, 3), INK],
    ['M48 58q2 2 4 0'],
    MOUTHS[expression],
    ...look.extras.map((extra) => extraOf(extra, look)),
    [look.hat ? HATS[look.hat] : '', look.hatColor],
  ];
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 100"
      width={size}
      height={size}
      style={{ borderRadius: '24%', background: '#e9dcff' }}
    >
      <Strokes of={strokes} width={2.4} />
      <path d={circle(31, 61, 4, 2.6) + circle(69, 61, 4, 2.6)} fill="#ff7d7d" opacity={0.4} />
    </svg>
  );
}

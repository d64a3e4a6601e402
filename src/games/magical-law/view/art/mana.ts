import type { Frequency, Rune } from '../../content/runes';
import { cached, centredArt } from './art';
import { circle, star, type Pen } from './pen';
import { darker, faded, GOLD, lighter, NIGHT, WHITE } from './palette';

export const FREQUENCY_COLOURS: Record<Frequency | 'mixed', string> = {
  sun: '#ffb81f',
  moon: '#4fc3ff',
  star: '#f06bff',
  mixed: '#7d8a4a',
};

const SIGNS: Record<Frequency, (radius: number) => Path2D> = {
  sun: (radius) => star(0, 0, radius, 10, 0.66),
  moon(radius) {
    const crescent = new Path2D();
    crescent.addPath(
      new Path2D('M.45-.85A.95 .95 0 1 0 .85 .45A.72 .72 0 1 1 .45-.85Z'),
      new DOMMatrix().scale(radius),
    );
    return crescent;
  },
  star: (radius) => star(0, 0, radius * 1.1, 5, 0.42),
};

/** Each frequency has a shape as well as a colour. */
export function paintFrequency(pen: Pen, frequency: Frequency, radius: number, fill: string): void {
  pen.shape(SIGNS[frequency](radius), fill, 0.7);
}

export const frequencyArt = cached((frequency: Frequency) =>
  centredArt(34, (pen) => paintFrequency(pen, frequency, 28, FREQUENCY_COLOURS[frequency])),
);

/** A ring of stones around welling light, two tiles across. */
export const springArt = cached((frequency: Frequency) =>
  centredArt(112, (pen) => {
    pen.shape(circle(0, 0, 90), NIGHT);
    pen.glow(0, 0, 88, FREQUENCY_COLOURS[frequency]);
    pen.around(10, () => pen.solid('M-15-76l2-26l13-6l13 6l2 26Z', '#8d93ad'));
    paintFrequency(pen, frequency, 42, lighter(FREQUENCY_COLOURS[frequency], 0.5));
  }),
);

const RUNE_FREQUENCIES: Record<Rune, Frequency | null> = {
  sol: 'sun',
  lun: 'moon',
  ast: 'star',
  bind: null,
};

export const runeArt = cached((rune: Rune) =>
  centredArt(50, (pen) => {
    const frequency = RUNE_FREQUENCIES[rune];
    pen.solid('M-26-41Q0-50 26-41L42-14Q46 16 30 40Q0 48-30 40Q-46 16-42-14Z', '#59607e');
    if (frequency) {
      paintFrequency(pen, frequency, 26, FREQUENCY_COLOURS[frequency]);
    } else {
      pen.rod('M0-27L17-9L-15 26M0-27L-17-9L15 26', '#8df0b8', 7);
    }
  }),
);

export const focusArt = centredArt(50, (pen) => {
  pen.shape(star(0, 0, 48, 8, 0.74), pen.gold(-48, 48));
  pen.solid(circle(0, 0, 28), lighter('#3346a8', 0.15));
  pen.wash(circle(-9, -10, 7), faded(WHITE, 0.8));
});

export const prismArt = centredArt(50, (pen) => {
  pen.solid('M0-46L44 34H-44Z', '#e3f4ff');
  pen.line('M0-46V8L44 34M0 8L-44 34', darker('#e3f4ff', 0.4), 0.6);
});

// Eight letters of no alphabet, for the rim of a circle.
const LETTERS = [
  'M0-9V9M0-9L7-3L0 2',
  'M-6 9V-9L6-2V9',
  'M0-9V9M-7-7L0 0L7-7',
  'M-6-9L6-3L-6 3L6 9',
  'M0-9L7 0L0 9L-7 0Z',
  'M-6-9V9M6-9V9M-6-3L6 3',
  'M0 9V-9M-7-2L0-9L7-2',
  'M-7-8L7 8M7-8L-7 8',
];

function circleRadius(size: number): number {
  return size * 50 + 34;
}

/** The patch of night that a circle's figure shines on. */
export const circleGroundArt = cached((size: number) =>
  centredArt(circleRadius(size) + 20, (pen) => {
    pen.shape(circle(0, 0, circleRadius(size) + 14), GOLD);
    pen.shape(circle(0, 0, circleRadius(size) + 6), NIGHT, 0.6);
  }),
);

/** The figure that a finished circle draws on the ground. It is white, to be tinted. */
export const circleFigureArt = cached((size: number) => {
  const radius = circleRadius(size);
  return centredArt(radius + 8, (pen) => {
    pen.stroke(circle(0, 0, radius), WHITE, 4);
    pen.stroke(circle(0, 0, radius - 38), WHITE, 4);
    pen.stroke(circle(0, 0, radius * 0.42), WHITE, 3);
    pen.stroke(star(0, 0, radius - 38, 2 * size + 2, 0.55), faded(WHITE, 0.9), 4.5);
    pen.around(size * 8, (index) => {
      pen.at(0, 19 - radius, 1.05, () =>
        pen.stroke(LETTERS[index % LETTERS.length] ?? '', WHITE, 3.8),
      );
    });
  });
});

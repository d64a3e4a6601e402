import { cached, centredArt, type Art } from '../art';
import { archway, box, circle, star } from '../pen';
import { darker, faded, GOLD, INK, LAPIS, STONE, TIMBER, VELLUM, WHITE } from '../palette';
import { standingArt } from './plants';

export const haystacks = standingArt(58, 76, (pen) => {
  for (const [x, size] of [
    [-18, 1],
    [28, 0.7],
  ] as const) {
    pen.at(x, 0, size, () => {
      pen.solid('M-32 2Q-36-44 0-64Q36-44 32 2Q0 10-32 2Z', '#e6bd55');
      pen.line('M-16-8l3-20M0-18v-22M15-8l-3-20M0-64v-8', faded(INK, 0.45), 0.7);
    });
  }
});

export const hamlet = standingArt(104, 176, (pen) => {
  pen.solid(box(-14, -104, 36, 92), STONE);
  pen.solid('M-20-102L4-160L28-102Z', darker(LAPIS, 0.1));
  pen.shape(star(4, -163, 10), GOLD, 0.6);
  pen.shape(archway(4, -68, 13, 24), INK, 0.5);
  for (const [x, y, size, roof] of [
    [54, -10, 0.95, '#d4a94e'],
    [-56, -6, 1, '#c8664a'],
    [4, 6, 0.8, '#c8664a'],
  ] as const) {
    pen.at(x, y, size, () => {
      pen.solid(box(-32, -38, 64, 40), VELLUM);
      pen.solid('M-41-35l14-38h54l14 38Z', roof);
      pen.shape(archway(-10, 2, 16, 25), TIMBER, 0.7);
      pen.shape(box(9, -25, 12, 12), GOLD, 0.6);
    });
  }
});

/** How far above a windmill's foot its sails turn. */
export const SAIL_HUB_TILES = 1.12;

export const windmill = standingArt(90, 200, (pen) => {
  pen.solid('M-38 2L-24-104H24L38 2Q0 12-38 2Z', VELLUM);
  pen.solid('M-31-102Q0-160 31-102Z', '#c8664a');
  pen.shape(archway(0, 6, 20, 32), TIMBER, 0.8);
});

export const sailsArt = centredArt(92, (pen) => {
  pen.around(4, () => {
    pen.shape(box(2, -86, 24, 62), WHITE, 0.7);
    pen.line('M2-70h24M2-55h24M2-40h24', faded(INK, 0.5), 0.5);
    pen.rod('M0 0V-86', TIMBER, 3);
  });
  pen.shape(circle(0, 0, 8), GOLD, 0.7);
});

/** Flying east, seen from above. Stretching it north to south beats its wings. */
export const birdArt = cached((colour: string): Art =>
  centredArt(40, (pen) =>
    pen.shape(
      'M24 0L10-5Q10-26-14-36Q-4-18-6-5L-26-9L-18 0L-26 9L-6 5Q-4 18-14 36Q10 26 10 5Z',
      colour,
      0.7,
    ),
  ),
);

export const butterflyArt = cached((colour: string): Art =>
  centredArt(22, (pen) =>
    pen.shape('M0 0Q20-22 2-18Q-18-20 0 0Q-18 20 2 18Q20 22 0 0Z', colour, 0.6),
  ),
);

import { SOIL } from '../../content/tuning';
import { centredArt } from './art';
import { chanceAt } from './ground/scatter';
import { box, circle } from './pen';
import { faded, INK, LEAF, MOSS, VERMILION } from './palette';

/** The briars that choke a machine on spent soil, for a building of one tile. */
export const briarArt = centredArt(110, (pen) => {
  const stems = 'M-90 90Q-100 0-30 10T40-70M90 90Q100 10 20 30T-60-60M-10 96Q-40 40 10-10T80-20';
  pen.rod(stems, MOSS, 10);
  for (const [x, y] of [
    [-84, 36],
    [-30, 10],
    [36, -50],
    [80, 36],
    [-48, -20],
    [-16, 56],
    [62, -34],
    [20, 30],
  ] as const) {
    pen.shape(`M${x} ${y}q-6-30 24-30q4 28-24 30Z`, LEAF, 0.8);
    pen.shape(circle(x - 6, y + 4, 6), VERMILION, 0.6);
  }
});

const PLOT_REACH = 50 * SOIL.plotTiles;
const CRACK = 'M-44-10l22 8l14-20l22 6l10-20M-22-2l6 26l-12 16M14-16l10 26l22-12';

/** A plot that has given all it has. */
export const spentSoilArt = centredArt(PLOT_REACH, (pen) => {
  for (const inset of [4, 18, 32, 46]) {
    const reach = PLOT_REACH - inset;
    pen.wash(box(-reach, -reach, 2 * reach, 2 * reach, 90 - inset), faded('#b8935a', 0.5));
  }
  for (let crack = 0; crack < 16; crack++) {
    const place = (cell: number, salt: number): number =>
      (cell - 2 + chanceAt(crack, salt, 5)) * (PLOT_REACH / 2.5);
    pen.at(place(crack % 4, 1), place(crack >> 2, 2), 1.1, () => {
      pen.context.rotate(7 * chanceAt(crack, 3, 5));
      pen.line(CRACK, faded(INK, 0.4), 0.8);
    });
  }
});

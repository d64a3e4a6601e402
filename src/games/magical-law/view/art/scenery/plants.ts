import type { Art } from '../art';
import { circle, type Pen } from '../pen';
import {
  BONE,
  darker,
  faded,
  GOLD,
  INK,
  LEAF,
  lighter,
  MOSS,
  SILVER,
  TIMBER,
  VELLUM,
  VERMILION,
  WHITE,
} from '../palette';

/** Something that stands on the ground, placed by its foot. */
export function standingArt(halfWidth: number, height: number, paint: (pen: Pen) => void): Art {
  return {
    bounds: [-halfWidth, -height, 2 * halfWidth, height + 18],
    paint(pen): void {
      pen.wash(circle(halfWidth * 0.1, 2, halfWidth * 0.7, 11), faded(INK, 0.16));
      paint(pen);
    },
  };
}

function roundTree(leaves: string, fruit: string | null): Art {
  return standingArt(66, 160, (pen) => {
    pen.solid('M-15 3Q-6-12-8-60H8Q6-12 15 3Z', TIMBER);
    const crown =
      'M-34-50Q-66-54-56-84Q-66-116-36-124Q-28-156 0-148Q28-156 36-124Q66-116 56-84Q66-54 34-50Q18-34 0-44Q-18-34-34-50Z';
    pen.solid(crown, leaves, () => {
      const tufts =
        'M-38-96q8 12 18 2M-12-120q8 12 18 2M10-92q8 12 18 2M-22-68q8 12 18 2M20-66q7 9 15 0';
      pen.line(tufts, lighter(leaves, 0.45), 0.9);
    });
    if (fruit) {
      for (const [x, y] of [
        [-26, -112],
        [24, -112],
        [-4, -88],
        [38, -82],
        [-38, -72],
        [8, -60],
      ] as const) {
        pen.shape(circle(x, y, 6), fruit, 0.6);
      }
    }
  });
}

function pine(needles: string): Art {
  return standingArt(54, 186, (pen) => {
    pen.shape('M-7 2v-34H7V2Z', darker(TIMBER));
    for (const [foot, reach] of [
      [-24, 48],
      [-66, 39],
      [-106, 28],
    ] as const) {
      const bough = reach / 1.5;
      pen.solid(
        `M0 ${foot - 74}Q-10 ${foot - 30} ${-reach} ${foot}${`q${bough / 2} 12 ${bough} 0`.repeat(3)}Q10 ${foot - 30} 0 ${foot - 74}Z`,
        needles,
      );
    }
  });
}

function bareTree(bark: string): Art {
  return standingArt(66, 160, (pen) => {
    const twigs =
      'M-2-62Q-34-66-40-100q-2-16-16-16M-34-84q10-10 6-30M2-84Q30-90 34-124q2-14 18-14M28-104q16 4 26-6M0-90q-8-30 2-58M4-44q26 0 36-22';
    pen.rod(twigs, bark, 5);
    pen.shape('M-17 3Q-2-20-8-60Q-8-80-3-96h7Q10-70 7-50Q6-16 19 3Z', bark);
  });
}

export const oak = roundTree(MOSS, null);
export const beech = roundTree('#6fa53f', null);
export const appleTree = roundTree('#7fa84a', VERMILION);
export const goldenTree = roundTree('#2f6e45', GOLD);
export const silverTree = roundTree('#b7cbe0', WHITE);
export const fir = pine('#2f6b47');
export const yew = pine('#3b3355');
export const deadTree = bareTree(BONE);
export const burntTree = bareTree('#3a2825');

export const cypress = standingArt(30, 160, (pen) => {
  pen.shape('M-5 2v-20H5V2Z', TIMBER);
  pen.solid('M0-154Q30-80 22-36Q18-14 0-14T-22-36Q-30-80 0-154Z', '#4f7f4a', () => {
    pen.line('M-8-50q4 8 10 0M-4-84q4 8 10 0M-5-112q3 6 7 0', lighter(LEAF), 0.8);
  });
});

export const toadstools = standingArt(40, 60, (pen) => {
  for (const [x, size] of [
    [-12, 1],
    [19, 0.65],
  ] as const) {
    pen.at(x, 0, size, () => {
      pen.shape('M-7 0l2-26H5L7 0Z', VELLUM, 0.8);
      pen.shape('M-24-24Q-20-52 0-52T24-24Q0-16-24-24Z', VERMILION, 0.8);
      pen.stroke('M-10-36h0M6-42h0M12-29h0', VELLUM, 7);
    });
  }
});

export const reeds = standingArt(34, 80, (pen) => {
  pen.line('M-6 0q-2-36-18-52M0 0v-60M6 0q4-30 20-44', darker(SILVER, 0.55));
  pen.rod('M0-54v-16M-20-47l-7-9M22-40l7-7', SILVER, 6);
});

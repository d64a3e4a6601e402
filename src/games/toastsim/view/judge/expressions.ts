import type { Grade } from '../../content/judge';

/** Every expression is the same face, with these few things moved. */
export interface Expression {
  description: string;
  /** For each brow: how far it is raised, and how far its inner end is tipped up, in degrees. */
  brows: readonly [left: [lift: number, tip: number], right: [lift: number, tip: number]];
  /** How much of the eye the lid covers, from 0 to 1. */
  lid: number;
  gaze: readonly [x: number, y: number];
  /** How far the ends of the moustache are lifted, in degrees. */
  moustache: number;
  mouth: string;
  headTilt: number;
  headDrop: number;
  flush: number;
  tear?: boolean;
}

// prettier-ignore
const EXPRESSIONS = {
  moved: {
    description: 'moved almost to tears', brows: [[10, 20], [10, 20]], lid: 0.08, gaze: [0, -2], moustache: 15,
    mouth: 'M182 246q18 6 36 0q-4 16-18 16t-18-16z', headTilt: -5, headDrop: -5, flush: 0.6, tear: true,
  },
  approving: {
    description: 'raising one eyebrow in approval', brows: [[0, 2], [13, -6]], lid: 0.36, gaze: [0, 1], moustache: 7,
    mouth: 'M184 252q18 7 35-4q-14 14-35 4z', headTilt: 3, headDrop: -2, flush: 0.34,
  },
  unmoved: {
    description: 'unmoved', brows: [[-2, 3], [-2, 3]], lid: 0.55, gaze: [0, 2], moustache: 0,
    mouth: 'M184 253q16-2 32 0q-16 4-32 0z', headTilt: 0, headDrop: 0, flush: 0.2,
  },
  pained: {
    description: 'pained', brows: [[-7, -15], [-3, -11]], lid: 0.52, gaze: [-4, 3], moustache: -6,
    mouth: 'M181 259q17-14 38-3q-20-4-38 3z', headTilt: -3, headDrop: 4, flush: 0.14,
  },
  bereft: {
    description: 'bereft, with his eyes shut', brows: [[5, 27], [5, 27]], lid: 1, gaze: [0, 4], moustache: -13,
    mouth: 'M183 264q2-16 17-16t17 16q-17-6-34 0z', headTilt: 7, headDrop: 11, flush: 0.05, tear: true,
  },
} satisfies Record<string, Expression>;

export const EXPRESSION_FOR: Record<Grade, Expression> = {
  S: EXPRESSIONS.moved,
  A: EXPRESSIONS.approving,
  B: EXPRESSIONS.unmoved,
  C: EXPRESSIONS.pained,
  D: EXPRESSIONS.pained,
  F: EXPRESSIONS.bereft,
};

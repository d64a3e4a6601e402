import type { LandId } from '../../../content/lands';
import { star, type Pen } from '../pen';
import { BONE, faded, FLAME, GOLD, INK, LAPIS, TIMBER, VERMILION, WHITE, WISP } from '../palette';

/** A large, faint figure on the ground. `chance` varies it, from 0 to 1. */
type Flourish = (pen: Pen, chance: number) => void;

const TENDRILS =
  'M-230 60C-150 70-130-70-50-80C20-86 30 10-30 14C-70 14-70-36-38-36M-120-20C-60 110 90 110 150 30C190-30 110-80 84-24C72 6 110 20 120-4M60 84C120 130 200 110 226 60';
const LEAVES = [
  [-190, 56, 2.6],
  [-140, 2, -1],
  [-84, -72, -0.6],
  [-6, -62, 0.9],
  [-40, 64, 3.4],
  [30, 84, 0.2],
  [152, -30, 0.9],
  [170, 106, 2.9],
  [226, 60, 0.5],
] as const;

/** The ivy that an illuminator trails through an empty margin. */
function ivy(stem: string, leaves: readonly string[]): Flourish {
  return (pen, chance) => {
    pen.context.rotate(40 * chance);
    pen.line(TENDRILS, stem, 1.1);
    LEAVES.forEach(([x, y, turn], index) => {
      pen.at(x, y, 1, () => {
        pen.context.rotate(turn);
        const leaf = 'M0-8Q-22-8-20-26Q-10-24-9-30Q-8-42 0-50Q8-42 9-30Q10-24 20-26Q22-8 0-8Z';
        pen.wash(leaf, leaves[index % leaves.length] ?? stem);
        pen.line(`${leaf}M0 0V-30`, stem, 0.6);
      });
    });
    pen.wash(star(-38, -36, 20, 6, 0.55), leaves[1] ?? stem);
    pen.wash(star(120, -4, 20, 6, 0.55), leaves[2] ?? stem);
  };
}

const blank: Flourish = () => {};
export const royalIvy = ivy(faded(TIMBER, 0.5), [
  faded(GOLD, 0.75),
  faded(VERMILION, 0.45),
  faded(LAPIS, 0.42),
]);

/** The Old Kingdom has its fields instead. */
export const FLOURISHES: Record<Exclude<LandId, 'kingdom'>, readonly Flourish[]> = {
  forest: [
    ivy(faded('#2c5420', 0.4), [faded('#2f6e45', 0.4), faded(GOLD, 0.6), faded(WHITE, 0.45)]),
    blank,
  ],
  barrows: [ivy(faded(BONE, 0.25), [faded(INK, 0.2), faded(WISP, 0.3), faded(BONE, 0.3)]), blank],
  ember: [
    ivy(faded(FLAME, 0.35), [faded(FLAME, 0.4), faded(INK, 0.25), faded(VERMILION, 0.6)]),
    blank,
  ],
  mirror: [
    ivy(faded(LAPIS, 0.2), [faded(WHITE, 0.8), faded(LAPIS, 0.2), faded(WHITE, 0.8)]),
    blank,
  ],
};

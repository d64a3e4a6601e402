import { cached, centredArt, type Art } from './art';
import { faded, GOLD, INK, lighter, PALE_GOLD, SILVER, STONE, VELLUM, VERMILION } from './palette';
import { box, circle, type Pen } from './pen';

/** A belt's arrows repeat twice a tile, and move through that half tile in this many pictures. */
export const BELT_FRAMES = 10;

const RAILS = [GOLD, lighter(VERMILION, 0.15), '#7fb4ff', SILVER];
const BED = '#47301d';
const HALF_WIDTH = 39;
const ARROW = 'M-9-17L7 0L-9 17';
/** The arrow goes on across the rails, so that a belt shows its direction even when it is full. */
const BARBS = 'M-34-42L-16-29M-34 42L-16 29';

// Every belt is painted leaving to the east. A bend comes in from the south.
const STRAIGHT = 'M-56 0H56';
const BEND = 'M0 56V50A50 50 0 0 1 50 0H56';

function railColour(tier: number): string {
  return RAILS[tier] ?? SILVER;
}

function paintTrack(pen: Pen, path: string, tier: number): void {
  pen.context.lineCap = 'butt';
  pen.stroke(path, INK, 2 * HALF_WIDTH + 7);
  pen.stroke(path, railColour(tier), 2 * HALF_WIDTH);
  pen.stroke(path, INK, 2 * HALF_WIDTH - 20);
  pen.stroke(path, BED, 2 * HALF_WIDTH - 24);
  pen.context.lineCap = 'round';
}

function paintArrow(pen: Pen, bent: boolean, progress: number, tier: number): void {
  const { context } = pen;
  context.save();
  if (bent) {
    context.translate(50, 50);
    context.rotate(((progress - 1) * Math.PI) / 2);
    context.translate(0, -50);
  } else {
    context.translate(100 * progress - 50, 0);
  }
  pen.stroke(ARROW, faded(railColour(tier), 0.62), 7.5);
  context.lineCap = 'butt';
  pen.stroke(BARBS, faded(INK, 0.6), 4);
  context.restore();
}

function beltFrames(tier: number, bent: boolean): Art[] {
  return Array.from({ length: BELT_FRAMES }, (_, frame) =>
    centredArt(50, (pen) => {
      paintTrack(pen, bent ? BEND : STRAIGHT, tier);
      for (let arrow = -1; arrow <= 3; arrow++) {
        paintArrow(pen, bent, (arrow + frame / BELT_FRAMES) / 2, tier);
      }
    }),
  );
}

export const straightBeltArt = cached((tier: number) => beltFrames(tier, false));
export const bentBeltArt = cached((tier: number) => beltFrames(tier, true));

/** A chevron as wide as the belt, which leaves the items on both sides of it in sight. */
export const signpostArt = centredArt(50, (pen) => pen.rod('M-15-37L15 0L-15 37', VELLUM, 11));

/** Where goods pass between two buildings that touch. It points east. */
export const handoverArt = centredArt(36, (pen) => {
  pen.shape('M-27-11H-2V-25L29 0L-2 25V11H-27Z', pen.gold(-28, 28), 1.2);
});

/** Marks the side of a splitter that is served first, or else the one that gets what is left. */
export const sideMarkArt = cached((isFirst: boolean) =>
  centredArt(30, (pen) => {
    pen.shape(circle(0, 0, 24), isFirst ? VERMILION : VELLUM, 1.1);
    if (isFirst) {
      pen.stroke('M-12-11L-2 0L-12 11M1-11L11 0L1 11', VELLUM, 6);
    } else {
      [-11, 0, 11].forEach((x) => pen.wash(circle(x, 0, 4), INK));
    }
  }),
);

/** One foot of a bridge, which rises to the east. */
export const bridgeRampArt = centredArt(56, (pen) => {
  pen.shape('M8-40L52-22V22L8 40Z', STONE, 0.9);
  pen.line('M22-33v66M37-27v54', faded(INK, 0.3), 0.6);
  pen.rod('M8-40L52-22M8 40L52 22', GOLD, 5);
  pen.shape(circle(8, -40, 8), VERMILION, 0.8);
  pen.shape(circle(8, 40, 8), VERMILION, 0.8);
});

/** One tile of the planks between a bridge's two ends. It is narrow, to show what runs beneath. */
export const bridgeSpanArt = centredArt(50, (pen) => {
  pen.wash(box(-52, -8, 104, 44), faded(INK, 0.22));
  pen.shape(box(-56, -22, 112, 44), STONE, 0.8);
  pen.line('M-25-22v44M0-22v44M25-22v44M50-22v44M-50-22v44', faded(INK, 0.3), 0.6);
  pen.rod('M-56-22H56M-56 22H56', GOLD, 5);
});

/** The housing of anything that shares out, joins or sorts goods. It faces east. */
export const junctionArt = cached(([colour, marks]: readonly [string, string]) =>
  centredArt(50, (pen) => {
    pen.shape('M-30-46h60l16 16v60l-16 16h-60l-16-16v-60Z', pen.gold(-46, 46));
    pen.shape(circle(0, 0, 37), colour, 0.8);
    pen.stroke(marks, PALE_GOLD, 7);
  }),
);

import { TAU } from '../../../../core/maths';
import type { LandId } from '../../content/lands';
import { cached, centredArt, type Art } from './art';
import { chanceAt } from './ground/scatter';
import { LAND_LOOKS } from './lands';
import { box, circle, star, type Pen } from './pen';
import {
  BONE,
  COPPER,
  darker,
  faded,
  GOLD,
  INK,
  LAPIS,
  lighter,
  NIGHT,
  PALE_GOLD,
  STONE,
  TIMBER,
  VELLUM,
  VERMILION,
  WHITE,
  WISP,
} from './palette';

/** The side of the square that the ring is painted for. */
export const RING_TILES = 9;
const RING_OUTER = 410;
const RING_INNER = 290;
const RING_MIDDLE = (RING_OUTER + RING_INNER) / 2;

/** Where each segment stands, as an hour on a clock, in the order in which they rise. */
export const SEGMENT_HOURS = [6, 5, 7, 4, 8, 3, 9, 2, 10, 1, 11, 0];
const SEGMENT_LANDS: LandId[] = ['forest', 'barrows', 'ember', 'mirror'];
const SEGMENT_COLOURS = ['#4f9440', '#7558a8', '#d8532a', '#8fb4dc'];

/** The segment at twelve o'clock, around its own middle. */
function wedge(inset: number): Path2D {
  const half = TAU / 24 - inset / RING_MIDDLE;
  const path = new Path2D();
  path.arc(0, RING_MIDDLE, RING_OUTER - inset, -TAU / 4 - half, -TAU / 4 + half);
  path.arc(0, RING_MIDDLE, RING_INNER + inset, -TAU / 4 + half, -TAU / 4 - half, true);
  path.closePath();
  return path;
}

function paintSegment(pen: Pen, index: number): void {
  const tier = Math.floor(index / 3);
  const angle = ((SEGMENT_HOURS[index] ?? 0) * TAU) / 12;
  pen.context.save();
  pen.context.rotate(angle);
  pen.shape('M-30-56L0-112L30-56Z', pen.gold(-110, 0), 1.2);
  pen.shape(wedge(0), pen.gold(-100, 100), 1.5);
  pen.solid(wedge(14), SEGMENT_COLOURS[tier] ?? STONE);
  pen.stroke('M-62 4h0M62 4h0', VELLUM, 12);
  pen.context.restore();
  pen.icon(LAND_LOOKS[SEGMENT_LANDS[tier] ?? 'kingdom'].emblem, 0, 0, 68, PALE_GOLD, 1.2);
}

/** In tiles, from the middle of the ring. */
export function segmentOffset(index: number): { x: number; y: number } {
  const angle = ((SEGMENT_HOURS[index] ?? 0) * TAU) / 12;
  return { x: (RING_MIDDLE * Math.sin(angle)) / 100, y: (-RING_MIDDLE * Math.cos(angle)) / 100 };
}

export const segmentArt = cached((index: number) =>
  centredArt(126, (pen) => paintSegment(pen, index)),
);

export const wholeRingArt = centredArt(RING_OUTER + 60, (pen) => {
  SEGMENT_HOURS.forEach((_, index) => {
    const { x, y } = segmentOffset(index);
    pen.at(100 * x, 100 * y, 1, () => paintSegment(pen, index));
  });
});

/** The gate before it is built: a scribe's underdrawing, waiting for its paint. */
export const gateDrawingArt = centredArt(450, (pen) => {
  pen.shape(box(-446, -446, 892, 892, 30), LAPIS, 1.5);
  pen.line(box(-428, -428, 856, 856, 20), GOLD, 2);
  pen.around(4, () => pen.shape(star(-362, -362, 52, 8, 0.45), GOLD));
  pen.shape(circle(0, 0, RING_OUTER + 4), VELLUM, 1.2);
  pen.around(12, () => {
    pen.at(0, -RING_MIDDLE, 1, () => pen.line(wedge(6), faded(TIMBER, 0.7), 0.9));
    pen.line(`M0 ${-RING_INNER}L${RING_INNER * 0.866} ${RING_INNER / 2}`, faded(TIMBER, 0.35), 0.7);
  });
  pen.line(circle(0, 0, RING_INNER / 2), faded(TIMBER, 0.5), 0.7);
});

export const vortexArt = centredArt(RING_INNER + 8, (pen) => {
  const rim = circle(0, 0, RING_INNER + 6);
  pen.wash(rim, NIGHT);
  pen.within(rim, () => {
    pen.glow(0, 0, RING_INNER, '#4a6cf0', 0.9);
    pen.around(6, (arm) => {
      pen.wash(
        'M0 0C70-30 170 20 150 270C230 40 90-70 0 0Z',
        faded(arm % 2 ? '#c58bff' : WISP, 0.55),
      );
      pen.stroke('M0 0C80-50 200 30 150 270', faded(PALE_GOLD, 0.8), 3);
      for (const [x, y, radius] of [
        [205, 20, 17],
        [95, 95, 11],
        [255, 70, 9],
        [60, 20, 7],
      ] as const) {
        pen.wash(star(x, y, radius, 4), PALE_GOLD);
      }
    });
    pen.glow(0, 0, 110, WHITE);
  });
});

/** Straight and wavy rays, as around a saint. It is white, to be tinted. */
export const gloryArt = centredArt(300, (pen) => {
  const light = pen.context.createRadialGradient(0, 0, 60, 0, 0, 300);
  light.addColorStop(0, WHITE);
  light.addColorStop(1, faded(WHITE, 0));
  pen.around(18, () => pen.wash('M0 0L-22-298H22Z', light));
});

/** The starry dark that lies on the ground around an open ring. */
export const spiltNightArt = centredArt(300, (pen) => {
  const dark = pen.context.createRadialGradient(0, 0, 130, 0, 0, 300);
  dark.addColorStop(0, faded('#141f78', 0.96));
  dark.addColorStop(0.5, faded('#33309a', 0.66));
  dark.addColorStop(1, faded('#6a4fb8', 0));
  pen.wash(circle(0, 0, 300), dark);
  pen.around(47, (index) =>
    pen.wash(star(0, 120 + 130 * chanceAt(index, 0, 6), 2 + 3 * chanceAt(index, 1, 6)), PALE_GOLD),
  );
});

function paintWalker(pen: Pen, stride: number): void {
  pen.wash(circle(0, 0, 56, 14), faded(INK, 0.25));
  for (const side of [-1, 1]) {
    const lift = Math.max(0, side * stride) * 22;
    pen.rod(`M${side * 20} -84L${side * 25} ${-46 - lift}L${side * 22} ${-10 - lift}`, TIMBER, 17);
    pen.shape(box(side * 22 - 17, -16 - lift, 34, 17, 6), COPPER);
    pen.rod(
      `M${side * 44} -150L${side * 62} ${-112 + lift}L${side * 58} ${-82 + lift * 1.4}`,
      TIMBER,
      14,
    );
    pen.shape(circle(side * 58, -76 + lift * 1.4, 12), BONE);
  }
  pen.solid('M-30-76L-46-162H46L30-76Q0-62-30-76Z', GOLD);
  pen.shape(circle(0, -124, 19), darker(VERMILION));
  pen.glow(0, -124, 30, WISP);
  for (const side of [-1, 1]) {
    pen.solid(circle(side * 46, -156, 19, 15), lighter(LAPIS, 0.15));
  }
  pen.solid('M-21-164v-32q21-26 42 0v32Z', '#e6eef6');
  pen.rod('M-11-186H11', WISP, 4);
  pen.shape('M0-208q-2-24 22-26q0 22-22 26Z', '#86bd4e');
}

export const WALKER_FRAMES = 8;

export const walkerArt = cached((frame: number): Art => ({
  bounds: [-82, -242, 164, 260],
  paint: (pen) => paintWalker(pen, Math.sin((frame * TAU) / WALKER_FRAMES)),
}));

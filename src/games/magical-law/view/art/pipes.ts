import { cached, centredArt, type Art } from './art';
import { box, circle, type Pen } from './pen';
import { BASALT, COPPER, EMBER, faded, FLAME, GOLD, INK, WHITE } from './palette';

const ARMS = ['H56', 'V56', 'H-56', 'V-56'];
const EAST_AND_WEST = 0b0101;
const NORTH_AND_SOUTH = 0b1010;

/** `joins` has one bit for each direction in which the pipe goes on. */
function pipePath(joins: number): string {
  return `M0 0h0${ARMS.map((arm, direction) => (joins & (1 << direction) ? `M0 0${arm}` : '')).join('')}`;
}

function isStraight(joins: number): boolean {
  return joins === EAST_AND_WEST || joins === NORTH_AND_SOUTH;
}

export const pipeArt = cached((joins: number) =>
  centredArt(50, (pen) => {
    const path = pipePath(joins);
    pen.stroke(path, INK, 44);
    pen.stroke(path, COPPER, 34);
    pen.stroke(path, BASALT, 21);
    if (!isStraight(joins)) {
      pen.shape(circle(0, 0, 28), pen.gold(-28, 28));
      pen.shape(circle(0, 0, 17), BASALT, 0.5);
    }
  }),
);

/** What flows in a pipe. It is white, to be tinted. */
export const pipeFlowArt = cached((joins: number) =>
  centredArt(50, (pen) => {
    const path = pipePath(joins);
    pen.stroke(path, WHITE, 25);
    if (!isStraight(joins)) {
      pen.wash(circle(0, 0, 16), WHITE);
    }
  }),
);

/** The gleam and the collar that lie over the flow. */
export const pipeGleamArt = cached((joins: number) =>
  centredArt(50, (pen) => {
    pen.stroke(pipePath(joins), faded(WHITE, 0.6), 6);
    if (isStraight(joins)) {
      const collar = joins === EAST_AND_WEST ? box(-5, -24, 10, 48, 3) : box(-24, -5, 48, 10, 3);
      pen.shape(collar, GOLD, 0.7);
    }
  }),
);

/** A brick channel, square where a pipe is round. */
export const ductArt = cached((joins: number) =>
  centredArt(50, (pen) => {
    const path = `M-1 0h2${pipePath(joins)}`;
    pen.context.lineCap = 'square';
    pen.stroke(path, INK, 58);
    pen.stroke(path, '#d8c2a4', 50);
    pen.stroke(path, INK, 30);
    pen.stroke(path, BASALT, 24);
  }),
);

/** What runs in a duct, with its glow. It is white, to be tinted. */
export const ductFlowArt = cached((joins: number) =>
  centredArt(50, (pen) => {
    const path = `M-1 0h2${pipePath(joins)}`;
    pen.context.lineCap = 'square';
    pen.stroke(path, faded(WHITE, 0.3), 44);
    pen.stroke(path, WHITE, 24);
  }),
);

export const brazierArt = centredArt(50, (pen) => {
  pen.shape('M-20 2q-14-22 6-34q0 12 8 12q-2-16 10-26q2 16 14 24q10 14 0 24Z', EMBER, 0.8);
  pen.wash('M-9 2q-4-14 10-24q2 10 8 14q4 6 0 10Z', FLAME);
  pen.solid('M-36 0H36Q32 34 0 34T-36 0Z', COPPER);
});

function archPath(span: number): string {
  return `M${-50 * span - 50} 0H${-50 * span}C${-50 * span} -56 ${50 * span} -56 ${50 * span} 0`;
}

function archedArt(paint: (pen: Pen, path: string, reach: number) => void): (span: number) => Art {
  return cached((span) => ({
    bounds: [-50 * span - 50, -70, 100 * span + 100, 100],
    paint: (pen) => paint(pen, archPath(span), 50 * span),
  }));
}

/** A glass arch, placed by its middle. It leaves its own tile at the west end. */
export const archArt = archedArt((pen, path, reach) => {
  pen.stroke(`M${-reach} 8H${reach}`, faded(INK, 0.16), 20);
  pen.rod(path, '#cfe6ee', 22);
  for (const side of [-1, 1]) {
    pen.shape(circle(side * reach, 0, 21), GOLD);
  }
});

export const archFlowArt = archedArt((pen, path) => pen.stroke(path, WHITE, 14));

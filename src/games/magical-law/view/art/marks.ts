import { cached, centredArt, type Art } from './art';
import type { IconName } from './icons';
import { faded, GOLD, INK, PALE_GOLD, TIMBER, VELLUM, VERMILION, WHITE } from './palette';
import { box, circle, star } from './pen';

// Most marks are white, so that one picture can be tinted for every use.

export const blockArt: Art = {
  bounds: [0, 0, 100, 100],
  paint: (pen) => pen.wash(box(-50, -50, 200, 200), WHITE),
};

export const glowArt = centredArt(100, (pen) => pen.glow(0, 0, 100, WHITE));

export const sparkArt = centredArt(30, (pen) => pen.wash(star(0, 0, 29, 4, 0.28), WHITE));

export const beadArt = centredArt(14, (pen) => pen.shape(circle(0, 0, 10), WHITE, 0.8));

export const ringArt = centredArt(200, (pen) => pen.stroke(circle(0, 0, 192), WHITE, 6));

export const puffArt = centredArt(36, (pen) => {
  pen.wash(
    'M-16 20Q-36 16-28-2Q-30-22-10-20Q2-38 16-20Q36-18 29 2Q34 22 12 21Q-2 31-16 20Z',
    WHITE,
  );
  pen.line('M-14 6q-4-16 12-16q13 2 9 13q-4 7-10 2', faded(INK, 0.3), 0.8);
});

export const wispArt = centredArt(40, (pen) => {
  pen.glow(0, 6, 34, WHITE, 0.6);
  pen.wash('M0 22q-17-4-12-21q4-9 14-30q-2 16 8 27q7 20-10 24Z', WHITE);
});

export const arrowArt = centredArt(30, (pen) => pen.shape('M-18-22L24 0L-18 22l9-22Z', WHITE));

/** The top left corner of a selection. */
export const cornerArt = centredArt(44, (pen) => pen.rod('M0 32V8q0-8 8-8h24', WHITE, 8));

/** The pointing hand of a manuscript's margin, placed by its fingertip. */
export const pointingHandArt: Art = {
  bounds: [-44, -26, 120, 160],
  paint(pen): void {
    pen.wash(circle(0, 0, 24), faded(WHITE, 0.55));
    pen.shape(
      'M-9 58V6q0-10 9-10t9 10V38q14-8 19 3q14-6 18 5q15-3 16 10V76q0 14-10 26H2L-32 62q-6-14 8-13Z',
      VELLUM,
      1.3,
    );
    pen.line('M9 38v16M28 41v15M46 46v13', INK, 0.8);
    pen.shape(box(-5, 100, 64, 26, 4), VERMILION, 1.3);
    pen.stroke('M0 108H54', GOLD, 5);
  },
};

export const socketArt = centredArt(50, (pen) => {
  pen.wash(circle(0, 0, 42), faded(WHITE, 0.3));
  pen.context.setLineDash([12, 12]);
  pen.stroke(circle(0, 0, 42), WHITE, 6);
});

export const wheelArt = centredArt(50, (pen) => {
  pen.around(8, () => {
    pen.shape(box(-7, -46, 14, 14, 2), TIMBER, 0.9);
    pen.rod('M0 0V-34', TIMBER, 4);
  });
  pen.rod(circle(0, 0, 33), GOLD, 7);
  pen.shape(circle(0, 0, 9), GOLD);
});

/** A gilt frame for the picture of what a building makes. */
export const roundelArt = centredArt(42, (pen) => {
  pen.shape(circle(0, 0, 39), pen.gold(-40, 40));
  pen.shape(circle(0, 0, 32), VELLUM, 0.5);
});

const badgesOf = cached((colour: string) =>
  cached((icon: IconName) =>
    centredArt(42, (pen) => {
      pen.shape('M-31-33q31-9 62 0V2Q29 26 0 38Q-29 26-31 2Z', colour, 1.2);
      pen.line('M-25-28q25-7 50 0V2Q23 22 0 31Q-23 22-25 2Z', PALE_GOLD, 0.6);
      pen.icon(icon, 0, -3, 42, WHITE, 0);
    }),
  ),
);

/** A small shield that tells a building's trouble by its sign as well as by its colour. */
export function badgeArt(icon: IconName, colour: string): Art {
  return badgesOf(colour)(icon);
}

export const DIAL_STEPS = 12;

/** A ring that fills clockwise, for how far an item has gone toward its next change. */
export const dialArt = cached((step: number) =>
  centredArt(34, (pen) => {
    const arc = new Path2D();
    arc.arc(0, 0, 27, -Math.PI / 2, 2 * Math.PI * (step / DIAL_STEPS - 0.25));
    pen.stroke(arc, WHITE, 9);
  }),
);

/** A figure on a dark plate, for the overlays. */
export const readingArt = cached((words: string): Art => ({
  bounds: [-70, -32, 140, 64],
  paint(pen): void {
    const reach = 14 + 13 * words.length;
    pen.wash(box(-reach, -29, 2 * reach, 58, 16), INK);
    Object.assign(pen.context, {
      font: 'bold 44px system-ui, sans-serif',
      textAlign: 'center',
      fillStyle: WHITE,
    });
    pen.context.fillText(words, 0, 16, 2 * reach - 12);
  },
}));

/** A name on a ribbon, for the map view. */
export const ribbonArt = cached((words: string): Art => ({
  bounds: [-3000, -620, 6000, 1240],
  paint(pen): void {
    const reach = 500 + 160 * words.length;
    for (const side of [-1, 1]) {
      pen.shape(
        `M${side * (reach - 300)} -200h${side * 800}l${-side * 260} 360l${side * 260} 360h${-side * 800}Z`,
        GOLD,
        9,
      );
    }
    pen.shape(`M${-reach} -400Q0 -660 ${reach} -400V340Q0 80 ${-reach} 340Z`, VELLUM, 9);
    Object.assign(pen.context, {
      font: '520px "Uncial Antiqua"',
      textAlign: 'center',
      fillStyle: INK,
    });
    pen.context.fillText(words, 0, 50, 2 * reach - 300);
  },
}));

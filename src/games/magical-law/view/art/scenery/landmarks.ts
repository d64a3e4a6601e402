import { centredArt, type Art } from '../art';
import { archway, box, circle, star } from '../pen';
import {
  BASALT,
  BONE,
  darker,
  EMBER,
  faded,
  FLAME,
  GOLD,
  INK,
  LAPIS,
  lighter,
  SLATE,
  STONE,
  TIMBER,
  VELLUM,
  VERDIGRIS,
  VERMILION,
  VIOLET,
  WHITE,
  WISP,
} from '../palette';
import { standingArt } from './plants';

function mountain(rock: string, summit: string): Art {
  return standingArt(150, 210, (pen) => {
    pen.solid('M20 0L78-116L144 0Z', darker(rock, 0.1));
    const peak = 'M-144 2Q-90-50-68-112l18 14L-14-200Q26-96 104 4Q-20 16-144 2Z';
    pen.wash(peak, rock);
    pen.within(peak, () => {
      pen.wash('M-14-200l8 80l-18 40L4 20H120Z', darker(rock, 0.3));
      pen.wash('M-60-136l22 8l12-16l16 22l12-20l30 8L-14-210Z', summit);
      pen.line(
        'M8-100l14 16M4-76l28 28M6-48l34 34M12-20l22 22M-68-112l6 50l-16 30',
        faded(INK, 0.45),
        0.8,
      );
    });
    pen.line(peak);
  });
}

function crystals(colour: string): Art {
  return standingArt(56, 130, (pen) => {
    for (const outline of [
      'M-14 0L-48-52l2-24l22 12L4 0Z',
      'M8 0l18-62l20-12l4 22L24 0Z',
      'M-14 3l-6-92L0-124l20 35L12 3Z',
    ]) {
      pen.solid(outline, colour);
    }
    pen.line('M0-124V2', faded(WHITE, 0.8), 0.7);
  });
}

export const greyMountain = mountain('#b8a988', VELLUM);
export const boneMountain = mountain('#77688f', BONE);
export const iceCrystals = crystals('#d6ecfa');
export const obsidianSpires = crystals('#54403f');

export const volcano = standingArt(150, 230, (pen) => {
  pen.glow(0, -150, 78, FLAME, 0.7);
  pen.solid('M-144 2Q-56-56-32-146H32Q56-56 144 2Q0 18-144 2Z', lighter(BASALT, 0.08));
  pen.shape(
    'M-32-146H32q6 28 20 50q-4 14-16 0q-10-20-16-8q4 48-6 56q-12-2-12-52q-8-14-18 4q-8 40-22 36q-2-20 6-78Z',
    EMBER,
    0.7,
  );
  pen.shape(circle(0, -146, 32, 9), FLAME);
});

export const hill = standingArt(110, 80, (pen) => {
  pen.wash('M-104 4Q-60-76-16-62Q14-54 30-26Q62-56 104 4Z', '#c9c27c');
  pen.line('M-104 4Q-60-76-16-62Q20-52 44 0M30-26Q62-56 104 4', faded(INK, 0.75));
  pen.line('M-8-48l10 18M4-30l10 22M-14-26l8 20M68-22l8 16', faded(INK, 0.35), 0.8);
});

export const cottage = standingArt(56, 100, (pen) => {
  pen.solid(box(-36, -44, 72, 46), VELLUM);
  pen.solid('M-48-40l16-46h64l16 46Z', '#d4a94e', () => {
    pen.line('M-28-78l-8 32M-10-78l-3 32M10-78l3 32M28-78l8 32', faded(INK, 0.3), 0.7);
  });
  pen.shape(archway(-10, 2, 18, 28), TIMBER, 0.8);
  pen.shape(box(11, -28, 13, 13), LAPIS, 0.7);
});

export const sheep = standingArt(36, 50, (pen) => {
  pen.line('M-12 0v-12M12 0v-12', INK, 1.2);
  pen.shape('M-18-12q-14-8-4-20q4-12 16-8q12-6 20 2q14 6 6 20q-4 10-16 7q-12 5-22-1Z', WHITE, 0.8);
  pen.wash(circle(25, -28, 8, 10), INK);
});

export const boulders = standingArt(50, 60, (pen) => {
  pen.solid('M-42 2l6-34l26-20l26 20l6 34Z', STONE);
  pen.solid('M8 6l6-22l18-6l13 14v14Z', darker(STONE, 0.1));
});

export const barrow = standingArt(110, 110, (pen) => {
  pen.solid('M-104 2Q-80-96 0-96T104 2Q0 16-104 2Z', lighter(VIOLET, 0.2));
  pen.shape(box(-18, -44, 36, 50), INK);
  pen.glow(0, -14, 26, WISP, 0.8);
  for (const stone of [
    box(-32, -44, 15, 52, 3),
    box(17, -44, 15, 52, 3),
    box(-40, -58, 80, 16, 4),
  ]) {
    pen.solid(stone, BONE);
  }
});

export const graves = standingArt(56, 84, (pen) => {
  pen.solid(archway(-20, 2, 40, 56), lighter(SLATE, 0.45));
  pen.line('M-30-30h18M-28-20h14', faded(INK, 0.5), 0.8);
  pen.solid('M22 4l4-44l-14-1l1-12l14 1l1-18l12 1l-2 18l13 1l-1 12l-13-1L34 4Z', BONE);
});

export const ribs = standingArt(90, 100, (pen) => {
  pen.rod(
    'M-70 0q-14-44 14-62M-36 2q-18-58 14-88M0 2q-14-54 16-80M34 2q-10-40 14-58M64 0q-4-24 12-34',
    BONE,
    8,
  );
});

export const galleon = centredArt(230, (pen) => {
  pen.rod('M-10 70V-200M-100 50V-100M84 60V-120M130 50l80-44', TIMBER, 7);
  for (const [x, y, size] of [
    [-100, -84, 0.6],
    [84, -104, 0.75],
    [-10, -164, 1.1],
  ] as const) {
    pen.at(x, y, size, () => {
      pen.solid('M-62 0H62q30 84 0 166q-62-26-124 0q26-84 0-166Z', VELLUM);
      pen.wash(star(12, 76, 44, 4, 0.35), VERMILION);
    });
  }
  pen.shape('M-10-200q30-16 80 6q-50 4-80 16Z', LAPIS);
  pen.solid('M-170 14h70l10 40H96l12-22h58Q146 126 84 140H-96Q-160 110-170 14Z', TIMBER, () => {
    pen.stroke('M-170 74H170', GOLD, 12);
    pen.line('M-170 100H170M-170 120H170', faded(INK, 0.4));
  });
  pen.rod(`M-190 140${'q24 20 48 0'.repeat(8)}`, WHITE, 5);
});

export const serpent: Art = {
  bounds: [-400, -260, 800, 310],
  paint(pen): void {
    const coils =
      'M-300 0q-50-30-60-90M-230 0c0-130 130-130 130 0M-20 0c0-160 150-160 150 0M210 0q50-60 14-120q-14-70 60-70';
    pen.context.lineCap = 'butt';
    pen.context.setLineDash([16, 14]);
    pen.stroke(coils, VERMILION, 74);
    pen.context.setLineDash([]);
    pen.rod(coils, VERDIGRIS, 46);
    pen.context.lineCap = 'round';
    pen.context.setLineDash([1, 22]);
    pen.stroke(coils, GOLD, 11);
    pen.context.setLineDash([]);
    pen.solid('M-360-84l-32-56l36 18l30-30Z', VERMILION);
    pen.solid('M262-214l-14-36l44 24q50-2 96 30q-30 14-62 12l46 26q-70 14-106-10Z', VERDIGRIS);
    pen.shape(circle(306, -204, 8), GOLD);
    pen.rod(`M-340 0${'q26 22 52 0'.repeat(12)}`, WHITE, 5);
  },
};

export const compassRose = centredArt(520, (pen) => {
  pen.shape(circle(0, 0, 380), VELLUM, 2);
  pen.stroke(circle(0, 0, 340), pen.gold(-340, 340), 44);
  pen.around(32, () => pen.line('M0-318V-362', INK, 1.5));
  pen.line(circle(0, 0, 318), INK, 1.5);
  for (const [reach, turn, colour] of [
    [330, 1, VERMILION],
    [500, 0, LAPIS],
  ] as const) {
    pen.context.save();
    pen.context.rotate((turn * Math.PI) / 4);
    pen.around(4, () => {
      pen.shape(`M0 0L-70-70L0 ${-reach}Z`, GOLD, 2);
      pen.shape(`M0 0L70-70L0 ${-reach}Z`, colour, 2);
    });
    pen.context.restore();
  }
  pen.shape(circle(0, 0, 46), pen.gold(-46, 46), 2);
});

import { darker, INK, lighter, neon, WHITE } from '../clay/paint';
import type { Pair, Triple } from '../clay/primitives';
import type { Sculptor } from '../clay/sculptor';
import { spread } from '../town/facades';
import { BUTTER, CORAL, CREAM, GOLD, NAVY, PINK, RED, SKY, STEEL, TEAL } from '../town/palette';

type Sculpt = (clay: Sculptor, color: string) => void;

/**
 * What an effect does to whoever has it, in the effect's colour. `body` is sculpted about the hips,
 * `head` and `orbit` about the middle of the head, and hats stand on one another.
 */
export interface Symptom {
  body?: Sculpt;
  head?: Sculpt;
  orbit?: Sculpt;
  hat?: [height: number, sculpt: Sculpt];
}

// prettier-ignore
const BOLT: Pair[] = [[0.2, 0.8], [-0.24, 0.3], [-0.02, 0.3], [-0.14, 0], [0.28, 0.48], [0.06, 0.48]];
// prettier-ignore
const ARROWHEAD: Pair[] = [[-0.16, 0], [0.14, -0.2], [0.14, 0.2]];

function star(clay: Sculptor, color: string, radius: number, at: Triple, points = 5): void {
  const outline = Array.from({ length: 2 * points }, (_, corner): Pair => {
    const reach = corner % 2 === 0 ? radius : radius * 0.45;
    const angle = (corner * Math.PI) / points;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
  clay.prism(neon(color), outline, 0.06, at);
}

/** Two stars, crossed, so that one in orbit is never seen edge on. */
function twinkle(clay: Sculptor, color: string, radius: number, at: Triple, points?: number): void {
  [0, Math.PI / 2].forEach((turn) =>
    clay.within({ at, turn }, () => star(clay, color, radius, [0, 0, 0], points)),
  );
}

/** Once to the left and once to the right, as `side` is -1 or 1. */
function paired(sculpt: (side: number) => void): void {
  [-1, 1].forEach(sculpt);
}

function circling(clay: Sculptor, count: number, sculpt: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    clay.within({ turn: (index * 2 * Math.PI) / count }, () => sculpt(index));
  }
}

function level(clay: Sculptor, y: number, sculpt: () => void): void {
  clay.within({ at: [0, y, 0], tilt: Math.PI / 2 }, sculpt);
}

function cape(clay: Sculptor, color: string): void {
  clay.within({ at: [0, 0.15, -0.45], tilt: 0.35 }, () =>
    clay.ball(color, [0.5, 0.55, 0.1], [0, 0, 0]),
  );
}

// prettier-ignore
export const SYMPTOMS: Record<string, Symptom> = {
  giggly: { head(clay) {
    clay.ball('#a8324f', [0.17, 0.12, 0.08], [0, -0.22, 0.34]);
    paired((side) => [0, 1].forEach((drop) => clay.ball(neon(SKY), 0.095, [side * (0.46 + drop * 0.22), 0.08 - drop * 0.13, 0.3], 6)));
  } },
  bouncy: { hat: [0.5, (clay, color) => {
    spread(3, 0.12).forEach((y) => level(clay, y + 0.16, () => clay.hoop(STEEL, [0.13, 0.025], [0, 0, 0])));
    clay.ball(color, 0.15, [0, 0.44, 0]);
  }] },
  squeaky: { hat: [0.52, (clay, color) => {
    clay.ball(color, [0.24, 0.18, 0.3], [0, 0.14, 0]);
    clay.ball(color, 0.16, [0, 0.4, 0.14]);
    clay.ball('#ff9f40', [0.1, 0.04, 0.11], [0, 0.37, 0.3], 6);
    paired((side) => clay.ball(INK, 0.03, [side * 0.08, 0.45, 0.27], 5));
  }] },
  fuzzy: {
    head: (clay, color) => paired((side) => clay.ball(color, [0.2, 0.2, 0.09], [side * 0.42, 0.4, 0.06])),
    body: (clay, color) => circling(clay, 7, () => clay.ball(lighter(color), 0.19, [0, 0.45, 0.32], 6)),
  },
  polite: { body(clay) {
    paired((side) => clay.within({ at: [side * 0.17, 0.45, 0.4], scale: [side, side, 1] }, () => clay.prism(TEAL, ARROWHEAD, 0.08)));
    clay.ball(WHITE, 0.07, [0, 0.45, 0.45], 6);
  } },
  bubbly: { orbit: (clay, color) => circling(clay, 5, (index) => clay.ball(neon(lighter(color)), 0.1 + (index % 3) * 0.045, [0, index * 0.2 - 0.1, 0.8])) },
  soggy: { hat: [0.75, (clay, color) => {
    spread(3, 0.28).forEach((x) => {
      clay.ball(lighter(color), 0.26 - Math.abs(x) * 0.25, [x, 0.55, 0]);
      clay.ball(neon(SKY), [0.04, 0.085, 0.04], [x * 1.2, 0.2 - Math.abs(x) * 0.4, 0.15], 5);
    });
  }] },
  smug: {
    head: (clay, color) => paired((side) => clay.ball(color, [0.115, 0.07, 0.08], [side * 0.16, 0.11, 0.38])),
    body: (clay) => star(clay, GOLD, 0.2, [0.17, 0.28, 0.42], 9),
  },
  hiccupy: { orbit: (clay, color) => circling(clay, 3, () => twinkle(clay, color, 0.2, [0, -0.1, 0.85], 8)) },
  dizzy: { orbit: (clay) => circling(clay, 4, () => twinkle(clay, GOLD, 0.17, [0, 0.45, 0.62])) },
  toasty: { hat: [0.42, (clay, color) => {
    clay.ball(color, [0.36, 0.17, 0.26], [0, 0.12, -0.04]);
    clay.ball(color, 0.17, [0.14, 0.26, 0.2]);
    clay.hoop(darker(color), [0.16, 0.05], [-0.42, 0.18, 0], 0.6);
    paired((side) => {
      clay.tube(color, [0.07, 0, 0.16], [0.14 + side * 0.1, 0.36, 0.2], 4);
      clay.slab(INK, [0.06, 0.02, 0.02], [0.14 + side * 0.07, 0.27, 0.355]);
    });
  }] },
  beige: { hat: [0.6, (clay, color) => {
    clay.box(color, [0.6, 0.06, 0.6]);
    clay.tube(color, [0.24, 0.05, 0.6]);
    clay.tube(WHITE, [0.175, 0.135, 0.13], [0, 0.24, 0]);
  }] },
  sparkly: { orbit: (clay, color) => circling(clay, 5, (index) => twinkle(clay, index % 2 === 0 ? color : WHITE, 0.2, [0, (index % 3) * 0.5 - 0.6, 0.78], 4)) },
  floaty: { body: (clay) => paired((side) => [0.7, 0.3, -0.1].forEach((roll) =>
    clay.within({ at: [side * 0.2, 0.4, -0.3], roll: side * roll }, () => clay.ball(WHITE, [0.36 + roll * 0.15, 0.12, 0.05], [side * 0.42, 0, 0])))) },
  operatic: { head(clay) {
    clay.ball('#a8324f', [0.1, 0.14, 0.08], [0, -0.23, 0.34]);
    paired((side) => {
      clay.within({ at: [side * 0.36, 0.25, 0], roll: side * -1.15 }, () => clay.tube(CREAM, [0.14, 0.11, 0.34]));
      clay.within({ at: [side * 0.63, 0.33, 0], roll: side * -0.2 }, () => clay.tube(CREAM, [0.12, 0, 0.45]));
    });
  } },
  glowing: { hat: [0.6, (clay, color) => {
    clay.tube(STEEL, [0.11, 0.12, 0.2]);
    clay.ball(neon(lighter(color)), 0.24, [0, 0.38, 0], 10);
  }] },
  lanky: { hat: [0.6, (clay, color) => {
    clay.tube(WHITE, [0.02, 0.02, 0.7], [0, 0, 0], 5);
    clay.within({ at: [0.16, 0.52, 0], roll: Math.PI }, () => clay.prism(color, ARROWHEAD, 0.03));
  }] },
  pocket: { body(clay, color) {
    clay.box(WHITE, [0.42, 0.5, 0.05], [0, -0.05, 0.42]);
    clay.panel(color, [0.3, 0.38], [0, 0.2, 0.45]);
  } },
  brainy: { hat: [0.3, (clay) => paired((side) => spread(3, 0.2).forEach((z) => clay.ball(PINK, 0.22 - Math.abs(z) * 0.2, [side * 0.16, 0.08, z], 6)))] },
  magnetic: { orbit: (clay, color) => circling(clay, 4, (index) => clay.within({ at: [0, -0.3, 0.8], roll: index - 1.4 }, () => {
    clay.box(color, [0.05, 0.36, 0.03], [0, -0.3, 0]);
    clay.ball(lighter(color), [0.09, 0.13, 0.03], [0, 0.14, 0], 6);
  })) },
  disco: {
    head: (clay, color) => paired((side) => star(clay, color, 0.21, [side * 0.18, 0.04, 0.46])),
    hat: [0.66, (clay) => {
      clay.ball(neon(lighter(STEEL)), 0.26, [0, 0.4, 0], 6);
      circling(clay, 6, (index) => clay.ball(neon(index % 2 === 0 ? PINK : WHITE), 0.07, [0, 0.34 + (index % 2) * 0.14, 0.21], 4));
    }],
  },
  nautical: {
    body: (clay) => level(clay, 0.08, () => clay.hoop(CORAL, [0.5, 0.13], [0, 0, 0])),
    hat: [0.24, (clay) => {
      clay.tube(NAVY, [0.33, 0.35, 0.1], [0, 0, 0], 10);
      clay.tube(WHITE, [0.35, 0.46, 0.14], [0, 0.1, 0], 10);
    }],
  },
  frosted: { hat: [0.55, (clay, color) => {
    [0, 1, 2].forEach((tier) => clay.ball(lighter(color), [0.44 - tier * 0.13, 0.13, 0.44 - tier * 0.13], [0, tier * 0.16, 0], 10));
    clay.ball(RED, 0.1, [0, 0.5, 0], 6);
  }] },
  dapper: {
    head(clay) {
      paired((side) => clay.ball(INK, [0.17, 0.05, 0.05], [side * 0.15, -0.13, 0.42], 6));
      clay.hoop(GOLD, [0.14, 0.02], [0.16, 0.04, 0.45]);
    },
    hat: [0.5, (clay, color) => {
      clay.tube(NAVY, [0.44, 0.44, 0.04], [0, 0, 0], 10);
      clay.tube(NAVY, [0.26, 0.3, 0.5], [0, 0, 0], 10);
      clay.tube(color, [0.275, 0.285, 0.11], [0, 0.05, 0], 10);
    }],
  },
  cosmic: { orbit(clay, color) {
    clay.within({ at: [0, -0.55, 0], tilt: 1.3 }, () => clay.hoop(neon(color), [0.85, 0.04], [0, 0, 0]));
    clay.ball(neon(CREAM), 0.2, [1, 0.3, 0], 10);
  } },
  regal: {
    body: (clay) => cape(clay, RED),
    hat: [0.36, (clay, color) => {
      clay.tube(color, [0.28, 0.32, 0.16]);
      circling(clay, 5, () => clay.tube(color, [0.11, 0, 0.28], [0, 0.14, 0.24], 4));
      clay.ball(neon(RED), 0.06, [0, 0.09, 0.31], 5);
    }],
  },
  prophetic: { head(clay, color) {
    clay.ball(neon(WHITE), [0.17, 0.12, 0.08], [0, 0.28, 0.38], 10);
    clay.ball(neon(color), 0.075, [0, 0.28, 0.42]);
  } },
  volcanic: { hat: [0.68, (clay, color) => {
    clay.tube('#8a6a7d', [0.42, 0.17, 0.38], [0, -0.05, 0]);
    clay.ball(neon(color), [0.2, 0.14, 0.2], [0, 0.34, 0]);
    spread(3, 0.22).forEach((x) => clay.ball(neon(GOLD), 0.1, [x, 0.66 - Math.abs(x) * 0.5, 0], 6));
  }] },
  rainbow: { body: (clay) => [RED, GOLD, TEAL].forEach((band, index) => clay.hoop(neon(band), [1.15 - index * 0.14, 0.08], [0, 0.85, -0.35], 0.5)) },
  backwards: { hat: [0.45, (clay, color) => paired((side) => clay.prism(neon(color), ARROWHEAD, 0.08, [side * 0.15, 0.26, 0]))] },
  thunderous: { hat: [0.8, (clay, color) => clay.prism(neon(color), BOLT, 0.1)] },
  legendary: {
    body: (clay, color) => cape(clay, color),
    hat: [0.32, (clay) => level(clay, 0.24, () => clay.hoop(neon(BUTTER), [0.34, 0.055], [0, 0, 0]))],
  },
};

import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from '../scenery/facades';
import { BUTTER, CORAL, CREAM, GOLD, NAVY, PINK, RED, SKY, STEEL, TEAL } from '../scenery/palette';

type Build = (mesh: MeshBuilder, color: string) => void;

/**
 * What an effect does to whoever has it, in the effect's colour. `body` is built about the hips,
 * `head` and `orbit` about the middle of the head, and hats stand on one another.
 */
export interface Symptom {
  body?: Build;
  head?: Build;
  orbit?: Build;
  hat?: [height: number, build: Build];
}

// prettier-ignore
const BOLT: Pair[] = [[0.2, 0.8], [-0.24, 0.3], [-0.02, 0.3], [-0.14, 0], [0.28, 0.48], [0.06, 0.48]];
// prettier-ignore
const ARROWHEAD: Pair[] = [[-0.16, 0], [0.14, -0.2], [0.14, 0.2]];

function star(mesh: MeshBuilder, color: string, radius: number, at: Triple, points = 5): void {
  const outline = Array.from({ length: 2 * points }, (_, corner): Pair => {
    const reach = corner % 2 === 0 ? radius : radius * 0.45;
    const angle = (corner * Math.PI) / points;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
  mesh.prism(neon(color), outline, 0.06, at);
}

/** Two stars, crossed, so that one in orbit is never seen edge on. */
function twinkle(
  mesh: MeshBuilder,
  color: string,
  radius: number,
  at: Triple,
  points?: number,
): void {
  [0, Math.PI / 2].forEach((turn) =>
    mesh.within({ at, turn }, () => star(mesh, color, radius, [0, 0, 0], points)),
  );
}

/** Once to the left and once to the right, as `side` is -1 or 1. */
function paired(build: (side: number) => void): void {
  [-1, 1].forEach(build);
}

function circling(mesh: MeshBuilder, count: number, build: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    mesh.within({ turn: (index * 2 * Math.PI) / count }, () => build(index));
  }
}

function level(mesh: MeshBuilder, y: number, build: () => void): void {
  mesh.within({ at: [0, y, 0], tilt: Math.PI / 2 }, build);
}

function cape(mesh: MeshBuilder, color: string): void {
  mesh.within({ at: [0, 0.15, -0.45], tilt: 0.35 }, () =>
    mesh.ball(color, [0.5, 0.55, 0.1], [0, 0, 0]),
  );
}

// prettier-ignore
export const SYMPTOMS: Record<string, Symptom> = {
  giggly: { head(mesh) {
    mesh.ball('#a8324f', [0.17, 0.12, 0.08], [0, -0.22, 0.34]);
    paired((side) => [0, 1].forEach((drop) => mesh.ball(neon(SKY), 0.095, [side * (0.46 + drop * 0.22), 0.08 - drop * 0.13, 0.3], 6)));
  } },
  bouncy: { hat: [0.5, (mesh, color) => {
    spread(3, 0.12).forEach((y) => level(mesh, y + 0.16, () => mesh.hoop(STEEL, [0.13, 0.025], [0, 0, 0])));
    mesh.ball(color, 0.15, [0, 0.44, 0]);
  }] },
  squeaky: { hat: [0.52, (mesh, color) => {
    mesh.ball(color, [0.24, 0.18, 0.3], [0, 0.14, 0]);
    mesh.ball(color, 0.16, [0, 0.4, 0.14]);
    mesh.ball('#ff9f40', [0.1, 0.04, 0.11], [0, 0.37, 0.3], 6);
    paired((side) => mesh.ball(INK, 0.03, [side * 0.08, 0.45, 0.27], 5));
  }] },
  fuzzy: {
    head: (mesh, color) => paired((side) => mesh.ball(color, [0.2, 0.2, 0.09], [side * 0.42, 0.4, 0.06])),
    body: (mesh, color) => circling(mesh, 7, () => mesh.ball(lighter(color), 0.19, [0, 0.45, 0.32], 6)),
  },
  polite: { body(mesh) {
    paired((side) => mesh.within({ at: [side * 0.17, 0.45, 0.4], scale: [side, side, 1] }, () => mesh.prism(TEAL, ARROWHEAD, 0.08)));
    mesh.ball(WHITE, 0.07, [0, 0.45, 0.45], 6);
  } },
  bubbly: { orbit: (mesh, color) => circling(mesh, 5, (index) => mesh.ball(neon(lighter(color)), 0.1 + (index % 3) * 0.045, [0, index * 0.2 - 0.1, 0.8])) },
  soggy: { hat: [0.75, (mesh, color) => {
    spread(3, 0.28).forEach((x) => {
      mesh.ball(lighter(color), 0.26 - Math.abs(x) * 0.25, [x, 0.55, 0]);
      mesh.ball(neon(SKY), [0.04, 0.085, 0.04], [x * 1.2, 0.2 - Math.abs(x) * 0.4, 0.15], 5);
    });
  }] },
  smug: {
    head: (mesh, color) => paired((side) => mesh.ball(color, [0.115, 0.07, 0.08], [side * 0.16, 0.11, 0.38])),
    body: (mesh) => star(mesh, GOLD, 0.2, [0.17, 0.28, 0.42], 9),
  },
  hiccupy: { orbit: (mesh, color) => circling(mesh, 3, () => twinkle(mesh, color, 0.2, [0, -0.1, 0.85], 8)) },
  dizzy: { orbit: (mesh) => circling(mesh, 4, () => twinkle(mesh, GOLD, 0.17, [0, 0.45, 0.62])) },
  toasty: { hat: [0.42, (mesh, color) => {
    mesh.ball(color, [0.36, 0.17, 0.26], [0, 0.12, -0.04]);
    mesh.ball(color, 0.17, [0.14, 0.26, 0.2]);
    mesh.hoop(darker(color), [0.16, 0.05], [-0.42, 0.18, 0], 0.6);
    paired((side) => {
      mesh.tube(color, [0.07, 0, 0.16], [0.14 + side * 0.1, 0.36, 0.2], 4);
      mesh.slab(INK, [0.06, 0.02, 0.02], [0.14 + side * 0.07, 0.27, 0.355]);
    });
  }] },
  beige: { hat: [0.6, (mesh, color) => {
    mesh.box(color, [0.6, 0.06, 0.6]);
    mesh.tube(color, [0.24, 0.05, 0.6]);
    mesh.tube(WHITE, [0.175, 0.135, 0.13], [0, 0.24, 0]);
  }] },
  sparkly: { orbit: (mesh, color) => circling(mesh, 5, (index) => twinkle(mesh, index % 2 === 0 ? color : WHITE, 0.2, [0, (index % 3) * 0.5 - 0.6, 0.78], 4)) },
  floaty: { body: (mesh) => paired((side) => [0.7, 0.3, -0.1].forEach((roll) =>
    mesh.within({ at: [side * 0.2, 0.4, -0.3], roll: side * roll }, () => mesh.ball(WHITE, [0.36 + roll * 0.15, 0.12, 0.05], [side * 0.42, 0, 0])))) },
  operatic: { head(mesh) {
    mesh.ball('#a8324f', [0.1, 0.14, 0.08], [0, -0.23, 0.34]);
    paired((side) => {
      mesh.within({ at: [side * 0.36, 0.25, 0], roll: side * -1.15 }, () => mesh.tube(CREAM, [0.14, 0.11, 0.34]));
      mesh.within({ at: [side * 0.63, 0.33, 0], roll: side * -0.2 }, () => mesh.tube(CREAM, [0.12, 0, 0.45]));
    });
  } },
  glowing: { hat: [0.6, (mesh, color) => {
    mesh.tube(STEEL, [0.11, 0.12, 0.2]);
    mesh.ball(neon(lighter(color)), 0.24, [0, 0.38, 0], 10);
  }] },
  lanky: { hat: [0.6, (mesh, color) => {
    mesh.tube(WHITE, [0.02, 0.02, 0.7], [0, 0, 0], 5);
    mesh.within({ at: [0.16, 0.52, 0], roll: Math.PI }, () => mesh.prism(color, ARROWHEAD, 0.03));
  }] },
  pocket: { body(mesh, color) {
    mesh.box(WHITE, [0.42, 0.5, 0.05], [0, -0.05, 0.42]);
    mesh.panel(color, [0.3, 0.38], [0, 0.2, 0.45]);
  } },
  brainy: { hat: [0.3, (mesh) => paired((side) => spread(3, 0.2).forEach((z) => mesh.ball(PINK, 0.22 - Math.abs(z) * 0.2, [side * 0.16, 0.08, z], 6)))] },
  magnetic: { orbit: (mesh, color) => circling(mesh, 4, (index) => mesh.within({ at: [0, -0.3, 0.8], roll: index - 1.4 }, () => {
    mesh.box(color, [0.05, 0.36, 0.03], [0, -0.3, 0]);
    mesh.ball(lighter(color), [0.09, 0.13, 0.03], [0, 0.14, 0], 6);
  })) },
  disco: {
    head: (mesh, color) => paired((side) => star(mesh, color, 0.21, [side * 0.18, 0.04, 0.46])),
    hat: [0.66, (mesh) => {
      mesh.ball(neon(lighter(STEEL)), 0.26, [0, 0.4, 0], 6);
      circling(mesh, 6, (index) => mesh.ball(neon(index % 2 === 0 ? PINK : WHITE), 0.07, [0, 0.34 + (index % 2) * 0.14, 0.21], 4));
    }],
  },
  nautical: {
    body: (mesh) => level(mesh, 0.08, () => mesh.hoop(CORAL, [0.5, 0.13], [0, 0, 0])),
    hat: [0.24, (mesh) => {
      mesh.tube(NAVY, [0.33, 0.35, 0.1], [0, 0, 0], 10);
      mesh.tube(WHITE, [0.35, 0.46, 0.14], [0, 0.1, 0], 10);
    }],
  },
  frosted: { hat: [0.55, (mesh, color) => {
    [0, 1, 2].forEach((tier) => mesh.ball(lighter(color), [0.44 - tier * 0.13, 0.13, 0.44 - tier * 0.13], [0, tier * 0.16, 0], 10));
    mesh.ball(RED, 0.1, [0, 0.5, 0], 6);
  }] },
  dapper: {
    head(mesh) {
      paired((side) => mesh.ball(INK, [0.17, 0.05, 0.05], [side * 0.15, -0.13, 0.42], 6));
      mesh.hoop(GOLD, [0.14, 0.02], [0.16, 0.04, 0.45]);
    },
    hat: [0.5, (mesh, color) => {
      mesh.tube(NAVY, [0.44, 0.44, 0.04], [0, 0, 0], 10);
      mesh.tube(NAVY, [0.26, 0.3, 0.5], [0, 0, 0], 10);
      mesh.tube(color, [0.275, 0.285, 0.11], [0, 0.05, 0], 10);
    }],
  },
  cosmic: { orbit(mesh, color) {
    mesh.within({ at: [0, -0.55, 0], tilt: 1.3 }, () => mesh.hoop(neon(color), [0.85, 0.04], [0, 0, 0]));
    mesh.ball(neon(CREAM), 0.2, [1, 0.3, 0], 10);
  } },
  regal: {
    body: (mesh) => cape(mesh, RED),
    hat: [0.36, (mesh, color) => {
      mesh.tube(color, [0.28, 0.32, 0.16]);
      circling(mesh, 5, () => mesh.tube(color, [0.11, 0, 0.28], [0, 0.14, 0.24], 4));
      mesh.ball(neon(RED), 0.06, [0, 0.09, 0.31], 5);
    }],
  },
  prophetic: { head(mesh, color) {
    mesh.ball(neon(WHITE), [0.17, 0.12, 0.08], [0, 0.28, 0.38], 10);
    mesh.ball(neon(color), 0.075, [0, 0.28, 0.42]);
  } },
  volcanic: { hat: [0.68, (mesh, color) => {
    mesh.tube('#8a6a7d', [0.42, 0.17, 0.38], [0, -0.05, 0]);
    mesh.ball(neon(color), [0.2, 0.14, 0.2], [0, 0.34, 0]);
    spread(3, 0.22).forEach((x) => mesh.ball(neon(GOLD), 0.1, [x, 0.66 - Math.abs(x) * 0.5, 0], 6));
  }] },
  rainbow: { body: (mesh) => [RED, GOLD, TEAL].forEach((band, index) => mesh.hoop(neon(band), [1.15 - index * 0.14, 0.08], [0, 0.85, -0.35], 0.5)) },
  backwards: { hat: [0.45, (mesh, color) => paired((side) => mesh.prism(neon(color), ARROWHEAD, 0.08, [side * 0.15, 0.26, 0]))] },
  thunderous: { hat: [0.8, (mesh, color) => mesh.prism(neon(color), BOLT, 0.1)] },
  legendary: {
    body: (mesh, color) => cape(mesh, color),
    hat: [0.32, (mesh) => level(mesh, 0.24, () => mesh.hoop(neon(BUTTER), [0.34, 0.055], [0, 0, 0]))],
  },
};

import {
  BASALT,
  COPPER,
  darker,
  EMBER,
  faded,
  GOLD,
  INK,
  LEAF,
  lighter,
  SILVER,
  TIMBER,
  VELLUM,
  VERMILION,
  WALNUT,
  WHITE,
} from '../palette';
import { archway, box, circle, star, type Pen } from '../pen';
import { paintDoor, paintFinial, paintWindow, type Body } from './body';

function paintSprout(pen: Pen, x: number, y: number): void {
  pen.shape(`M${x} ${y}q-10-1-9-11q9 1 9 11q0-13 10-14q1 12-10 14Z`, LEAF, 0.55);
}

export const garden: Body = {
  chimney: [50, 40],
  paint(pen) {
    pen.solid(box(10, 24, 80, 62, 5), WALNUT, () => {
      pen.stroke('M10 44h80M10 61h80M10 78h80', darker(TIMBER, 0.2), 6);
    });
    pen.rod('M10 26V8M36 24V4M64 24V4M90 26V8M10 14q40-9 80 0', TIMBER, 3);
    for (const y of [44, 61, 78]) {
      for (const x of [24, 42, 60, 77]) {
        paintSprout(pen, x, y);
      }
    }
    pen.rod('M9 86h82', TIMBER, 5);
  },
};

export const treeHouse: Body = {
  hearth: [50, 74],
  chimney: [50, 10],
  paint(pen, { wall, roof, light }) {
    pen.solid('M14 89q18-6 18-40h36q0 34 18 40q-36 5-72 0Z', wall, () => {
      pen.line('M38 52q0 22-9 34M62 52q0 22 9 34', faded(INK, 0.4), 0.5);
    });
    const crown =
      'M18 52Q0 46 7 30Q4 12 24 10Q30-8 50-3Q70-8 76 10Q96 12 93 30Q100 46 82 52Q68 62 50 55Q32 62 18 52Z';
    pen.shingles(crown, roof, 9);
    for (const [x, y] of [
      [24, 30],
      [44, 14],
      [70, 22],
      [56, 38],
      [80, 40],
      [34, 45],
    ] as const) {
      pen.shape(circle(x, y, 3.6), GOLD, 0.55);
    }
    pen.shape(archway(50, 90, 18, 26), light, 0.8);
  },
};

export const toadstool: Body = {
  hearth: [62, 66],
  chimney: [50, 6],
  paint(pen, { light }) {
    pen.solid('M28 46h44q8 26 6 40q-28 8-56 0q-2-14 6-40Z', VELLUM);
    pen.solid('M5 46Q12 2 50 2T95 46Q50 64 5 46Z', VERMILION, () => {
      for (const [x, y, radius] of [
        [28, 24, 8],
        [56, 14, 6],
        [74, 34, 8],
        [48, 39, 6],
        [15, 44, 5],
      ] as const) {
        pen.wash(circle(x, y, radius, radius * 0.8), VELLUM);
      }
    });
    paintDoor(pen, 42, 89, 15, TIMBER);
    pen.shape(circle(63, 68, 5), light, 0.7);
  },
};

export const vat: Body = {
  hearth: [50, 36],
  chimney: [50, 30],
  paint(pen, { roof, light }) {
    pen.solid('M15 36q-6 24 3 46q32 14 64 0q9-22 3-46Z', TIMBER, () => {
      pen.line('M28 40q-3 24 1 50M43 40v52M58 40v52M72 40q3 24-1 50', faded(INK, 0.45), 0.5);
    });
    pen.rod('M13 54q37 16 74 0M16 74q34 15 68 0', roof, 3.5);
    pen.shape(circle(50, 36, 35, 13), lighter(TIMBER));
    pen.shape(circle(50, 36, 28, 8.5), darker(light, 0.35), 0.7);
    pen.rod('M56 36L76 4', TIMBER, 4);
  },
};

export const crypt: Body = {
  hearth: [50, 70],
  chimney: [50, 0],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M18 40h64v42H18Z', darker(wall, 0.3));
    pen.shape('M38 82V62q0-11 12-17q12 6 12 17v20Z', light, 0.8);
    for (const x of [15, 74]) {
      pen.solid(box(x, 40, 11, 42), wall);
    }
    pen.solid('M8 81h84v9H8Z', wall);
    pen.shingles('M4 42L50 0l46 42Z', roof);
    pen.shape('M24 38L50 14l26 24Z', wall, 0.7);
    pen.icon('death-skull', 50, 29, 15, INK, 0);
    paintFinial(pen, 50, -1);
  },
};

/** A watchful eye on a brass stand. */
export const watcher: Body = {
  paint(pen, { wall, roof }) {
    pen.solid('M24 89l7-13h38l7 13Z', wall);
    pen.rod('M50 76V58', GOLD, 7);
    pen.rod('M16 34Q18 62 50 62T84 34', GOLD, 4);
    pen.shape('M18 30Q50-4 82 30Q50 62 18 30Z', WHITE);
    pen.shape(circle(50, 29, 14), roof, 0.8);
    pen.wash(circle(50, 29, 6), INK);
    pen.wash(circle(45, 24, 3), WHITE);
    pen.line('M30 14l-5-8M50 9V0M70 14l5-8', INK, 0.9);
  },
};

export const obelisk: Body = {
  hearth: [50, 36],
  chimney: [50, -6],
  paint(pen, { wall, roof, light }) {
    pen.solid('M14 78h72v11H14Z', wall);
    pen.solid('M24 67h52v11H24Z', wall);
    pen.solid('M33 67l5-60L50-10L62 7l5 60Z', roof);
    pen.shape('M38 7L50-10L62 7Z', GOLD, 0.8);
    pen.line('M50 16v16l6-6M44 22l6 4M45 40h10l-10 9h10M50 55v6', light, 0.9);
  },
};

export const lantern: Body = {
  hearth: [50, 44],
  chimney: [50, 40],
  paint(pen, { wall, roof, light }) {
    pen.solid('M22 89l8-12h40l8 12Z', wall);
    pen.shape('M24 26h52l-8 46H32Z', light);
    pen.wash('M50 66q-14-8-5-21q1 6 4 6q-2-12 4-18q0 9 5 16q5 12-8 17Z', WHITE);
    pen.line('M39 26l4 46M61 26l-4 46', INK, 0.7);
    pen.solid(box(28, 70, 44, 8, 2), roof);
    pen.shingles('M14 28Q40 20 50 0Q60 20 86 28Z', roof, 6);
    pen.rod(circle(50, -4, 5), GOLD, 2);
  },
};

export const urn: Body = {
  hearth: [50, 18],
  chimney: [50, 12],
  paint(pen, { wall, roof, light }) {
    pen.rod('M30 30Q6 22 12 42q3 9 12 12M70 30q24-8 18 12q-3 9-12 12', GOLD, 3.5);
    pen.solid(
      'M34 18h32q-4 9 8 17q14 24-16 42l10 12H32l10-12q-30-18-16-42q12-8 8-17Z',
      wall,
      () => {
        pen.stroke('M18 46q32 12 64 0', roof, 14);
        pen.line('M26 51l6-6l6 10l6-8l6 9l6-9l6 8l6-10l6 6', GOLD, 0.7);
      },
    );
    pen.shape(circle(50, 17, 20, 6), light);
  },
};

export const furnace: Body = {
  chimney: [50, -6],
  hearth: [50, 72],
  paint(pen, { wall, roof, light }) {
    pen.rod('M20 84V46q0-8 12-8M80 84V46q0-8-12-8', roof, 8);
    pen.masonry('M22 89L36 2h28l14 87Z', wall);
    pen.solid(box(31, -5, 38, 10, 2), roof);
    pen.rod('M33 24h34M29 48h42', roof, 4);
    pen.shape(archway(50, 89, 30, 32), EMBER);
    pen.wash(archway(50, 88, 17, 20), light);
    paintWindow(pen, 50, 42, light, 7);
  },
};

export const crucible: Body = {
  chimney: [50, 26],
  hearth: [50, 32],
  paint(pen, { roof, light }) {
    pen.shape('M24 89q-6-14 6-20q0 8 6 8q2-10 14-12q12 2 14 12q6 0 6-8q12 6 6 20Z', EMBER, 0.7);
    pen.rod('M10 88V40h12M90 88V40H78', roof, 6);
    pen.solid('M20 32Q10 76 50 77T80 32Z', lighter(BASALT, 0.12), () => {
      pen.stroke('M14 52q36 14 72 0', roof, 6);
    });
    pen.shape(circle(50, 31, 33, 12), roof);
    pen.shape(circle(50, 31, 26, 8), EMBER, 0.6);
    pen.wash(circle(48, 31, 16, 4.5), light);
  },
};

export const alembic: Body = {
  chimney: [80, 58],
  hearth: [36, 78],
  paint(pen, { wall, light }) {
    pen.rod('M38 14Q44-4 62 6t18 24M70 34l20 5l-20 6l20 6l-10 5v8', COPPER, 4);
    pen.masonry('M12 68h50v21H12Z', wall, 7);
    pen.solid('M30 30Q6 38 12 58q3 10 10 11h30q7-1 10-11q6-20-18-28q8-20-7-20t-7 20Z', COPPER);
    pen.rod('M12 52q25 9 50 0', GOLD, 2.5);
    pen.shape(archway(37, 89, 16, 15), light, 0.7);
    pen.shape('M76 64h8v7q12 16-4 18q-16-2-4-18Z', lighter(light, 0.5), 0.8);
  },
};

export const cistern: Body = {
  chimney: [50, 14],
  paint(pen, { wall, roof }) {
    pen.masonry('M14 86Q30 54 28 16h44q-2 38 14 70q-36 9-72 0Z', lighter(wall, 0.25));
    pen.shape(circle(50, 15, 24, 7.5), roof);
    pen.shape(circle(50, 15, 17, 4), '#7fc4dd', 0.6);
    pen.rod('M25 52q25 8 50 0', roof, 3.5);
    for (const x of [32, 50, 68]) {
      paintWindow(pen, x, 86, '#7fc4dd', 10);
    }
  },
};

export const lookingGlass: Body = {
  hearth: [50, 38],
  chimney: [50, 30],
  paint(pen, { wall, roof }) {
    pen.solid('M18 89l8-10h48l8 10Z', wall);
    pen.rod('M14 38q0 40 36 42q36-2 36-42', roof, 4.5);
    pen.shape(circle(50, 36, 30, 38), pen.gold());
    pen.solid(circle(50, 36, 23, 31), '#b9dcf0', () => {
      pen.stroke('M24 44L58 2', faded(WHITE, 0.85), 9);
      pen.stroke('M32 58L72 10', faded(WHITE, 0.7), 3.5);
    });
    pen.shape(star(50, -4, 9), SILVER, 0.7);
    paintFinial(pen, 14, 37, 4);
    paintFinial(pen, 86, 37, 4);
  },
};

export const scales: Body = {
  hearth: [50, 14],
  paint(pen, { wall, roof, light }) {
    pen.solid('M26 89l10-12h28l10 12Z', wall);
    pen.rod('M50 77V14', roof, 6);
    pen.line('M20 24L7 56M20 24l13 32M80 24L67 56M80 24l13 32', INK, 0.6);
    pen.rod('M20 24q30-14 60 0', GOLD, 4);
    pen.solid('M4 56h32q-3 12-16 12T4 56Z', GOLD);
    pen.solid('M64 56h32q-3 12-16 12T64 56Z', SILVER);
    pen.shape(star(50, 10, 13, 4, 0.45), light, 0.8);
  },
};

/** A dome with a flue reaching out on either side, for its neighbours' heat. */
export const oven: Body = {
  hearth: [50, 74],
  paint(pen, { wall, roof, light }) {
    pen.rod('M4 82V50q0-10 18-10M96 82V50q0-10-18-10', COPPER, 9);
    pen.masonry('M14 89V58q0-46 36-46t36 46v31Z', wall);
    pen.rod('M17 44q33 10 66 0', roof, 6);
    pen.shape(archway(50, 89, 38, 30), INK);
    pen.rod('M38 80h24M40 72h20', light, 3.5);
    pen.solid(circle(50, 9, 8), roof);
  },
};

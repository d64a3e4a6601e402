import { archway, box, circle, star, type Pen } from '../pen';
import {
  darker,
  faded,
  GOLD,
  INK,
  LAPIS,
  lighter,
  STONE,
  TIMBER,
  VELLUM,
  VERMILION,
  WALNUT,
} from '../palette';
import { paintDoor, paintFinial, paintPennant, paintWindow, type Body } from './body';

export const workshop: Body = {
  chimney: [73, 2],
  hearth: [64, 72],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M67 4h13v30H67Z', STONE, 6);
    pen.solid('M14 48h72v40H14Z', wall, () => {
      pen.stroke('M14 62h72M22 48v40M50 48v40M78 48v40M22 62l14-14l14 14l14-14l14 14', TIMBER, 2.6);
    });
    pen.shingles('M6 52L22 16h56l16 36Z', roof);
    pen.rod('M21 16h58', GOLD, 2.5);
    pen.solid('M38 46V34l9-9l9 9v12Z', wall);
    paintWindow(pen, 47, 44, light, 6.5);
    paintDoor(pen, 36, 88, 15, WALNUT);
    paintWindow(pen, 64, 81, light, 9);
  },
};

export const mill: Body = {
  wheel: [26, 64],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M30 42L59 16l29 26v46H30Z', wall);
    pen.shingles('M22 46L59 4l37 42l-9 5l-28-31l-28 31Z', roof, 6);
    paintFinial(pen, 59, 3);
    pen.shape(circle(59, 43, 6.5), light, 0.7);
    pen.line('M52.5 43h13M59 36.5v13', INK, 0.45);
    paintDoor(pen, 64, 88, 17, WALNUT);
  },
};

export const tower: Body = {
  hearth: [50, 50],
  chimney: [50, -8],
  paint(pen, { wall, roof, light }) {
    pen.solid('M66 62h22v25H66Z', wall);
    pen.shingles('M62 46l31 18H62Z', roof, 6);
    pen.masonry('M30 34h40l3 51q-23 9-46 0Z', wall);
    pen.solid('M25 28h50v9q-25 8-50 0Z', lighter(wall));
    pen.shingles('M20 29Q42 14 50-12Q58 14 80 29q-30 9-60 0Z', roof, 6);
    paintFinial(pen, 50, -12);
    paintWindow(pen, 50, 60, light, 9);
    paintDoor(pen, 50, 89, 14, WALNUT);
  },
};

export const observatory: Body = {
  hearth: [50, 68],
  chimney: [50, 0],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M14 52h72v32q-36 11-72 0Z', wall);
    pen.solid('M17 50Q15 16 50 8Q85 16 83 50Z', roof, () => {
      pen.line('M50 8Q30 22 33 50M50 8v42M50 8q20 14 17 42', GOLD, 0.8);
    });
    pen.shape('M11 47q39 6 78 0v7q-39 8-78 0Z', pen.gold());
    pen.shape(star(50, 0, 10), GOLD, 0.7);
    for (const x of [27, 73]) {
      paintWindow(pen, x, 78, light);
    }
    pen.shape(archway(50, 89, 17, 27), light, 0.8);
  },
};

export const kiln: Body = {
  chimney: [50, 2],
  hearth: [50, 76],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M12 84Q8 44 38 30l2-22h20l2 22q30 14 26 54q-38 11-76 0Z', roof, 7);
    pen.solid(box(36, 3, 28, 8, 2), wall);
    pen.rod('M22 45q28 9 56 0', GOLD, 2.5);
    pen.shape(archway(50, 89, 36, 33), wall);
    pen.shape(archway(50, 89, 24, 26), INK, 0.6);
    pen.wash('M41 88q-3-9 4-14q0 5 3 5q-1-8 4-12q0 8 6 12q3 5 1 9Z', light);
  },
};

export const mine: Body = {
  wheel: [50, 28],
  chimney: [50, 70],
  paint(pen, { roof }) {
    pen.solid(circle(50, 75, 34, 14), STONE);
    pen.shape(circle(50, 74, 23, 8), INK, 0.6);
    pen.rod('M18 82L42 20M82 82L58 20M27 58h46M29 57l35-20M71 57L36 37', TIMBER, 5);
    pen.line('M50 30v36', INK, 0.7);
    pen.solid('M42 63h16l-2 12H44Z', TIMBER);
    pen.shingles('M22 16L50-6l28 22l-5 6L50 6L27 22Z', roof, 5);
  },
};

export const well: Body = {
  hearth: [50, 60],
  chimney: [50, 56],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M16 62v18q34 20 68 0V62Z', wall);
    pen.shape(circle(50, 62, 34, 13), lighter(wall));
    pen.shape(circle(50, 62, 25, 8), light, 0.7);
    pen.rod('M21 62V24M79 62V24M21 38h58', TIMBER, 4.5);
    pen.shingles('M8 30Q38 22 50-2Q62 22 92 30q-42 8-84 0Z', roof, 6);
    paintFinial(pen, 50, -3);
  },
};

export const chest: Body = {
  paint(pen, { roof }) {
    pen.solid('M14 50h72v34H14Z', TIMBER);
    pen.solid('M12 52Q10 20 30 20h40q20 0 18 32Z', roof);
    pen.rod('M29 22q-5 10-4 30v30M71 22q5 10 4 30v30', GOLD, 6);
    pen.shape(box(42, 44, 16, 19, 3), GOLD);
    pen.line('M50 51v6');
  },
};

export const gatehouse: Body = {
  hearth: [50, 66],
  paint(pen, { wall, roof, light }) {
    pen.masonry('M22 30h9v6h8v-6h7v6h8v-6h7v6h8v-6h9v58H22Z', wall);
    pen.shape(archway(50, 88, 32, 42), light);
    pen.within(archway(50, 88, 32, 42), () => {
      pen.line('M40 40v22M50 40v24M60 40v22M30 56h40', INK, 0.7);
    });
    for (const x of [18, 82]) {
      pen.masonry(`M${x - 11} 28h22v60h-22Z`, wall);
      pen.shingles(`M${x - 15} 30L${x} -2l15 32Z`, roof, 6);
      paintFinial(pen, x, -2);
    }
  },
};

export const altar: Body = {
  hearth: [50, 28],
  chimney: [50, 20],
  paint(pen, { wall, roof, light }) {
    pen.solid('M10 78h80v11H10Z', wall);
    pen.masonry('M22 52h56v26H22Z', wall);
    pen.solid(box(14, 44, 72, 10, 2), lighter(wall));
    pen.shape('M37 44h26v28l-13 8l-13-8Z', roof, 0.8);
    pen.wash(star(50, 61, 9), GOLD);
    pen.shape('M50 42q-10-6-22-3l3-19q11-3 19 4q8-7 19-4l3 19q-12-3-22 3Z', VELLUM, 0.8);
    pen.line('M50 24v18M35 27h10M34 33h11M55 27h10M55 33h11', faded(INK, 0.6), 0.5);
    for (const x of [19, 81]) {
      pen.shape(box(x - 2.5, 28, 5, 16), VELLUM, 0.6);
      pen.shape(`M${x} 27q-6-5 0-13q6 8 0 13Z`, light, 0.6);
    }
  },
};

function paintTurret(
  pen: Pen,
  x: number,
  top: number,
  foot: number,
  width: number,
  roof: string,
): void {
  const half = width / 2;
  pen.masonry(`M${x - half} ${top}h${width}V${foot}q${-half} 3 ${-width} 0Z`, VELLUM, 4);
  pen.shingles(
    `M${x - half - 3} ${top}Q${x - 2} ${top - width * 0.6} ${x} ${top - width * 1.4}Q${x + 2} ${top - width * 0.6} ${x + half + 3} ${top}q${-half - 3} 4 ${-width - 6} 0Z`,
    roof,
    3.5,
  );
  paintPennant(pen, x, top - width * 1.4, roof === LAPIS ? VERMILION : GOLD, 0.5);
  paintWindow(pen, x, top + 13, darker(LAPIS), 3.6);
}

export const keep: Body = {
  hearth: [50, 82],
  paint(pen) {
    paintTurret(pen, 24, 24, 70, 13, VERMILION);
    paintTurret(pen, 76, 24, 70, 13, VERMILION);
    pen.masonry('M28 38h44v34H28Z', VELLUM, 4);
    pen.shingles('M25 39l6-13h38l6 13Z', LAPIS, 3.5);
    paintTurret(pen, 50, 10, 62, 19, LAPIS);
    pen.shape(circle(50, 37, 5), GOLD, 0.8);
    pen.wash(star(50, 37, 4.2, 8, 0.5), VERMILION);
    for (const x of [35, 65]) {
      paintWindow(pen, x, 52, GOLD, 4);
    }
    pen.masonry(`M14 58${'h4.235v4h4.235v-4'.repeat(8)}H86V91H14Z`, VELLUM, 4);
    paintTurret(pen, 13, 54, 92, 16, LAPIS);
    paintTurret(pen, 87, 54, 92, 16, LAPIS);
    pen.shape(archway(50, 92, 23, 26), pen.gold(38, 92));
    pen.shape(archway(50, 92, 16, 22), WALNUT, 0.8);
    pen.line('M46 72v20M50 70v22M54 72v20M42 79h16M42 85h16', GOLD, 0.45);
    for (const x of [30, 70]) {
      pen.shape(`M${x - 4} 66h8v14l-4 4l-4-4Z`, VERMILION, 0.7);
      pen.wash(star(x, 74, 3.4), GOLD);
    }
  },
};

export const trilithon: Body = {
  hearth: [50, 56],
  paint(pen, { wall, roof, light }) {
    pen.shape(circle(50, 76, 40, 13), light, 0.7);
    pen.solid('M12 82L16 16h16l2 66Z', wall);
    pen.solid('M66 82l2-66h16l4 66Z', wall);
    pen.solid('M6 20L9 2q41-9 82 0l3 18Z', wall);
    pen.line('M22 34v10M19 54l7 8M76 34v10M73 62l7-8M22 10h56', roof, 1.2);
    paintFinial(pen, 50, -7, 5);
  },
};

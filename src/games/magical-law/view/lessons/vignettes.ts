import { BUILDINGS } from '../../content/buildings';
import type { LandId } from '../../content/lands';
import { cached, type Art } from '../art/art';
import { bodyOf, materialsOf } from '../art/buildings/catalogue';
import { chanceAt } from '../art/ground/scatter';
import { LAND_LOOKS } from '../art/lands';
import { archway, star, type Pen } from '../art/pen';
import { darker, faded, INK, lighter, PALE_GOLD } from '../art/palette';

const EMBLEMS: Record<LandId, string> = {
  kingdom: 'keep',
  forest: 'arbour',
  barrows: 'reliquary',
  ember: 'forge',
  mirror: 'silverer',
};
const FRAME = archway(250, 680, 470, 665);

function paintView(pen: Pen, land: LandId): void {
  const { banner, ground, heights, groves, emblem, materials } = LAND_LOOKS[land];
  const stand = (art: Art | undefined, x: number, y: number, scale: number): void =>
    pen.at(x, y, scale, () => art?.paint(pen));
  const type = BUILDINGS.get(EMBLEMS[land]);
  pen.wash(FRAME, banner);
  for (let line = -700; line < 700; line += 50) {
    pen.line(`M${line} 0l700 700M${line + 500} 0l-700 700`, faded(PALE_GOLD, 0.22), 0.6);
  }
  for (let index = 0; index < 26; index++) {
    pen.wash(star(500 * chanceAt(index, 1, 3), 380 * chanceAt(index, 2, 3), 9), PALE_GOLD);
  }
  pen.glow(250, 380, 260, materials.light, 0.6);
  pen.icon(emblem, 250, 115, 100, pen.gold(0, 512));
  stand(heights, 80, 450, 1.15);
  stand(heights, 430, 450, 1.3);
  pen.shape('M0 450Q250 390 500 450V700H0Z', ground);
  pen.wash('M0 620Q250 570 500 630V700H0Z', darker(ground, 0.15));
  pen.at(85, 265, 3.3, () => bodyOf(type).paint(pen, materialsOf(type)));
  stand(groves[0], 70, 660, 1.15);
  stand(groves[1], 435, 665, 1.05);
  pen.shape('M222 562h56l50 130H172Z', lighter(ground, 0.45), 0.7);
}

/** A land in a gilded arch, as on the opening page of its chapter. */
export const vignetteArt = cached((land: LandId): Art => ({
  bounds: [0, 0, 500, 696],
  paint(pen): void {
    pen.within(FRAME, () => paintView(pen, land));
    pen.stroke(FRAME, INK, 24);
    pen.stroke(FRAME, pen.gold(0, 600), 16);
  },
}));

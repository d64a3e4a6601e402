import { Mesh } from 'three';
import type { UpgradeId } from '../../content/career/estate';
import type { Property } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { clay as clayMaterial } from '../clay/material';
import { INK, neon, WHITE } from '../clay/paint';
import { Sculptor } from '../clay/sculptor';
import { poseOf, spread } from '../town/facades';
import { BUTTER, CORAL, GOLD, LILAC, NEONS, PASTELS, SKY, STEEL, WOOD } from '../town/palette';
import type { Layer, Stage } from '../world/stage';

const LEDGE_HEIGHT = 3.5;

function books(clay: Sculptor, y: number): void {
  spread(5, 0.19).forEach((x, index) =>
    clay.slab(PASTELS[index]!, [0.16, 0.34, 0.3], [x, y, 0.08]),
  );
}

const TOKENS: Record<UpgradeId, (clay: Sculptor) => void> = {
  lamps(clay) {
    clay.tube(GOLD, [0.2, 0.04, 0.5]);
    clay.tube(neon(BUTTER), [0.42, 0.22, 0.45], [0, 0.5, 0]);
  },
  fans(clay) {
    clay.tube(STEEL, [0.2, 0.04, 0.5]);
    clay.hoop(WHITE, [0.38, 0.04], [0, 0.7, 0.1]);
    for (const roll of [0.4, 0.4 + Math.PI / 2]) {
      clay.within({ at: [0, 0.7, 0.1], roll }, () => clay.ball(SKY, [0.34, 0.11, 0.04], [0, 0, 0]));
    }
  },
  wireless(clay) {
    clay.box(CORAL, [0.95, 0.6, 0.4]);
    clay.ball(INK, [0.2, 0.2, 0.04], [-0.2, 0.3, 0.2]);
    clay.ball(WHITE, 0.08, [0.25, 0.3, 0.2]);
    clay.slab(STEEL, [0.03, 0.5, 0.03], [0.35, 0.6, 0]);
  },
  tubs(clay) {
    [0, 1, 2].forEach((at) =>
      clay.tube(NEONS[at]!, [0.15 + at * 0.08, 0.22 + at * 0.1, 0.3], [0, at * 0.3, 0]),
    );
  },
  shelves(clay) {
    [0, 0.45, 0.9].forEach((y, at) => clay.box(LILAC, [0.6 + at * 0.3, 0.08, 0.4], [0, y, 0]));
    clay.slab(WOOD, [0.08, 0.9, 0.08]);
  },
  bookcase(clay) {
    clay.box(WOOD, [1.15, 1, 0.36]);
    [0.1, 0.55].forEach((y) => books(clay, y));
  },
};

function sculptLedge(
  clay: Sculptor,
  { width, depth }: Property,
  upgrades: readonly string[],
): void {
  clay.within({ at: [0, LEDGE_HEIGHT, 0.3 - depth] }, () => {
    clay.box(WHITE, [width - 0.6, 0.1, 0.6], [0, -0.1, 0]);
    for (const [index, x] of spread(upgrades.length, 1.5).entries()) {
      clay.within({ at: [x, 0, 0] }, () => TOKENS[upgrades[index] as UpgradeId](clay));
    }
  });
}

/** The upgrades of the property that the player is in, on show along the top of its back wall. */
export class Upgrades extends Mesh implements Layer {
  private contents = '';

  constructor() {
    super(undefined, clayMaterial);
  }

  draw({ state, player }: Stage): void {
    const property = propertyAt(player);
    const upgrades = state.properties.find(({ id }) => id === property?.id)?.upgrades ?? [];
    const contents = `${property?.id} ${upgrades}`;
    this.visible = upgrades.length > 0;
    if (property && this.visible && contents !== this.contents) {
      const clay = new Sculptor();
      clay.within(poseOf(property), () => sculptLedge(clay, property, upgrades));
      this.geometry.dispose();
      this.geometry = clay.toGeometry();
      this.contents = contents;
    }
  }
}

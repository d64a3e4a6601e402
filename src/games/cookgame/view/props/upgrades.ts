import { Mesh } from 'three';
import type { UpgradeId } from '../../content/career/estate';
import type { Property } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { propMaterial } from '../meshes/material';
import { MeshBuilder } from '../meshes/mesh-builder';
import { INK, neon, WHITE } from '../meshes/paint';
import type { Layer, SceneContext } from '../scene/context';
import { poseOf, spread } from '../scenery/facades';
import { BUTTER, CORAL, GOLD, LILAC, NEONS, PASTELS, SKY, STEEL, WOOD } from '../scenery/palette';

const LEDGE_HEIGHT = 3.5;

function books(mesh: MeshBuilder, y: number): void {
  spread(5, 0.19).forEach((x, index) =>
    mesh.slab(PASTELS[index]!, [0.16, 0.34, 0.3], [x, y, 0.08]),
  );
}

const TOKENS: Record<UpgradeId, (mesh: MeshBuilder) => void> = {
  lamps(mesh) {
    mesh.tube(GOLD, [0.2, 0.04, 0.5]);
    mesh.tube(neon(BUTTER), [0.42, 0.22, 0.45], [0, 0.5, 0]);
  },
  fans(mesh) {
    mesh.tube(STEEL, [0.2, 0.04, 0.5]);
    mesh.hoop(WHITE, [0.38, 0.04], [0, 0.7, 0.1]);
    for (const roll of [0.4, 0.4 + Math.PI / 2]) {
      mesh.within({ at: [0, 0.7, 0.1], roll }, () => mesh.ball(SKY, [0.34, 0.11, 0.04], [0, 0, 0]));
    }
  },
  wireless(mesh) {
    mesh.box(CORAL, [0.95, 0.6, 0.4]);
    mesh.ball(INK, [0.2, 0.2, 0.04], [-0.2, 0.3, 0.2]);
    mesh.ball(WHITE, 0.08, [0.25, 0.3, 0.2]);
    mesh.slab(STEEL, [0.03, 0.5, 0.03], [0.35, 0.6, 0]);
  },
  tubs(mesh) {
    [0, 1, 2].forEach((at) =>
      mesh.tube(NEONS[at]!, [0.15 + at * 0.08, 0.22 + at * 0.1, 0.3], [0, at * 0.3, 0]),
    );
  },
  shelves(mesh) {
    [0, 0.45, 0.9].forEach((y, at) => mesh.box(LILAC, [0.6 + at * 0.3, 0.08, 0.4], [0, y, 0]));
    mesh.slab(WOOD, [0.08, 0.9, 0.08]);
  },
  bookcase(mesh) {
    mesh.box(WOOD, [1.15, 1, 0.36]);
    [0.1, 0.55].forEach((y) => books(mesh, y));
  },
};

function buildLedge(
  mesh: MeshBuilder,
  { width, depth }: Property,
  upgrades: readonly string[],
): void {
  mesh.within({ at: [0, LEDGE_HEIGHT, 0.3 - depth] }, () => {
    mesh.box(WHITE, [width - 0.6, 0.1, 0.6], [0, -0.1, 0]);
    for (const [index, x] of spread(upgrades.length, 1.5).entries()) {
      mesh.within({ at: [x, 0, 0] }, () => TOKENS[upgrades[index] as UpgradeId](mesh));
    }
  });
}

/** The upgrades of the property that the player is in, on show along the top of its back wall. */
export class Upgrades extends Mesh implements Layer {
  private contents = '';

  constructor() {
    super(undefined, propMaterial);
  }

  draw({ state, player }: SceneContext): void {
    const property = propertyAt(player);
    const upgrades = state.properties.find(({ id }) => id === property?.id)?.upgrades ?? [];
    const contents = `${property?.id} ${upgrades}`;
    this.visible = upgrades.length > 0;
    if (property && this.visible && contents !== this.contents) {
      const mesh = new MeshBuilder();
      mesh.within(poseOf(property), () => buildLedge(mesh, property, upgrades));
      this.geometry.dispose();
      this.geometry = mesh.toGeometry();
      this.contents = contents;
    }
  }
}

import { Group, Mesh } from 'three';
import { hasLuxury } from '../../sim/career/perks';
import { distance } from '../../sim/town/places';
import { buildInked, buildMesh } from '../meshes/model';
import { INK, neon, WHITE } from '../meshes/paint';
import { Character } from '../people/character';
import { CORAL, GOLD, LILAC, PLUM, STEEL } from '../scenery/palette';
import { gull } from '../scenery/street-furniture';
import type { Layer, SceneContext } from '../scene/context';

const STATUE_SPOT = { x: 6.4, z: 2.2 };
const GOOSE_HEEL_METRES = 1.8;

function createStatue(): Group {
  const plinth = buildMesh((mesh) => {
    mesh.box(WHITE, [1.7, 0.3, 1.7]);
    mesh.box(PLUM, [1.3, 1, 1.3], [0, 0.3, 0]);
  });
  const figure = new Character('player');
  figure.perform({ stance: 'wave', effects: ['regal'] }, 0, 0);
  figure.position.y = 1.3;
  figure.scale.setScalar(1.9);
  const statue = new Group().add(plinth, figure);
  statue.position.set(STATUE_SPOT.x, 0, STATUE_SPOT.z);
  statue.rotation.y = -2.6;
  return statue;
}

function createBlimp(): Mesh {
  return buildMesh((mesh) => {
    mesh.ball(LILAC, [2.4, 2.4, 6.5], [0, 0, 0], 14);
    mesh.ball(neon(GOLD), [2.5, 0.6, 6.4], [0, 0, 0], 14);
    mesh.box(WHITE, [1.2, 1, 2.6], [0, -3.1, 0]);
    mesh.box(CORAL, [0.2, 4.6, 1.8], [0, -2.3, -5.4]);
    mesh.box(CORAL, [4.6, 0.2, 1.8], [0, 0, -5.4]);
  });
}

function createGoose(): Mesh {
  return buildInked((mesh) => {
    mesh.ball(WHITE, [0.26, 0.24, 0.4], [0, 0.42, 0]);
    mesh.tube(WHITE, [0.09, 0.07, 0.5], [0, 0.5, 0.26], 6);
    mesh.ball(WHITE, 0.13, [0, 1.02, 0.29]);
    mesh.box(INK, [0.28, 0.07, 0.08], [0, 1.03, 0.37]);
    mesh.box(GOLD, [0.1, 0.07, 0.2], [0, 0.95, 0.45]);
    [-0.1, 0.1].forEach((x) => mesh.box(GOLD, [0.06, 0.24, 0.12], [x, 0, 0]));
  });
}

/** The luxuries that can be seen about town, by their ids. */
export class LuxuryProps extends Group implements Layer {
  private readonly shown = {
    statue: createStatue(),
    blimp: createBlimp(),
    goose: createGoose(),
    pigeon: buildMesh((mesh) => {
      gull(mesh, {});
      mesh.ball(STEEL, [0.5, 0.04, 0.16], [0, 0.25, 0], 6);
    }),
  };

  constructor() {
    super();
    this.add(...Object.values(this.shown));
  }

  draw(context: SceneContext): void {
    const { state, player, elapsedSeconds: time } = context;
    const { blimp, goose, pigeon } = this.shown;
    Object.entries(this.shown).forEach(([id, trophy]) => (trophy.visible = hasLuxury(state, id)));
    blimp.position.set(Math.sin(time * 0.03) * 70, 19, -Math.cos(time * 0.03) * 42);
    blimp.rotation.y = Math.PI / 2 - time * 0.03;
    pigeon.position.set(
      -8 + Math.sin(time * 0.7) * 6,
      6 + Math.sin(time * 7) * 0.15,
      -10 + Math.cos(time * 0.7) * 4,
    );
    pigeon.rotation.y = time * 0.7 + Math.PI / 2;

    goose.visible &&= !context.subject;
    const gap = distance(goose.position, player);
    const hurry = Math.max(0, gap - GOOSE_HEEL_METRES);
    goose.rotation.set(0, Math.atan2(player.x - goose.position.x, player.z - goose.position.z), 0);
    goose.translateZ(hurry * context.ease(4));
    goose.rotation.z = Math.sin(time * 14) * Math.min(0.25, hurry);
  }
}

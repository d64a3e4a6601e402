import { ConeGeometry, Float32BufferAttribute, Group, Mesh, MeshBasicMaterial } from 'three';
import { DOORBELL_REPLIES } from '../../content/town/doorbells';
import { DISTRICTS } from '../../content/town/town';
import { hourOf } from '../../sim/town/clock';
import { distance, placeOf } from '../../sim/town/places';
import { buildMesh } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import { lampsAreOn } from '../sky/daylight';
import { useView } from '../store';
import type { Layer, SceneContext } from '../scene/context';
import { BUTTER, SKY, STEEL } from '../scenery/palette';
import { gull } from '../scenery/street-furniture';

const [FOUNTAIN, LIGHTHOUSE] = [DISTRICTS[0]!.centre, DISTRICTS[1]!.centre];
const SPRAY_METRES = 24;
const DOORSTEP_METRES = 6;
const BEAM = { length: 26, height: 8.5 };

function createBeam(): Mesh {
  const cone = new ConeGeometry(2.4, BEAM.length, 12, 1, true)
    .translate(0, -BEAM.length / 2, 0)
    .rotateX(Math.PI / 2);
  // It fades to nothing, or its far end would hang in the sky as a flat shape.
  const points = cone.getAttribute('position');
  const tints = Array.from({ length: points.count }, (_, index) => [
    1,
    1,
    1,
    1 + points.getZ(index) / BEAM.length,
  ]);
  cone.setAttribute('color', new Float32BufferAttribute(tints.flat(), 4));
  const beam = new Mesh(
    cone,
    new MeshBasicMaterial({
      color: BUTTER,
      vertexColors: true,
      transparent: true,
      opacity: 0.5,
      depthWrite: false,
    }),
  );
  beam.position.set(LIGHTHOUSE.x, BEAM.height, LIGHTHOUSE.z);
  return beam;
}

function createFlock(): Mesh {
  const flock = buildMesh((mesh) => {
    for (let bird = 0; bird < 5; bird++) {
      mesh.within({ turn: bird * 1.1 }, () => {
        mesh.within({ at: [-6 - bird * 1.5, (bird % 3) * 0.9, 0], roll: -0.3, scale: 1.5 }, () => {
          gull(mesh, {});
          mesh.ball(STEEL, [0.75, 0.04, 0.16], [0, 0.25, 0], 6);
        });
      });
    }
  });
  flock.position.set(LIGHTHOUSE.x, 6.5, LIGHTHOUSE.z);
  return flock;
}

function answerDoor({ player, tags }: SceneContext): void {
  const { rungDoorId } = useView.getState();
  if (rungDoorId && distance(player, placeOf(rungDoorId)) > DOORSTEP_METRES) {
    useView.setState({ rungDoorId: null });
  } else if (rungDoorId) {
    tags.show('door', 'speech', DOORBELL_REPLIES[rungDoorId]!, placeOf(rungDoorId), 2.6);
  }
}

/** What moves about town of its own accord. */
export class AmbientProps extends Group implements Layer {
  private readonly beam = createBeam();
  private readonly flock = createFlock();

  constructor() {
    super();
    this.add(this.beam, this.flock);
  }

  draw(context: SceneContext): void {
    const { state, player, elapsedSeconds } = context;
    this.beam.visible = lampsAreOn(hourOf(state));
    this.beam.rotation.y = elapsedSeconds * 0.6;
    this.flock.visible = !this.beam.visible;
    this.flock.rotation.y = elapsedSeconds * 0.35;
    if (distance(player, FOUNTAIN) < SPRAY_METRES && context.chance(8)) {
      context.particles.scatter('spray', FOUNTAIN, 1.7, [SKY, WHITE], 2);
    }
    answerDoor(context);
  }
}

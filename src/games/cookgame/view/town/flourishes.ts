import { ConeGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { DOORBELL_REPLIES } from '../../content/town/doorbells';
import { DISTRICTS } from '../../content/town/town';
import { hourOf } from '../../sim/town/clock';
import { distance, placeOf } from '../../sim/town/places';
import { sculptMesh } from '../clay/model';
import { WHITE } from '../clay/paint';
import { lampsAreOn } from '../sky/daylight';
import { useHub } from '../store';
import type { Layer, Stage } from '../world/stage';
import { BUTTER, SKY, STEEL } from './palette';
import { gull } from './props';

const [FOUNTAIN, LIGHTHOUSE] = [DISTRICTS[0]!.centre, DISTRICTS[1]!.centre];
const SPRAY_METRES = 24;
const DOORSTEP_METRES = 6;
const BEAM = { length: 26, height: 8.5 };

function createBeam(): Mesh {
  const cone = new ConeGeometry(2.4, BEAM.length, 8, 1, true)
    .translate(0, -BEAM.length / 2, 0)
    .rotateX(Math.PI / 2);
  const beam = new Mesh(
    cone,
    new MeshBasicMaterial({ color: BUTTER, transparent: true, opacity: 0.3, depthWrite: false }),
  );
  beam.position.set(LIGHTHOUSE.x, BEAM.height, LIGHTHOUSE.z);
  return beam;
}

function createFlock(): Mesh {
  const flock = sculptMesh((clay) => {
    for (let bird = 0; bird < 5; bird++) {
      clay.within({ turn: bird * 1.1 }, () => {
        clay.within({ at: [-6 - bird * 1.5, (bird % 3) * 0.9, 0], roll: -0.3, scale: 1.5 }, () => {
          gull(clay, {});
          clay.ball(STEEL, [0.75, 0.04, 0.16], [0, 0.25, 0], 6);
        });
      });
    }
  });
  flock.position.set(LIGHTHOUSE.x, 6.5, LIGHTHOUSE.z);
  return flock;
}

function answerDoor({ player, tags }: Stage): void {
  const { rungDoorId } = useHub.getState();
  if (rungDoorId && distance(player, placeOf(rungDoorId)) > DOORSTEP_METRES) {
    useHub.setState({ rungDoorId: null });
  } else if (rungDoorId) {
    tags.show('door', 'speech', DOORBELL_REPLIES[rungDoorId]!, placeOf(rungDoorId), 2.6);
  }
}

/** What moves about town of its own accord. */
export class Flourishes extends Group implements Layer {
  private readonly beam = createBeam();
  private readonly flock = createFlock();

  constructor() {
    super();
    this.add(this.beam, this.flock);
  }

  draw(stage: Stage): void {
    const { state, player, elapsedSeconds } = stage;
    this.beam.visible = lampsAreOn(hourOf(state));
    this.beam.rotation.y = elapsedSeconds * 0.6;
    this.flock.visible = !this.beam.visible;
    this.flock.rotation.y = elapsedSeconds * 0.35;
    if (distance(player, FOUNTAIN) < SPRAY_METRES && stage.chance(8)) {
      stage.confetti.scatter('spray', FOUNTAIN, 1.7, [SKY, WHITE], 2);
    }
    answerDoor(stage);
  }
}

import {
  ConeGeometry,
  Euler,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Raycaster,
  Vector3,
  type Object3D,
} from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { createRandom, nextBetween } from '../../../../../core/random';
import { PINCH, type SaltId } from '../../../content/jobs/salt/salt';
import { worksOf } from '../../../sim/jobs/job';
import { garnishOf, landedAt, type Pinch, type SaltWork } from '../../../sim/jobs/salt/work';
import type { Work } from '../../../sim/shift/ticket';
import { matte } from '../../graphics/materials';
import { group } from '../../graphics/shapes';
import { placeGarnish } from './garnish';

export const GRAINS: Record<SaltId, { count: number; size: number }> = {
  table: { count: 46, size: 0.014 },
  flake: { count: 17, size: 0.036 },
};

const SCATTER = 0.36;
const DOWN = new Vector3(0, -1, 0);

/** Every grain that has been dropped, lying on whatever it fell on. */
export class Grains extends InstancedMesh {
  private pinchesShown = 0;

  constructor() {
    super(new ConeGeometry(0.8, 0.4, 3), matte('#ffffff'), PINCH.most * GRAINS.table.count);
    this.count = 0;
    this.frustumCulled = false;
  }

  /** Adds the pinches that are new since the last call. */
  scatter(pinches: readonly Pinch[], beneath: Object3D): void {
    for (const { salt, mass, x, y } of pinches.slice(this.pinchesShown)) {
      if (salt !== 'table' && salt !== 'flake') {
        continue;
      }
      const random = createRandom(mass);
      const spread = (): number =>
        (nextBetween(random, -1, 1) + nextBetween(random, -1, 1)) * SCATTER * 0.7;
      beneath.updateWorldMatrix(true, true);
      for (let grain = 0; grain < GRAINS[salt].count; grain++) {
        const from = new Vector3(x + spread(), 3, spread() - y);
        const [hit] = new Raycaster(from, DOWN).intersectObject(beneath);
        const turn = new Quaternion().setFromEuler(new Euler(spread(), grain, spread()));
        const size = new Vector3().setScalar(GRAINS[salt].size * nextBetween(random, 0.6, 1.3));
        this.setMatrixAt(
          this.count++,
          new Matrix4().compose(from.setY((hit?.point.y ?? 0) + 0.008), turn, size),
        );
      }
      this.instanceMatrix.needsUpdate = true;
    }
    this.pinchesShown = pinches.length;
  }
}

/** The finished food with the salt that it got at the pass, where it was drawn at this scale. */
export function withFinishingSalt(
  food: Object3D,
  works: DeepReadonly<Work[]>,
  scaleAtPass = 1,
): Object3D {
  const { x, y } = PINCH.dish;
  const salts = worksOf<SaltWork>({ works }, 'salt');
  const onFood = (pinch: Pinch): Pinch => ({
    ...pinch,
    x: (pinch.x - x) / scaleAtPass,
    y: (pinch.y - y) / scaleAtPass,
  });
  const grains = new Grains();
  grains.scatter(salts.flatMap((work) => landedAt(work, 'pass')).map(onFood), food);
  return group(
    food,
    grains,
    placeGarnish(salts.flatMap(garnishOf).map(onFood), food, 1 / scaleAtPass),
  );
}

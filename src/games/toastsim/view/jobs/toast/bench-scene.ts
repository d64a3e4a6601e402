import { Object3D, type Vector3Tuple } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { BENCH, KNIFE } from '../../../content/jobs/toast/knife';
import { SPREADS } from '../../../content/jobs/toast/spreads';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import type { Cue } from '../../../sim/jobs/job';
import { isOnBench, potsOf } from '../../../sim/jobs/toast/knife';
import type { Knife, ToastWork } from '../../../sim/jobs/toast/work';
import { distance, type Point } from '../../../sim/parts/hand';
import { createNapkin } from '../../cafe/pictures';
import { createCupOfTea } from '../../cafe/props';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import type { Burst } from '../../graphics/particles';
import { at, group, shadow } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { createHeldKnife } from './held-knife';
import { createPot } from './pots';
import { createSliceMesh } from './slice-mesh';
import { SPREAD_LOOKS } from './spread-looks';

const RESTING_HEIGHT = PLATE_TOP + 0.04;
const POT_TOP = 0.34;
const PORTRAIT_YAW = Math.PI / 2;
const GIVE: Partial<Record<Knife['doing'], number>> = {
  spreading: 0.012,
  scraping: 0.018,
  tearing: 0.035,
  gouging: 0.035,
};

function debrisOf(
  { name, amount = 1 }: Cue,
  { knife, topping }: DeepReadonly<ToastWork>,
): Omit<Burst, 'at'> | undefined {
  const { body } = SPREAD_LOOKS[SPREADS[knife.spread ?? topping?.spread ?? 'soft-butter'].pot];
  const debris: Record<string, Omit<Burst, 'at'>> = {
    'scraped:char': {
      colour: '#261a14',
      count: Math.min(5, amount / 25),
      size: 0.009,
      scatter: 2.4,
    },
    'scraped:crumb': { colour: '#f0d9a4', count: 3, size: 0.016, scatter: 2.4 },
    'scraped:spread': { colour: body, count: Math.min(0.6, amount / 60), size: 0.012, scatter: 2 },
    tear: { colour: '#e9c98a', count: 1.2, size: 0.017, scatter: 2 },
  };
  return debris[name];
}

export function createBenchScene(work: DeepReadonly<ToastWork>, props: SceneContext): Scene {
  const { slice, knife } = work;
  const { particles, eye } = props;
  const top = RESTING_HEIGHT + slice.thickness;
  const toast = createSliceMesh(slice);
  const held = createHeldKnife(fetched(props, 'cutlery')?.taken ?? 'butter-knife', knife);
  const pots = potsOf(work).map((pot) => ({
    ...pot,
    model: at(createPot(pot.spread, isOnBench(pot.spread, props)), [pot.x, 0, -pot.y]),
  }));
  const wanted = pots.find(({ spread }) => spread === work.topping?.spread);
  const isOverPot = (point: Point): boolean =>
    pots.some((pot) => distance(pot, point) < BENCH.potRadius);
  const above = (x = 0, y = 0): Vector3Tuple => [x, top, -y];
  return {
    scenery: group(
      at(createNapkin(1.9), [0.45, 0, 0.2], 0.3),
      at(createPlate(1.03, '#3f74a8'), [0, 0.012, 0]),
      at(shadow(1.2, 1.2, 'square'), [-0.03, PLATE_TOP + 0.02, 0]),

      at(createCupOfTea(), [1.5, 0, -1.05], -0.6),
    ),
    root: group(
      at(toast.root, [0, RESTING_HEIGHT, 0]),
      ...pots.map(({ model }) => model),
      held.root,
    ),
    plane: tabletop(top),
    // Among several pots it must not give away which one a riddle means.
    handHome: pots.length === 1 ? pots[0] : { x: -0.9, y: 0 },
    isTarget: (point) => knife.load < KNIFE.capacity / 4 && isOverPot(point),
    tiltLine: KNIFE.cliff,
    shot: {
      target: [-0.42, 0.2, 0.08],
      width: 2.9,
      height: pots.length > 1 ? 1.95 : 1.65,
      pitch: 58,
      portrait: { yaw: 90, width: 2.3, height: 2.5 },
    },
    anchors: {
      slice: at(new Object3D(), above()),
      pot: at(new Object3D(), above(wanted?.x, wanted?.y)),
    },
    draw(moment) {
      const { pointer, seconds } = moment;
      const yaw = eye.x > Math.abs(eye.z) ? PORTRAIT_YAW : 0;
      toast.update(seconds);
      // The slice gives a little under the knife, and more when it snags.
      const give = GIVE[knife.doing] ?? 0;
      const { position } = toast.root;
      position.x = ease(position.x, knife.heading.x * give, 12, seconds);
      position.z = ease(position.z, -knife.heading.y * give, 12, seconds);
      held.draw(moment, isOverPot(pointer) ? POT_TOP : top, yaw);
      for (const { model, spread } of pots) {
        const squeezed = knife.doing === 'scooping' && knife.spread === spread;
        model.scale.setScalar(ease(model.scale.x, squeezed ? 1.07 : 1, 18, seconds));
        model.rotation.y = yaw + 0.1;
      }
      particles.puff({
        // From the far crust, so that it does not veil the spread.
        at: above(-0.5 * Math.sin(yaw), 0.5 * Math.cos(yaw)),
        colour: '#ffffff',
        count: 4 * slice.warmth ** 2 * seconds,
        radius: 0.5,
        size: 0.2,
        opacity: 0.16,
      });
    },
    cue(cue) {
      const debris = debrisOf(cue, work);
      if (debris) {
        particles.throw({
          ...debris,
          at: [cue.x ?? 0, top + 0.05, -(cue.y ?? 0)],
          radius: 0.12,
          velocity: [0, 2, 0],
          floor: RESTING_HEIGHT,
        });
      }
    },
  };
}

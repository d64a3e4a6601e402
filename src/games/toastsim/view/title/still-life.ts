import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { BreadId } from '../../content/jobs/toast/breads';
import { KNIFE } from '../../content/jobs/toast/knife';
import { AMOUNTS, type AmountId, type SpreadId } from '../../content/jobs/toast/spreads';
import { POWER } from '../../content/jobs/toast/toaster';
import { spreadStride } from '../../sim/jobs/toast/blade';
import type { Slice } from '../../sim/jobs/toast/slice';
import type { Knife, ToastOrder } from '../../sim/jobs/toast/work';
import { createNapkin } from '../cafe/pictures';
import { createCupOfTea } from '../cafe/props';
import { createPlate, PLATE_TOP } from '../graphics/crockery';
import type { Particles } from '../graphics/particles';
import { at, group, shadow } from '../graphics/shapes';
import { createCutlery } from '../jobs/drawer/cutlery';
import { toasted } from '../jobs/toast/chart';
import { createPot } from '../jobs/toast/pots';
import { createSliceMesh } from '../jobs/toast/slice-mesh';
import { createToaster, SLOT_DEPTHS, TOASTER_TOP } from '../jobs/toast/toaster-model';
import { tabletop, type Scene } from '../render/scene';

const GOLDEN = 0.5;

interface Serving {
  bread: BreadId;
  spread: SpreadId;
  amount?: AmountId;
}

const USUAL: readonly [Serving, Serving] = [
  { bread: 'white', spread: 'soft-butter' },
  { bread: 'white', spread: 'jam' },
];

/** Three curving strokes, made by the game's own knife. */
function serve({ bread, spread, amount }: Serving): Slice {
  const slice = toasted(bread, GOLDEN);
  const knife: Knife = { spread, load: 0, heading: { x: 1, y: 0 }, strokes: 0, doing: 'nothing' };
  for (const lane of [0.28, -0.02, -0.3]) {
    Object.assign(knife, { load: KNIFE.capacity * 0.75, strokes: knife.strokes + 1 });
    for (let x = Math.abs(lane) * 0.3 - 0.48; x < 0.46 + lane * 0.25; x += KNIFE.strideLength) {
      spreadStride(slice, knife, {
        x,
        y: lane + 0.09 * Math.sin(x * 5 + lane * 3),
        angle: 0.3,
        width: 1,
        bite: 1,
        effort: 1,
      });
    }
  }
  if (amount === 'scrape') {
    slice.spread.set(slice.spread.map((depth) => Math.min(depth / 3, AMOUNTS.scrape.band.high)));
  }
  return slice;
}

/** Breakfast laid out on the counter: the usual behind the title, and his order behind a briefing. */
export function createStillLife(
  particles: Particles,
  orders: DeepReadonly<ToastOrder[]> = [],
): Scene {
  const ordered = orders.flatMap(({ bread, topping }) => (topping ? { bread, ...topping } : []));
  const [first = USUAL[0], second = ordered[0] ?? USUAL[1]] = ordered;
  const toaster = createToaster();
  const waiting = at(createSliceMesh(toasted(ordered[0]?.bread ?? 'multigrain', GOLDEN)).root, [
    0,
    TOASTER_TOP + 0.2,
    SLOT_DEPTHS[0] - 0.07,
  ]);
  waiting.rotation.x = Math.PI / 2;
  toaster.pose(0, POWER.usual, 0);
  const served = (serving: Serving, radius: number): ReturnType<typeof group> =>
    group(
      createPlate(radius),
      at(shadow(1.15, 1.15, 'square'), [0, PLATE_TOP, 0]),
      at(createSliceMesh(serve(serving)).root, [0, PLATE_TOP + 0.02, 0]),
    );
  return {
    root: group(),
    scenery: group(
      at(group(toaster.root, waiting), [0.35, 0, -1.35], -0.2),
      at(createNapkin(2), [-0.55, 0, 1.2], 0.25),
      at(served(first, 1.05), [-0.6, 0.01, 1.1], -0.3),
      at(served(second, 0.95), [1.55, 0, 1.2], 0.35),
      at(createCutlery('butter-knife'), [-1.85, 0.05, 1.3], 1.75),
      at(createPot('soft-butter'), [-1.6, 0, -0.3]),
      at(createPot('jam'), [2.1, 0, -0.3]),
      at(createPot('mitey'), [2.75, 0, 0.15], -0.2),
      at(createCupOfTea(), [-2.7, 0, 0], 2.4),
    ),
    plane: tabletop(),
    shot: {
      target: [0.35, 1, 0],
      width: 4.9,
      height: 4.6,
      pitch: 27,
      yaw: -8,
      portrait: { width: 4.2, height: 3.6 },
    },
    draw({ seconds }) {
      particles.puff({
        at: [-2.7, 0.5, 0],
        colour: '#ffffff',
        count: 4 * seconds,
        size: 0.2,
        opacity: 0.3,
      });
      particles.puff({
        at: [0.35, 2.2, -1.2],
        colour: '#ffffff',
        count: 3 * seconds,
        radius: 0.5,
        size: 0.25,
        opacity: 0.25,
      });
    },
  };
}

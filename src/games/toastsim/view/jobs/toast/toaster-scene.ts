import type { Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp, smoothstep } from '../../../../../core/maths';
import { POWER } from '../../../content/jobs/toast/toaster';
import { worksOf } from '../../../sim/jobs/job';
import { leverPoint } from '../../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { isOpen } from '../../../sim/shift/ticket';
import { createCupOfTea } from '../../cafe/props';
import { createPlate } from '../../graphics/crockery';
import type { Particles } from '../../graphics/particles';
import { gloss } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, box, group, mesh, shadow } from '../../graphics/shapes';
import { ease, upright, type Scene, type SceneContext } from '../../render/scene';
import { createChart } from './chart';
import { createSliceMesh } from './slice-mesh';
import { createToaster, SLOT_DEPTHS, TOASTER_FRONT, TOASTER_TOP } from './toaster-model';
import { createWisps } from './wisps';

/** Even when it is down, half of it stands clear of the slot, where its colour can be watched. */
const SLICE_HEIGHT = { up: TOASTER_TOP + 0.42, down: TOASTER_TOP + 0.02 };
const JUMP = { seconds: 0.55, height: 0.75 };

function smoke(particles: Particles, aroma: number, z: number, seconds: number): void {
  const count = 16 * smoothstep(0.72, 1, aroma) * seconds;
  particles.puff({
    at: [0, TOASTER_TOP + 0.1, z],
    colour: '#332d2a',
    count,
    radius: 0.6,
    size: 0.5,
    opacity: 0.6,
  });
}

/** A slice in its slot. It jumps when it pops. */
function createOccupant(
  work: DeepReadonly<ToastWork>,
  z: number,
  particles: Particles,
): { root: Object3D; draw(seconds: number): void } {
  const slice = createSliceMesh(work.slice);
  slice.root.rotation.x = Math.PI / 2;
  slice.root.position.z = -work.slice.thickness / 2;
  const root = at(group(slice.root), [0, 0, z]);
  let travel = work.toaster.lever;
  let wasToasting = work.stage === 'toasting';
  let shownAroma = work.toaster.aroma;
  let flight = 1;
  return {
    root,
    draw(seconds) {
      const toasting = work.stage === 'toasting';
      if (work.toaster.aroma !== shownAroma) {
        shownAroma = work.toaster.aroma;
        slice.update();
      }
      if (toasting) {
        smoke(particles, work.toaster.aroma, z, seconds);
      }
      if (wasToasting && !toasting) {
        flight = 0;
        particles.throw({
          at: [0, TOASTER_TOP, z],
          colour: '#b97a35',
          count: 14,
          radius: 0.6,
          velocity: [0, 5, 1.5],
          scatter: 3,
        });
      }
      wasToasting = toasting;
      flight = Math.min(1, flight + seconds / JUMP.seconds);
      travel = ease(travel, work.toaster.lever, 28, seconds);
      root.position.y =
        lerp(SLICE_HEIGHT.up, SLICE_HEIGHT.down, travel) + JUMP.height * 4 * flight * (1 - flight);
      root.rotation.z = 0.12 * Math.sin(flight * Math.PI * 2);
    },
  };
}

export function createToasterScene(
  work: DeepReadonly<ToastWork>,
  { shift, particles }: SceneContext,
): Scene {
  const toaster = createToaster();
  const others = shift.tickets
    .flatMap((ticket) => (isOpen(ticket) ? worksOf<ToastWork>(ticket, 'toast') : []))
    .filter((other) => other !== work && other.stage === 'toasting');
  const occupants = [work, ...others]
    .slice(0, SLOT_DEPTHS.length)
    .map((each, slot) => createOccupant(each, SLOT_DEPTHS[slot]!, particles));
  let lever = work.toaster.lever;
  let glow = 0;
  const wisps = createWisps();
  return {
    root: group(
      toaster.root,
      at(wisps.root, [0, TOASTER_TOP + 0.3, -0.3]),
      ...occupants.map(({ root }) => root),
    ),
    scenery: group(
      at(createCupOfTea(), [-2.25, 0, 0.3], 2.6),
      at(createChart(work.bread), [1.68, 1.45, 0]),
      mesh(box(0.6, 0.34, 0.3, 0.06), gloss(PALETTE.cocoa), [1.68, 0.17, -0.02]),
      at(shadow(0.8, 0.5, 'square'), [1.68, 0, 0]),
      ...[0, 1, 2].map((plate) => at(createPlate(0.85), [3.2, plate * 0.075, 0.1])),
    ),
    plane: upright(TOASTER_FRONT + 0.1),
    shot: { target: [0.42, 1.3, 0.3], width: 3.6, height: 2.95, pitch: 16, yaw: -5 },
    get handHome() {
      return leverPoint(work.toaster.lever);
    },
    steering: 'tethered',
    anchors: { lever: toaster.lever, dial: toaster.dial },
    draw({ seconds, time }) {
      const { power, lever: wanted } = work.toaster;
      lever = ease(lever, wanted, 30, seconds);
      glow = ease(
        glow,
        work.stage === 'toasting' ? 0.5 + (0.5 * power) / POWER.most : 0,
        3,
        seconds,
      );
      toaster.pose(lever, power, glow);
      wisps.draw(work.toaster.aroma, glow, time);
      occupants.forEach((occupant) => occupant.draw(seconds));
    },
  };
}

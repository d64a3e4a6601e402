import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp, lerp } from '../../../../../core/maths';
import { SAW } from '../../../content/jobs/toast/bakery';
import { SLICE } from '../../../content/jobs/toast/breads';
import { dragging, handSpeed, type Hand } from '../../parts/hand';
import { statistics } from '../../parts/statistics';
import type { Context, Step } from '../job';
import type { ToastWork } from './work';

/** The blade still finds the loaf from this far outside the range of slices. */
const FORGIVENESS = 0.3;

/** The thickness of slice that the hand is lined up for. */
function aimedThickness(x: number): number {
  return clamp(SAW.loafEnd - x, SAW.thinnest, SAW.thickest);
}

function bites(hand: Hand, depth: number): boolean {
  const off = Math.abs(SAW.loafEnd - hand.x - aimedThickness(hand.x));
  return dragging(hand) && Math.abs(hand.y) < SAW.reach && (depth > 0 || off < FORGIVENESS);
}

export function tickSaw(work: ToastWork, { station, hand, cue }: Context): void {
  const { saw, slice } = work;
  if (work.stage !== 'loaf' || station !== 'bakery' || !hand) {
    return;
  }
  if (saw.depth === 0) {
    saw.thickness = aimedThickness(hand.x);
  }
  const sawn = Math.min(Math.abs(hand.y - hand.last.y), SAW.reach);
  if (!bites(hand, saw.depth) || sawn === 0) {
    return;
  }
  // Once in its kerf the blade can only be steered, so a wandering hand makes a wedge.
  saw.thickness = lerp(saw.thickness, aimedThickness(hand.x), sawn * SAW.steering);
  slice.profile.fill(saw.thickness, Math.floor(saw.depth * SLICE.layers));
  slice.thickness = statistics(slice.profile).mean;
  const haste = Math.max(0, handSpeed(hand) - SAW.calmSpeed);
  saw.crumbs += sawn * SAW.crumbsPerUnit * (1 + Math.min(haste, SAW.calmSpeed));
  saw.depth = Math.min(1, saw.depth + sawn / SAW.travel);
  cue({ name: 'saw', amount: sawn * (1 + haste) });
  if (saw.depth === 1) {
    work.stage = 'raw';
    cue({ name: 'sliced' });
  }
}

export function bakeryStep({ stage }: DeepReadonly<ToastWork>): Step {
  return {
    station: 'bakery',
    done: stage !== 'loaf',
    locked: stage === 'toasting' || stage === 'popped' ? 'moved-on' : undefined,
  };
}

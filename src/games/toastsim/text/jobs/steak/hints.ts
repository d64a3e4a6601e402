import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import { DONENESS, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import { fatIn, isPlated } from '../../../sim/jobs/fry/pan';
import type { Surroundings } from '../../../sim/jobs/job';
import { coreOf } from '../../../sim/jobs/steak/interior';
import { acrossGrainDegrees } from '../../../sim/jobs/steak/judge';
import { isThick } from '../../../sim/jobs/steak/steps';
import {
  isRested,
  meatOf,
  pullCelsiusOf,
  signAt,
  type SteakWork,
} from '../../../sim/jobs/steak/work';
import { panHint, panReminder } from '../fry/hints';
import { gauge, type Gauge, type Hint } from '../job';

const PROBE_SCALE = { min: 18, max: 76 };

/** The probe's band is this many degrees to each side of the moment to take it out. */
const PULL_WITHIN = 1.8;

/** A place in the pan that the steak leaves clear. */
const OPEN_BUTTER = { x: HOB.pan.x + 0.2, y: HOB.pan.y - 0.9 };

export const SIGN_WORDS = {
  slack: 'slack',
  plump: 'plump',
  beading: 'beading',
  pooling: 'pooling',
  firm: 'firm',
  clear: 'running clear',
  shrunken: 'shrunken',
};

export function wantedSign({ doneness }: DeepReadonly<SteakWork>): keyof typeof SIGN_WORDS {
  return signAt(DONENESS[doneness].pullCelsius);
}

export function cookingHint(work: DeepReadonly<SteakWork>, surroundings: Surroundings): Hint {
  const { pan } = work;
  const meat = meatOf(work);
  if (meat.place === 'plate') {
    return { text: 'Now it rests. Don’t cut it while it is steaming.' };
  }
  if (meat.place === 'tray') {
    const early = pan.knob > 0 && !pan.butter && work.tempered < STEAK_MARKS.chill.band.low;
    const errand = fetched(surroundings, 'mustard')?.taken === null;
    const advice = errand ? 'Find the mustard while it warms.' : 'Give it a moment.';
    return early ? { text: `The steak is still fridge cold. ${advice}` } : panHint(pan);
  }

  if (coreOf(work.interior.celsius) >= pullCelsiusOf(work) - PULL_WITHIN) {
    return {
      text: 'Drag it to the plate. It goes on cooking there.',
      stroke: [HOB.pan, HOB.plate],
    };
  }
  if (meat.down === 0 || fatIn(pan) === 'burnt') {
    return panHint(pan);
  }
  return Math.round(meat.spoonfuls) < PAN_FOODS.steak.bastes
    ? {
        text: 'Baste three times: drag the spoon into the butter, then over the steak.',
        stroke: [HOB.spoon, OPEN_BUTTER, HOB.pan],
      }
    : {
        text: `Watch the top of it, and the probe. It comes out at “${SIGN_WORDS[wantedSign(work)]}”.`,
      };
}

export function carvingAdvice(work: DeepReadonly<SteakWork>): string {
  if (work.cutting.cuts.length === 0) {
    return isRested(work)
      ? 'It has slumped. The streaks are its grain: drag the knife square across them.'
      : 'It is still tight and steaming. Cut now, and it all runs out.';
  }
  if (acrossGrainDegrees(work) < STEAK_MARKS.grain.band.low) {
    return 'The streaks in the meat are its grain. Cut square across them.';
  }
  return isThick(work)
    ? 'Keep going: straight strokes, a finger apart.'
    : 'Sliced. Don’t let it go cold.';
}

export function steakReminder(work: DeepReadonly<SteakWork>, { station }: Surroundings): Hint {
  if (station === 'carving' || isPlated(work.pan)) {
    return { text: 'Once it has slumped, slice it across the grain.' };
  }
  return meatOf(work).place === 'pan'
    ? { text: 'One flip and three spoonfuls. The top of it tells you when it is done.' }
    : panReminder(work.pan);
}

export function steakGauges(work: DeepReadonly<SteakWork>, { station }: Surroundings): Gauge[] {
  const meat = meatOf(work);
  if (station !== 'pan' || meat.place === 'plate') {
    return [];
  }
  const [core, pull, { bastes }] = [
    coreOf(work.interior.celsius),
    pullCelsiusOf(work),
    PAN_FOODS.steak,
  ];
  const spoonfuls = Math.min(bastes, Math.round(meat.spoonfuls));
  return meat.place === 'tray'
    ? [gauge('Chill off', work.tempered, STEAK_MARKS.chill.band)]
    : [
        {
          ...gauge(`Probe ${Math.round(core)} °C`, core, {
            low: pull - PULL_WITHIN,
            high: pull + PULL_WITHIN,
          }),
          ...PROBE_SCALE,
        },
        gauge(
          `Basted ${spoonfuls} of ${bastes}`,
          spoonfuls,
          { low: bastes - 0.5, high: bastes },
          bastes,
        ),
      ];
}

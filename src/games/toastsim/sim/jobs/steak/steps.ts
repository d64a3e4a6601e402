import { HOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import { DONENESS, RIB_EYE, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { fetched } from '../drawer/drawer';
import { chilled } from '../fridge/fridge';
import { gauge, type Hint, type Step, type Surroundings } from '../job';
import { fatIn, isPlated } from '../fry/pan';
import { panHint, panStep } from '../fry/step';
import { coreOf } from './interior';
import { acrossGrainDegrees, thickestSlice } from './judge';
import { isRested, meatOf, type SteakWork } from './work';

const PROBE_SCALE = { min: 18, max: 68 };
/** The probe's band is this many degrees to each side of the moment to take it out. */
const PULL_WITHIN = 2.5;
/** A place in the pan that the steak leaves clear. */
const OPEN_BUTTER = { x: HOB.pan.x + 0.2, y: HOB.pan.y - 0.9 };

export function isCarved({ cutting }: SteakWork): boolean {
  return cutting.cuts.length >= RIB_EYE.leastCuts;
}

function cookingHint(work: SteakWork, surroundings: Surroundings): Hint {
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
  if (!pan.coached) {
    return { text: 'One flip, three spoonfuls, and out when the probe is in the green.' };
  }
  if (coreOf(work.interior.celsius) >= DONENESS[work.doneness].pullCelsius - PULL_WITHIN) {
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
    : { text: 'Watch the probe. Take it out in the green.' };
}

function carvingAdvice(work: SteakWork): string {
  if (work.cutting.cuts.length === 0) {
    if (!work.pan.coached) {
      return isRested(work)
        ? 'It has slumped. Slice it across the grain.'
        : 'Once it has slumped, slice it across the grain.';
    }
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

function isThick(work: SteakWork): boolean {
  return thickestSlice(work) > STEAK_MARKS.thickest.band.high;
}

function whyPanIsLocked(work: SteakWork, surroundings: Surroundings): string | undefined {
  if ((chilled(surroundings, 'steak')?.place ?? 'counter') !== 'counter') {
    return 'The rib eye is still in the fridge.';
  }
  return work.cutting.cuts.length > 0 ? 'It has been cut. There is no going back.' : undefined;
}

export function steakSteps(work: SteakWork, surroundings: Surroundings): Step[] {
  const { pullCelsius } = DONENESS[work.doneness];
  const value = coreOf(work.interior.celsius);
  const band = { low: pullCelsius - PULL_WITHIN, high: pullCelsius + PULL_WITHIN };
  const probe = { ...gauge(`Probe ${Math.round(value)} °C`, value, band), ...PROBE_SCALE };
  const chill = gauge('Chill off', work.tempered, STEAK_MARKS.chill.band);
  const { bastes } = PAN_FOODS.steak;
  const spoonfuls = Math.min(bastes, Math.round(meatOf(work).spoonfuls));
  const basting = gauge(
    `Basted ${spoonfuls} of ${bastes}`,
    spoonfuls,
    { low: bastes - 0.5, high: bastes },
    bastes,
  );
  const plated = isPlated(work.pan);
  return [
    {
      ...panStep(work.pan),
      locked: whyPanIsLocked(work, surroundings),
      hint: cookingHint(work, surroundings),
      gauges: { tray: [chill], pan: [probe, basting], plate: [] }[meatOf(work).place],
    },
    {
      station: 'carving',
      label: 'Carve',
      done: isCarved(work),
      locked: plated ? undefined : 'Cook it first, and move it to the plate.',
      busy: plated && !isCarved(work) && isRested(work),
      rough: isThick(work),
      hint: { text: carvingAdvice(work) },
    },
  ];
}

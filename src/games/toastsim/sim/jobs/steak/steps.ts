import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { RIB_EYE, STEAK_MARKS } from '../../../content/jobs/steak/steak';
import { chilled } from '../fridge/fridge';
import { panStep } from '../fry/step';
import type { Step, Surroundings } from '../job';
import { thickestSlice } from './judge';
import type { SteakWork } from './work';

export function isCarved({ cutting }: DeepReadonly<SteakWork>): boolean {
  return cutting.cuts.length >= RIB_EYE.leastCuts;
}

export function isThick(work: DeepReadonly<SteakWork>): boolean {
  return thickestSlice(work) > STEAK_MARKS.thickest.band.high;
}

function whyPanIsLocked(work: SteakWork, surroundings: Surroundings): string | undefined {
  if ((chilled(surroundings, 'steak')?.place ?? 'counter') !== 'counter') {
    return 'steak-in-fridge';
  }
  return work.cutting.cuts.length > 0 ? 'already-cut' : undefined;
}

export function steakSteps(work: SteakWork, surroundings: Surroundings): Step[] {
  const pan = panStep(work.pan, surroundings);
  return [
    { ...pan, locked: whyPanIsLocked(work, surroundings) ?? pan.locked },
    {
      station: 'carving',
      done: isCarved(work),
      locked: pan.done ? undefined : 'not-cooked',
      rough: isThick(work),
    },
  ];
}

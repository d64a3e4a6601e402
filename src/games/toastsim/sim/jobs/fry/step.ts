import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { Refusal } from '../../commands';
import type { Context, Deed, Step, Surroundings } from '../job';
import { fatIn, isInUse, isPlated, isStarted, type Pan } from './pan';

/** There is one pan for the whole rail. */
export function isPanTaken({ rivals }: Surroundings): boolean {
  return rivals().some((work) => 'pan' in work && isInUse(work.pan as Pan));
}

export function panStep(pan: DeepReadonly<Pan>, surroundings: Surroundings): Step {
  return {
    station: 'pan',
    done: isPlated(pan),
    busy: !isPlated(pan) && (pan.butter !== null || isStarted(pan)),
    locked: isPanTaken(surroundings) ? 'pan-taken' : undefined,
    actions: !isPlated(pan) && fatIn(pan) === 'burnt' ? ['wipe'] : [],
  };
}

export function actOnPan(pan: Pan, action: string, { cue, station }: Context): Refusal | Deed {
  if (action !== 'wipe' || station !== 'pan' || !pan.butter) {
    return { code: 'nothing-to-wipe' };
  }
  return () => {
    pan.butter = null;
    cue({ name: 'pan-wiped' });
  };
}

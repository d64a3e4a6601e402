import { InputError } from '../../../../core/errors';
import type { Challenges, Launcher } from '../../../../shell/page/definition';
import type { Options } from '../../sim/commands';
import { formatPoints } from '../play/records';

const DATE = /^\d{4}-\d\d-\d\d$/;
const LONGEST_SEED = 100;

export function trialName(seed: string): string {
  return DATE.test(seed) ? `Daily trial, ${seed}` : 'Portal trial';
}

export const challenges: Challenges<Options> = {
  async prepare({ mode, seed, score }) {
    if (mode !== 'portal') {
      throw new InputError(
        'Magical Law has only one kind of challenge, the portal trial, and this is another.',
      );
    }
    if (seed.length > LONGEST_SEED) {
      throw new InputError(`This challenge’s seed is longer than ${LONGEST_SEED} characters.`);
    }
    return {
      options: { mode, seed },
      name: score === undefined ? trialName(seed) : `Challenge: ${formatPoints(score)}`,
    };
  },
  formatScore: formatPoints,
};

export function playDaily(launcher: Pick<Launcher<Options>, 'startChallenge'>, date: string): void {
  launcher.startChallenge({ mode: 'portal', seed: date }, { resume: true });
}

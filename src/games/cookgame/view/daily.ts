import { InputError } from '../../../core/errors';
import { formatMoney } from '../../../core/format';
import type { Challenges, Launcher } from '../../../shell/page/definition';
import type { Options } from '../sim/state/commands';

export const DAILY_MODE = 'daily';

export function playDaily(launcher: Pick<Launcher<Options>, 'startChallenge'>, date: string): void {
  launcher.startChallenge({ mode: DAILY_MODE, seed: date }, { resume: true });
}

export const challenges: Challenges<Options> = {
  async prepare({ mode, seed }) {
    if (mode !== DAILY_MODE) {
      throw new InputError(`Game has no challenge called "${mode}".`);
    }
    return { options: { seed, town: { daily: true } }, name: `Daily town, ${seed}` };
  },
  formatScore: (score) => formatMoney(score),
};

import * as z from 'zod';
import { playBot } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { FEATURE_RANKS } from '../../content/career/ranks';
import { Runner } from '../../../../core/runner';
import { tallyOf } from '../../sim/career/accounts';
import { simulation } from '../../sim/simulation';
import { createPlayer, STYLES } from '../players';
import { countParameter, startGame, TICKS_PER_MINUTE, type Game } from './game';

const LONGEST_APPRENTICESHIP_TICKS = 180 * TICKS_PER_MINUTE;

/** The expert's game at the moment when patrols or raids begin. */
function saveAtStartOf(feature: 'police' | 'raids', seed: string): string {
  const game = startGame({ seed });
  const bot = createPlayer(STYLES.expert);
  const finished = (): boolean => game.state.rank >= FEATURE_RANKS[feature];
  playBot(game, { ...bot, finished }, LONGEST_APPRENTICESHIP_TICKS);
  return game.save();
}

function playOn(
  save: string,
  style: 'expert' | 'reckless',
  minutes: number,
): {
  busts: number;
  escapes: number;
  raidWarnings: number;
  raids: number;
  fines: number;
  unitsLost: number;
  takings: number;
} {
  const game: Game = new Runner(simulation, { save });
  const earnedBefore = tallyOf(game.state, 'earned');
  let fines = 0;
  let unitsLost = 0;
  let raidWarnings = 0;
  game.onEvent((event) => {
    raidWarnings += event.type === 'raidWarned' ? 1 : 0;
    if (event.type === 'busted' || event.type === 'raided') {
      fines += event.fine;
      unitsLost += event.units;
    }
  });
  playBot(game, createPlayer(STYLES[style]), minutes * TICKS_PER_MINUTE);
  const [busts, escapes] = [tallyOf(game.state, 'busts'), tallyOf(game.state, 'escapes')];
  return {
    busts,
    escapes,
    raidWarnings,
    raids: tallyOf(game.state, 'raids'),
    fines,
    unitsLost,
    takings: tallyOf(game.state, 'earned') - earnedBefore,
  };
}

export const police = defineExperiment({
  description:
    'Careful and reckless play from the same save, taken when patrols or raids begin, on several seeds.',
  parameters: z.object({
    seeds: countParameter(10, 1000),
    minutes: countParameter(45, 6000),
    from: z.enum(['police', 'raids']).default('police'),
  }),
  run({ seed, seeds, minutes, from }, progress) {
    const runs = Array.from({ length: seeds }, (_, index) => {
      progress(`Seed ${index + 1} of ${seeds}`);
      const save = saveAtStartOf(from, `${seed}-${index}`);
      return {
        careful: playOn(save, 'expert', minutes),
        reckless: playOn(save, 'reckless', minutes),
      };
    });
    return {
      seeds,
      carefulBusted: runs.filter(({ careful }) => careful.busts > 0).length,
      recklessBusted: runs.filter(({ reckless }) => reckless.busts > 0).length,
      runs,
    };
  },
});

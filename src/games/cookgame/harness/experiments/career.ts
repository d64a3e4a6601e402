import * as z from 'zod';
import { playBot } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { STOCK } from '../../content/tuning';
import { rankName } from '../../text/ranks';
import { text } from '../../text/text';
import { createPlayer, STYLES } from '../players';
import { countParameter, startGame, tenths, TICKS_PER_MINUTE } from './game';

const OPENING_MINUTES = 120;

function longestGap(times: number[], until: number): number {
  const marks = [0, ...times.filter((time) => time < until), until];
  return Math.max(...marks.slice(1).map((time, index) => time - (marks[index] ?? 0)));
}

export const career = defineExperiment({
  description:
    'The expert’s whole career: when each rank comes, the waits, and the share of walking.',
  parameters: z.object({ minutes: countParameter(480, 6000) }),
  run({ seed, minutes }, progress) {
    const game = startGame({ seed });
    const now = (): number => tenths(game.steps / TICKS_PER_MINUTE);
    const ranks: { rank: string; minute: number }[] = [];
    const novelties: number[] = [];
    let firstSaleMinute: number | null = null;
    let tenfoldCashMinute: number | null = null;
    let walkingTicks = 0;
    let { x, z: south } = game.state.player;
    game.onEvent((event) => {
      if (event.type === 'rankUp') {
        ranks.push({ rank: rankName(event.rank), minute: now() });
        progress(`Minute ${now()}: ${rankName(event.rank)}`);
      }
      if (event.type === 'rankUp' || event.type === 'acquired') {
        novelties.push(now());
      }
      firstSaleMinute ??= event.type === 'sold' ? now() : null;
    });
    const { finished } = playBot(
      game,
      createPlayer(STYLES.expert),
      minutes * TICKS_PER_MINUTE,
      () => {
        const { player, cash } = game.state;
        walkingTicks += player.x === x && player.z === south ? 0 : 1;
        ({ x, z: south } = player);
        tenfoldCashMinute ??= cash >= 10 * STOCK.startingCash ? now() : null;
      },
    );
    return {
      finished,
      minutes: now(),
      firstSaleMinute,
      tenfoldCashMinute,
      longestWaitInFirstTwoHours: tenths(longestGap(novelties, Math.min(OPENING_MINUTES, now()))),
      walkingShare: walkingTicks / game.steps,
      ranks,
      summary: text.summarize(game.state),
    };
  },
});

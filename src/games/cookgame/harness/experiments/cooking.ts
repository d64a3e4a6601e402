import * as z from 'zod';
import { runScript, type Script } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { COOKING } from '../../content/tuning';
import { stationAt } from '../../sim/production/stations';
import { createActor, pause, type Actor } from '../play/actor';
import { walkTo } from '../play/walking';
import { stirPot } from '../play/workshop';
import { STYLES } from '../players';
import { countParameter, insist, startGame, tenths } from './game';

const COOKER = 'garage-slot-5';

const HANDS = {
  absent: () => pause(COOKING.seconds),
  *leaning({ send }: Actor): Script {
    send({ type: 'stir', held: true });
    yield* pause(COOKING.seconds);
  },
  attentive: stirPot,
};

export function cookOnce(seed: string, hand: keyof typeof HANDS): number {
  const game = startGame({ seed, sandbox: true });
  const actor = createActor(game.state, game.send, STYLES.expert);
  runScript(game, walkTo(actor, COOKER));
  insist(game, { type: 'startCook', slotId: COOKER, baseId: 'wobblejelly' });
  runScript(game, HANDS[hand](actor));
  return stationAt(game.state, COOKER)?.load?.quality ?? 0;
}

export const cooking = defineExperiment({
  description:
    'The quality that the skill game gives for doing nothing, holding on, and paying attention.',
  parameters: z.object({ cooks: countParameter(30, 10000) }),
  run({ seed, cooks }) {
    const results = (Object.keys(HANDS) as (keyof typeof HANDS)[]).map((hand) => {
      const qualities = Array.from({ length: cooks }, (_, index) =>
        cookOnce(`${seed}-${index}`, hand),
      );
      const mean = tenths(qualities.reduce((sum, quality) => sum + quality, 0) / cooks);
      return [hand, { mean, lowest: Math.min(...qualities), highest: Math.max(...qualities) }];
    });
    return Object.fromEntries(results);
  },
});

import * as z from 'zod';
import { runScript } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { FEATURE_RANKS, RANKS, TOP_RANK } from '../../content/career/ranks';
import { NIGHT_RUNS, STOCK } from '../../content/tuning';
import { catchUpWithRank } from '../../sim/career/promotion';
import { suitsCargo } from '../../sim/effects/traits';
import { mixesInReach } from '../../sim/new-town/tables';
import { addBatch } from '../../sim/stock/batches';
import { createActor } from '../play/actor';
import { runCrate } from '../play/adventures';
import { STYLES } from '../players';
import { countParameter, passSeconds, startGame } from './game';

/** Whether the expert brings the night's crate home with nobody giving chase. */
export function runsUnseen(seed: string, rank: number, heedsLabel: boolean): boolean {
  const game = startGame({ seed });
  const { state } = game;
  Object.assign(state, { rank, xp: RANKS[rank]!.xp, minutes: (24 + NIGHT_RUNS.hours[0]) * 60 });
  catchUpWithRank(state, () => {});
  passSeconds(game, 1);
  if (heedsLabel) {
    const { effects, additives: steps } = mixesInReach(state).find((mix) =>
      suitsCargo(state.nightRun!.cargoId, mix.effects),
    )!;
    const quality = STOCK.shopQuality;
    addBatch(state, { form: 'bag', baseId: 'mumblemoss', effects, steps, quality, amount: 1 });
  }
  let chased = false;
  game.onEvent(({ type }) => void (chased ||= type === 'wanted'));
  runScript(game, runCrate(createActor(state, game.send, STYLES.expert)));
  return state.tally.nightRuns === 1 && !chased;
}

export const runs = defineExperiment({
  description: 'How many night runs the expert makes unseen, with the label’s effect and without.',
  parameters: z.object({
    runs: countParameter(40, 10000),
    rank: z.coerce.number().int().min(FEATURE_RANKS.nightRuns).max(TOP_RANK).default(6),
  }),
  run({ seed, runs: count, rank }, progress) {
    const seeds = Array.from({ length: count }, (_, index) => `${seed}-${index}`);
    const unseen = (heedsLabel: boolean): number =>
      seeds.filter((each, index) => {
        progress(`Run ${index + 1} of ${count}`);
        return runsUnseen(each, rank, heedsLabel);
      }).length;
    return { runs: count, unseenWithEffect: unseen(true), unseenWithout: unseen(false) };
  },
});

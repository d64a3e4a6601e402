import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { createBeltField, runTicks } from './test-maps';

const MOST_BELTS = 2_000_000;
const MOST_TICKS = 10_000_000;

export const belts = defineExperiment({
  description: 'Times straight, full, flowing first-tier lines, each from a source to a sink.',
  parameters: z
    .object({
      lines: z.coerce.number().int().min(1).max(100_000).default(1000),
      tiles: z.coerce.number().int().min(1).max(10_000).default(100),
      ticks: z.coerce.number().int().min(1).max(MOST_TICKS).default(6000),
    })
    .refine(
      ({ lines, tiles }) => lines * tiles <= MOST_BELTS,
      `lines times tiles must be at most ${MOST_BELTS}`,
    ),
  run({ lines, tiles, ticks }) {
    const state = createBeltField(lines, tiles);
    const spentBefore = state.ledger.spent;
    const start = performance.now();
    runTicks(state, ticks);
    const microsecondsPerTick = ((performance.now() - start) * 1000) / ticks;
    const items = [...state.works]
      .flatMap(({ outputs }) => outputs)
      .reduce((sum, { count }) => sum + count, 0);
    return { items, delivered: state.ledger.spent - spentBefore, microsecondsPerTick };
  },
});

import * as z from 'zod';
import { playBot, runScript } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { Runner } from '../../../../core/runner';
import { portalView } from '../../sim/portal/portal';
import { simulation } from '../../sim/simulation';
import { ticksIn } from '../../sim/time/ticks';
import { medalName } from '../../text/text';
import { createPlayer, createTally, PLAYERS } from '../bots';
import { PacedInput, PACES } from '../play/paced-input';
import { rigPortal } from '../play/trial';
import { runTicks } from './test-maps';

export const portal = defineExperiment({
  description: 'Keeps the portal fed on one strategy, with no catalysts and no recycling.',
  parameters: z.object({
    strategy: z.enum(['stable', 'throughput']).default('stable'),
    minutes: z.coerce.number().positive().max(10_000).default(10),
  }),
  run({ strategy: chosen, minutes, seed }) {
    const runner = new Runner(simulation, { options: { mode: 'portal', seed } });
    const { state } = runner;
    runScript(
      runner,
      rigPortal(new PacedInput(state, runner.send, PACES.instant, seed, createTally()), chosen),
    );
    runTicks(state, ticksIn(minutes * 60));
    const { totals, entropy } = portalView(state)!;
    return { ...totals, entropy };
  },
});

export const trial = defineExperiment({
  description:
    'Plays the ten-minute portal trial. An instant pace is like building while paused, and a build left alone heeds no commission.',
  parameters: z.object({
    strategy: z.enum(['stable', 'throughput', 'mixed']).default('stable'),
    pace: z.enum(['expert', 'instant']).default('expert'),
    build: z.enum(['tended', 'alone']).default('tended'),
  }),
  run({ strategy, pace, build, seed }) {
    const plan = { strategy, attentive: build === 'tended' };
    const runner = new Runner(simulation, { options: { mode: 'portal', seed } });
    playBot(
      runner,
      createPlayer({ ...PLAYERS.expert, trial: plan, pace: PACES[pace] }, seed),
      Infinity,
    );
    const { score } = runner.state;
    const { totals, entropy } = portalView(runner.state)!;
    return { score, medal: medalName(score), ...totals, entropy };
  },
});

import { expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { deepsLayout } from '../harness/experiments/deeps';
import { contractAt } from '../sim/contracts/terms';
import { simulation } from '../sim/simulation';
import { ticksIn } from '../sim/time/ticks';
import { contractAdvice } from './contracts';

it('leads a signed contract to the gate, and then to the machine that it lacks', () => {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: '1' } });
  const { wonder, rare } = contractAt('1', 0);
  runner.send({ type: 'contract', signed: true });
  expect(contractAdvice(runner.state)).toMatchObject({
    stopReason: expect.stringContaining('Ask the gate'),
    stoppedAt: expect.objectContaining({ x: expect.any(Number) }),
  });

  const placements = deepsLayout({ good: rare, bias: 'throughput', threshold: 80 });
  runner.send({ type: 'build', placements });
  for (let tick = 0; tick < ticksIn(180); tick++) {
    runner.step();
  }
  expect(contractAdvice(runner.state)).toMatchObject({
    isOnCourse: false,
    unbuilt: { id: wonder },
  });
});

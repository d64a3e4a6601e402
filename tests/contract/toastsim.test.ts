import fc from 'fast-check';
import { PIECES } from '../../src/games/toastsim/content/jobs/drawer/drawer';
import { DAYS } from '../../src/games/toastsim/content/menu/days';
import { STATIONS } from '../../src/games/toastsim/content/stations';
import { harness } from '../../src/games/toastsim/harness/harness';
import { describeContract } from './suite';

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const nearby = fc.integer({ min: -900, max: 900 });
const day = fc.record({
  mode: fc.constant('day'),
  id: fc.constantFrom(...DAYS.map(({ id }) => id), '16'),
});

describeContract(harness, {
  steps: 1000,
  commands: fc.oneof(
    { weight: 6, arbitrary: command('hand', { x: nearby, y: nearby, down: fc.boolean() }) },
    {
      weight: 3,
      arbitrary: command('go', {
        ticket: fc.nat(2),
        job: fc.nat(3),
        station: fc.constantFrom(...STATIONS),
      }),
    },
    command('tilt', { steps: fc.nat(100) }),
    command('act', { action: fc.constantFrom(...Object.keys(PIECES), 'discard', 'constructor') }),
    command('open', { menu: day }),
    ...['begin', 'serve', 'retry', 'next'].map((type) => command(type)),
  ),
  variants: { 'day 15': (seed) => ({ seed, menu: { mode: 'day', id: '15' } }) },
});

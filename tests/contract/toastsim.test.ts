import fc from 'fast-check';
import { WARES } from '../../src/games/toastsim/content/equipment';
import { PIECES } from '../../src/games/toastsim/content/jobs/drawer/drawer';
import { CAMPAIGN } from '../../src/games/toastsim/content/menu/days';
import { STATIONS } from '../../src/games/toastsim/content/stations';
import { harness } from '../../src/games/toastsim/harness/harness';
import { MODES } from '../../src/games/toastsim/sim/shift/menu';
import { describeContract } from './suite';

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const nearby = fc.integer({ min: -900, max: 900 });
const day = fc.record({
  mode: fc.constant('day'),
  id: fc.constantFrom(...CAMPAIGN.map(({ id }) => id), '16'),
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
    command('open', {
      menu: fc.constantFrom({ mode: 'endless', morning: 1 }, { mode: 'daily', date: '2031-03-01' }),
    }),
    command('resume', { mode: fc.constantFrom(...MODES) }),
    command('help', { on: fc.boolean() }),
    command('buy', { ware: fc.constantFrom(...Object.keys(WARES)) }),
    ...['begin', 'serve', 'retry', 'next', 'read'].map((type) => command(type)),
  ),
  variants: { 'day 15': (seed) => ({ seed, menu: { mode: 'day', id: '15' } }) },
  edits: 40,
  prose: {},
});

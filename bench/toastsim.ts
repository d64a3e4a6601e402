import { openKitchen, openMenu } from '../src/games/toastsim/harness/cook/kitchen';
import { spread, toast } from '../src/games/toastsim/harness/jobs/toast/toast';
import { verbsOf } from '../src/games/toastsim/harness/verbs';
import { TICKS_PER_SECOND } from '../src/games/toastsim/sim/parts/clock';
import { medianMilliseconds, type Figure } from './figure';

const RUNS = 5;
const SEARING_SECONDS = 5;

function spreadingSpeed(): number {
  // One more than is timed, for the run that warms up.
  const kitchens = Array.from({ length: RUNS + 1 }, () =>
    openMenu('bench', { mode: 'day', id: '1' }),
  );
  kitchens.forEach((kitchen) => toast(kitchen));
  let seconds = 0;
  const milliseconds = medianMilliseconds(() => ({ seconds } = spread(kitchens.pop()!)), RUNS);
  return (seconds * 1000) / milliseconds;
}

function searingSpeed(): number {
  const kitchen = openKitchen('bench', [{ kind: 'steak', doneness: 'medium' }]);
  const stove = verbsOf(kitchen);
  stove.pan(7);
  stove.butterIn('foaming');
  stove.foodIn();
  const milliseconds = medianMilliseconds(() => {
    for (let tick = 0; tick < SEARING_SECONDS * TICKS_PER_SECOND; tick++) {
      kitchen.step();
    }
  }, RUNS);
  return (SEARING_SECONDS * 1000) / milliseconds;
}

export async function measure(): Promise<Figure[]> {
  return [
    {
      name: 'simulation while spreading',
      value: spreadingSpeed(),
      unit: 'times real time',
      atLeast: 30,
    },
    {
      name: 'simulation with the steak in the pan',
      value: searingSpeed(),
      unit: 'times real time',
      atLeast: 20,
    },
  ];
}

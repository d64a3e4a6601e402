import fc from 'fast-check';
import { createRandom } from '../../src/core/random';
import { harness } from '../../src/games/cookgame/harness/harness';
import { randomCommand } from '../../src/games/cookgame/harness/random-commands';
import { describeContract } from './suite';

const { simulation } = harness;
const states = [false, true].map((sandbox) => simulation.create({ seed: 'contract', sandbox }));

const plausible = fc
  .tuple(fc.constantFrom(...states), fc.nat())
  .map(([state, seed]) => randomCommand(state, createRandom(seed)));

/** A plausible command with one argument swapped for nonsense. */
const spoiled = fc
  .tuple(
    plausible,
    fc.nat(),
    fc.constantFrom('', 'constructor', '__proto__', -1, 0, 0.5, 1e12, null, []),
  )
  .map(([command, index, nonsense]) => {
    const keys = Object.keys(command);
    return { ...command, [keys[index % keys.length]]: nonsense };
  });

describeContract(harness, {
  steps: 9000,
  edits: 40,
  prose: {},
  commands: fc.oneof({ arbitrary: plausible, weight: 4 }, spoiled),
  variants: {
    sandbox: (seed) => ({ seed, sandbox: true }),
    town: (seed) => ({ seed, town: { daily: true } }),
  },
});

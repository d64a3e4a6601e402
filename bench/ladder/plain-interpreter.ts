import { createRandom, nextFloat, pick } from '../../src/core/random';

/** The obvious engine: nested state, and every event's dotted paths walked on every turn. */
export function createPlainPlayer(pack): (turns: number) => void {
  const random = createRandom('plain');
  const state = {};
  const read = (path) => path.split('.').reduce((node, key) => node[key], state);
  const write = (path, value) => {
    const keys = path.split('.');
    const last = keys.pop();
    keys.reduce((node, key) => (node[key] ??= {}), state)[last] = value;
  };
  const holds = ({ path, op, value }) => (op === '>=' ? read(path) >= value : read(path) <= value);
  Object.entries(pack.state).forEach(([path, { initial }]) => write(path, initial));

  return (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      const eligible = pack.events.filter((event) => event.requires.every(holds));
      let point = nextFloat(random) * eligible.reduce((sum, { weight }) => sum + weight, 0);
      const event = eligible.find(({ weight }) => (point -= weight) < 0);
      for (const { path, value } of pick(random, event.options).effects) {
        const { min, max } = pack.state[path];
        write(path, Math.min(max, Math.max(min, read(path) + value)));
      }
      // All the upkeep that the pool of ages has.
      if ('age' in state) {
        state.age = (state.age + 1) % 100;
      }
    }
  };
}

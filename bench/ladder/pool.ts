import { createRandom, nextInteger, pick } from '../../src/core/random';
import type { Pack } from '../../src/games/ladder';

const EVENT_COUNT = 2000;
const PATHS = ['skills', 'standing', 'house.rooms', 'people.ada'].flatMap((group) =>
  [...'abcdef'].map((name) => `${group}.${name}`),
);

/** One stage of events with two conditions and three options each, and a fallback. */
export function generatePool(): Pack {
  const random = createRandom('pool');
  const condition = () => ({
    path: pick(random, PATHS),
    op: pick(random, ['>=', '<=']),
    value: nextInteger(random, 10, 90),
  });
  const effect = () => ({
    path: pick(random, PATHS),
    op: 'add',
    value: nextInteger(random, -8, 8),
  });
  return {
    id: 'pool',
    startingStage: 'only',
    state: Object.fromEntries(PATHS.map((path) => [path, { initial: 50, min: 0, max: 100 }])),
    events: Array.from({ length: EVENT_COUNT }, (_, index) => ({
      id: `e${index}`,
      stage: 'only',
      weight: nextInteger(random, 1, 20),
      description: `Event ${index}.`,
      requires: index === 0 ? [] : [condition(), condition()],
      options: ['a', 'b', 'c'].map((id) => ({ id, label: id, effects: [effect(), effect()] })),
    })),
  };
}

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
    state: generateState(),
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

const AGES = 100;

/** A life: each card belongs to one age in a hundred, and a birthday follows every turn. */
export function generateAgePool(count: number): Pack {
  const random = createRandom('ages');
  const effect = () => ({
    path: pick(random, PATHS),
    op: 'add',
    value: nextInteger(random, -8, 8),
  });
  const age = (op: string, index: number) => ({ path: 'age', op, value: index % AGES });
  return {
    id: 'ages',
    startingStage: 'only',
    state: { ...generateState(), age: { initial: 0 } },
    upkeep: [
      { label: 'Birthday', effects: ['age add 1'] },
      { label: 'Rebirth', requires: [`age >= ${AGES}`], effects: ['age set 0'] },
    ],
    events: Array.from({ length: count }, (_, index) => ({
      id: `e${index}`,
      stage: 'only',
      // Ported games make an event certain with a weight that dwarfs the rest, which is the worst case for a draw.
      weight: index % 1000 === 7 ? 1e6 : nextInteger(random, 1, 20),
      description: `Event ${index}: something happens that takes a sentence or so to tell.`,
      requires: index === 0 ? [] : [age('>=', index), age('<=', index)],
      options: ['a', 'b'].map((id) => ({
        id,
        label: `Answer ${id}`,
        effects: [effect()],
        outcome: 'And so it goes on.',
      })),
    })),
  };
}

function generateState() {
  return Object.fromEntries(PATHS.map((path) => [path, { initial: 50, min: 0, max: 100 }]));
}

import * as z from 'zod';
import { parseInput } from '../../src/core/errors';
import { createRandom, nextInteger, randomSchema } from '../../src/core/random';
import type { Simulation } from '../../src/core/simulation';

const optionsSchema = z.object({ seed: z.string() });
const commandSchema = z.object({ dice: z.int() });
const stateSchema = z.object({ ticks: z.int(), total: z.int(), random: randomSchema });

export type Options = z.infer<typeof optionsSchema>;
export type State = z.infer<typeof stateSchema>;
export type Command = z.infer<typeof commandSchema>;

/** Roll dice and keep the total: the smallest game that has time, chance and a refusal. */
export const simulation: Simulation<Options, State, Command, 'rolled'> = {
  id: 'tally',
  rulesVersion: 1,
  ticksPerSecond: 10,
  migrations: [],
  optionsSchema,
  commandSchema,
  create: ({ seed }) => ({ ticks: 0, total: 0, random: createRandom(seed) }),
  apply(state, { dice }, emit) {
    if (dice < 1 || dice > 5) {
      return { code: 'badDice' };
    }
    for (let die = 0; die < dice; die++) {
      state.total += nextInteger(state.random, 1, 6);
    }
    emit('rolled');
    return null;
  },
  step(state) {
    state.ticks++;
  },
  save: (state) => state,
  load: (data) => parseInput(stateSchema, data, 'This save'),
};

import * as z from 'zod';
import { avalanche, hashWords } from './hash';

/** The four words of an sfc32 generator. It is plain data, so a state saves it as it is. */
export type Random = [number, number, number, number];

const wordSchema = z.uint32();
export const randomSchema: z.ZodType<Random> = z.tuple([
  wordSchema,
  wordSchema,
  wordSchema,
  wordSchema,
]);

const WARM_UP_DRAWS = 12;
const WORD_RANGE = 0x1_0000_0000;

/** Each list of stream names gives its own sequence, so one system's draws never shift another's. */
export function createRandom(seed: string | number, ...stream: (string | number)[]): Random {
  const [first, second] = hashWords([seed, ...stream].join('\u001f'));
  const random: Random = [first, second, avalanche(first ^ second), 1];
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) {
    nextWord(random);
  }
  return random;
}

function nextWord(random: Random): number {
  const result = (random[0] + random[1] + random[3]) >>> 0;
  random[0] = (random[1] ^ (random[1] >>> 9)) >>> 0;
  random[1] = (random[2] + (random[2] << 3)) >>> 0;
  random[2] = (((random[2] << 21) | (random[2] >>> 11)) + result) >>> 0;
  random[3] = (random[3] + 1) >>> 0;
  return result;
}

/** From 0 up to, but not including, 1. */
export function nextFloat(random: Random): number {
  return nextWord(random) / WORD_RANGE;
}

export function nextBetween(random: Random, low: number, high: number): number {
  return low + nextFloat(random) * (high - low);
}

/** Both ends are included. */
export function nextInteger(random: Random, low: number, high: number): number {
  return low + Math.floor(nextFloat(random) * (high - low + 1));
}

export function nextChance(random: Random, probability: number): boolean {
  return nextFloat(random) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  if (items.length === 0) {
    throw new Error('There is nothing to pick from.');
  }
  return items[nextInteger(random, 0, items.length - 1)] as Item;
}

export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  const candidates = items.filter((item) => weightOf(item) > 0);
  let remaining = nextFloat(random) * candidates.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of candidates) {
    remaining -= weightOf(item);
    if (remaining < 0) {
      return item;
    }
  }
  // Rounding can leave a sliver past the last weight.
  return pick(random, candidates.slice(-1));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = nextInteger(random, 0, index);
    [result[index], result[other]] = [result[other] as Item, result[index] as Item];
  }
  return result;
}

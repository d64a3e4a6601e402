import { InputError } from '../../../../core/errors';
import { MOST_EFFECTS, type Engine } from './engine';
import { SetStore } from './set-store';
import type { Product } from './table';

export interface SearchRequest {
  baseId: string;
  /** The most steps that a recipe may have. */
  depth: number;
  /** Effects that the result must have, and that it must not. */
  wanted?: readonly string[];
  unwanted?: readonly string[];
  memoryBytes?: number;
}

export interface SearchProgress {
  step: number;
  /** How much of this step is done, from 0 to 1. */
  share: number;
  sets: number;
}

export interface Found {
  additives: string[];
  effects: readonly string[];
  value: number;
}

// While the store doubles, the old arrays live beside the new: the peak is about twice this.
const MEMORY_BYTES = 100 * 1024 * 1024;
const SETS_BETWEEN_REPORTS = 0x4000;

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * The engine's rules on effect numbers. Effects are numbered by staying power, so the cap keeps the
 * lowest bits, and multiplying from the lowest bit up gives the engine's value to the last bit.
 */
class MaskMixer {
  readonly words: number;
  /** What each additive makes of the held set: a mask each, end to end. */
  readonly results: Int32Array;
  private readonly numbers: Map<string, number>;
  private readonly multipliers: Float64Array;
  private readonly baseEffects: number[];
  /** For each additive, what each effect becomes. */
  private readonly targets: Int32Array[];
  private readonly held = new Int32Array(MOST_EFFECTS);
  private heldCount = 0;

  constructor({ ranked, table }: Engine) {
    this.words = Math.max(1, Math.ceil(ranked.length / 32));
    this.results = new Int32Array(this.words * table.additives.length);
    this.numbers = new Map(ranked.map(({ id }, index) => [id, index]));
    this.multipliers = Float64Array.from(ranked, (effect) => effect.multiplier);
    this.baseEffects = table.additives.map(({ baseEffect }) => this.numberOf(baseEffect));
    this.targets = table.additives.map(({ id }) => {
      const targets = Int32Array.from(ranked.keys());
      for (const rule of table.rules.filter(({ additive }) => additive === id)) {
        targets[this.numberOf(rule.from)] = this.numberOf(rule.to);
      }
      return targets;
    });
  }

  numberOf(effectId: string): number {
    const number = this.numbers.get(effectId);
    if (number === undefined) {
      throw new InputError(`There is no effect "${effectId}".`);
    }
    return number;
  }

  resultHas(additive: number, effect: number): boolean {
    return (this.results[additive * this.words + (effect >>> 5)]! & (1 << effect)) !== 0;
  }

  /** Unpacks a stored set, once for all the additives that will be tried on it. */
  hold(masks: Int32Array, index: number): void {
    this.heldCount = 0;
    for (let word = 0; word < this.words; word++) {
      for (let bits = masks[index * this.words + word]!; bits !== 0; bits &= bits - 1) {
        this.held[this.heldCount++] = word * 32 + lowestBit(bits);
      }
    }
  }

  heldEffects(): number[] {
    return Array.from(this.held.subarray(0, this.heldCount));
  }

  /** Mixes each additive into the held set. */
  mixEach(): void {
    const { results, held, heldCount, words, baseEffects } = this;
    results.fill(0);
    for (let additive = 0; additive < baseEffects.length; additive++) {
      const start = additive * words;
      const targets = this.targets[additive]!;
      const baseEffect = baseEffects[additive]!;
      results[start + (baseEffect >>> 5)] = 1 << baseEffect;
      for (let index = 0; index < heldCount; index++) {
        const target = targets[held[index]!]!;
        results[start + (target >>> 5)]! |= 1 << target;
      }
      if (heldCount === MOST_EFFECTS) {
        this.cap(start);
      }
    }
  }

  /** The product of the multipliers in one additive's result. */
  factorOf(additive: number): number {
    const { results, words, multipliers } = this;
    let factor = 1;
    for (let word = 0; word < words; word++) {
      for (let bits = results[additive * words + word]!; bits !== 0; bits &= bits - 1) {
        factor *= multipliers[word * 32 + lowestBit(bits)]!;
      }
    }
    return factor;
  }

  private cap(start: number): void {
    let room = MOST_EFFECTS;
    for (let word = start; word < start + this.words; word++) {
      let surplus = this.results[word]!;
      for (; surplus !== 0 && room > 0; room--) {
        surplus &= surplus - 1;
      }
      this.results[word]! ^= surplus;
    }
  }
}

export type Mix = Omit<Found, 'value'>;

/** Every distinct effect set within a few steps, each by a shortest recipe, the shortest first. */
export function listMixes(engine: Engine, depth: number): Mix[] {
  const { additives } = engine.table;
  const mixer = new MaskMixer(engine);
  const store = new SetStore(mixer.words);
  const mixes: Mix[] = [];
  for (let index = 0; index < store.count; index++) {
    const steps = store.stepsTo(index);
    mixer.hold(store.masks, index);
    mixes.push({
      additives: steps.map((step) => additives[step]!.id),
      effects: mixer.heldEffects().map((effect) => engine.ranked[effect]!.id),
    });
    if (steps.length < depth) {
      mixer.mixEach();
      additives.forEach((_, additive) => store.add(mixer.results, additive, index));
    }
  }
  return mixes.slice(1);
}

function tooDeep(depth: number, fits: number): InputError {
  return new InputError(
    `A search of depth ${depth} does not fit in memory with this table. The most that fits is ${fits}.`,
  );
}

/**
 * The most valuable recipe, exactly, and the shortest of those that tie; null if none has the wanted
 * effects. It goes breadth first over distinct effect sets, which are far fewer than recipes.
 */
export function findBest(
  engine: Engine,
  { baseId, depth, wanted = [], unwanted = [], memoryBytes = MEMORY_BYTES }: SearchRequest,
  report?: (progress: SearchProgress) => void,
): Found | null {
  const plain: Product = { baseId, effects: [] };
  const { additives, bases } = engine.table;
  const mixer = new MaskMixer(engine);
  const [needed, barred] = [wanted, unwanted].map((ids) => ids.map((id) => mixer.numberOf(id)));
  const suits = (additive: number): boolean =>
    needed!.every((effect) => mixer.resultHas(additive, effect)) &&
    !barred!.some((effect) => mixer.resultHas(additive, effect));
  const store = new SetStore(mixer.words);
  const capacity = SetStore.capacityFor(mixer.words, memoryBytes);
  const plainValue = engine.value(plain);
  const baseValue = bases.find(({ id }) => id === baseId)?.baseValue ?? 0;
  let best = wanted.length === 0 ? { value: plainValue, steps: [] as number[] } : null;

  let first = 0;
  for (let step = 1; step <= depth && first < store.count; step++) {
    const end = store.count;
    // The last step's sets are by far the most, and nothing is built on them.
    const keeps = step < depth;
    for (let index = first; index < end; index++) {
      if ((index - first) % SETS_BETWEEN_REPORTS === 0) {
        report?.({ step, share: (index - first) / (end - first), sets: store.count });
      }
      mixer.hold(store.masks, index);
      mixer.mixEach();
      if (keeps) {
        store.prefetch(mixer.results);
      }
      for (let additive = 0; additive < additives.length; additive++) {
        if (keeps && !store.add(mixer.results, additive, index)) {
          continue;
        }
        if (store.count === capacity) {
          throw tooDeep(depth, step);
        }
        const value = Math.round(baseValue * mixer.factorOf(additive));
        if (value > (best?.value ?? -1) && suits(additive)) {
          best = { value, steps: [...store.stepsTo(index), additive] };
        }
      }
    }
    first = end;
  }
  if (!best) {
    return null;
  }
  const ids = best.steps.map((index) => additives[index]?.id ?? '');
  return { additives: ids, effects: ids.reduce(engine.mix, plain).effects, value: best.value };
}

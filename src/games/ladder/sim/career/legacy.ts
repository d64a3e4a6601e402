import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { MAX_COUNT } from '../../content/limits';
import {
  ACHIEVEMENTS_SLOT,
  PAST_SLOTS,
  type Field,
  type RetrospectiveLine,
  type Rulebook,
} from '../../pack/rulebook';
import { valueSchema, type Value } from '../../pack/schema';
import { clampValue, holds, typeOfValue } from '../../pack/values';
import { countSchema, type ReadonlyPosition } from '../play/position';
import { workOutStart } from '../play/start';

/** What earlier careers in a pack leave to the next. */
export const legacySchema = z.object({
  careers: countSchema,
  /** These three are of the latest career. */
  player: z.string(),
  stage: z.string(),
  epitaph: z.string(),
  epitaphs: z.array(z.string()),
  achievements: z.array(z.string()),
  /** The stats that the pack marks with `carry`. */
  stats: z.record(z.string(), valueSchema),
});

export type Legacy = DeepReadonly<z.infer<typeof legacySchema>>;

export const NO_LEGACY: Legacy = {
  careers: 0,
  player: '',
  stage: '',
  epitaph: '',
  epitaphs: [],
  achievements: [],
  stats: {},
};

/** A career's first values. What an older version of the pack left is taken as far as it fits. */
export function inheritValues(rulebook: Rulebook, past: Legacy, seed: string): Value[] {
  const values = rulebook.initialValues.slice();
  values[ACHIEVEMENTS_SLOT] = past.achievements;
  for (const [name, slot] of Object.entries(PAST_SLOTS)) {
    values[slot] = past[name as keyof typeof PAST_SLOTS];
  }
  const carried = new Map(Object.entries(past.stats));
  const given = new Set<Field>();
  for (const stat of rulebook.stats.filter(({ definition }) => definition.carry)) {
    const value = [stat.path, ...stat.formerPaths]
      .map((path) => carried.get(path))
      .find((each) => each !== undefined);
    if (value !== undefined && typeOfValue(value) === stat.type) {
      values[stat.slot] = clampValue(stat, value);
      given.add(stat);
    }
  }
  return workOutStart(rulebook, values, seed, given);
}

export function findEpitaph({ rulebook, values }: ReadonlyPosition): RetrospectiveLine | undefined {
  return rulebook.retrospective.epitaphs.find(({ requires }) => holds(requires, values));
}

/** What a career leaves if it stops here. `stored` is what others have left meanwhile, of which no find is lost. */
export function carryOver(
  career: ReadonlyPosition & { readonly player: string; readonly past: Legacy },
  stored = NO_LEGACY,
): Legacy {
  const { rulebook, values, past, player, stage } = career;
  const epitaph = findEpitaph(career)?.id ?? '';
  const carried = rulebook.stats.filter(({ definition }) => definition.carry);
  return {
    careers: Math.min(MAX_COUNT, Math.max(stored.careers, past.careers + 1)),
    player,
    stage: stage.id,
    epitaph,
    epitaphs: [...new Set([...stored.epitaphs, ...past.epitaphs, epitaph])].filter(Boolean),
    achievements: [
      ...new Set([...stored.achievements, ...(values[ACHIEVEMENTS_SLOT] as string[])]),
    ],
    stats: Object.fromEntries(carried.map(({ path, slot }) => [path, values[slot]!])),
  };
}

import type { DeepReadonly } from '../../../../core/deep-readonly';
import { InputError } from '../../../../core/errors';
import { DEFAULT_PLAYER_NAME } from '../../content/looks';
import { openPack } from '../../pack/cache';
import { FIRST_STAT_SLOT, type Values } from '../../pack/rulebook';
import type { Pack, Value } from '../../pack/schema';
import { sameValue } from '../../pack/values';
import type { Position } from '../play/position';
import { startPosition } from '../play/turn';
import { startChart } from './chart';
import { inheritValues, NO_LEGACY, type Legacy } from './legacy';
import type { Change, Chart, Entry, Milestone, Note, PackChange, Phrase } from './records';

export interface CareerOptions {
  seed: string;
  /** Give `packText` where the game is recorded: a tool that sorts a replay's keys would reorder an object. */
  pack: string | Pack;
  /** The pack comes with Odd Jobs, so its saves follow it from one release to the next. */
  bundled?: boolean | undefined;
  player?: string | undefined;
  /** Allows dealing any card and setting any stat. */
  practice?: boolean | undefined;
  /** Where to begin, instead of the pack's starting stage. */
  stage?: string | undefined;
  carried?: Legacy | undefined;
}

export interface CareerState extends Position {
  bundled: boolean;
  practice: boolean;
  seed: string;
  player: string;
  firstStage: string;
  past: Legacy;
  /** What the card on the desk did as it was dealt. */
  dealt: readonly Change[];
  /** The words of the card last answered, which its entry in the diary leaves out. */
  lastCard: { subtitle: Phrase; description: Phrase } | null;
  diary: Entry[];
  milestones: Milestone[];
  chart: Chart;
  notes: Note[];
  /** Kept until the next answer. */
  packChanges: PackChange[];
}

/** A career, as all but the rules see it. */
export type Career = DeepReadonly<CareerState>;

export function createCareer(options: CareerOptions): CareerState {
  const { pack, seed, carried: past = NO_LEGACY } = options;
  const rulebook = openPack(typeof pack === 'string' ? pack : JSON.stringify(pack));
  const stageId = options.stage ?? rulebook.startingStage.id;
  const stage = rulebook.stages.find(({ id }) => id === stageId);
  if (!stage) {
    throw new InputError(`The pack has no stage "${stageId}".`);
  }
  const initial = inheritValues(rulebook, past, seed);
  const position = startPosition(rulebook, seed, stage, initial);
  return {
    ...position,
    bundled: options.bundled ?? false,
    practice: options.practice ?? false,
    seed,
    player: options.player?.trim() || (rulebook.pack.words?.player ?? DEFAULT_PLAYER_NAME),
    firstStage: stage.id,
    past,
    dealt: watchStats(position, initial)(),
    lastCard: null,
    diary: [],
    milestones: [],
    chart: startChart(rulebook, position.values),
    notes: [],
    packChanges: [],
  };
}

/** Every stat's value, by path. */
export function readStats({ rulebook, values }: Career): Record<string, Value> {
  return Object.fromEntries(rulebook.stats.map(({ path, slot }) => [path, values[slot]!]));
}

/** Gives a function that lists the stats that changed since it was last called. */
export function watchStats(
  { rulebook: { stats }, values }: Position,
  first: Values = values,
): () => Change[] {
  const before = first.slice(0, FIRST_STAT_SLOT + stats.length);
  return () =>
    stats
      .filter(({ slot }) => !sameValue(before[slot]!, values[slot]!))
      .map(({ path, slot }) => {
        const change = { path, from: before[slot]!, to: values[slot]! };
        before[slot] = change.to;
        return change;
      });
}

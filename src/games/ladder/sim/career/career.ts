import { InputError } from '../../../../core/errors';
import { DEFAULT_PLAYER_NAME } from '../../content/looks';
import { openPack } from '../../pack/cache';
import type { Rulebook } from '../../pack/rulebook';
import type { Pack, Value } from '../../pack/schema';
import { startPosition, type Position } from '../play/turn';
import { startChart } from './chart';
import type { Chart, Entry, Milestone, Note } from './records';

export interface CareerOptions {
  seed: string;
  pack: Pack;
  /** The pack comes with Odd Jobs, so its saves follow it from one release to the next. */
  bundled?: boolean | undefined;
  player?: string | undefined;
  /** Allows dealing any card and setting any stat. */
  practice?: boolean | undefined;
  /** Where to begin, instead of the pack's starting stage. */
  stage?: string | undefined;
}

export interface Career extends Position {
  rulebook: Rulebook;
  bundled: boolean;
  practice: boolean;
  seed: string;
  player: string;
  firstStage: string;
  diary: Entry[];
  milestones: Milestone[];
  chart: Chart;
  notes: Note[];
  /** What a new version of the pack took away. It is kept until the next answer. */
  packChanges: string[];
}

export function createCareer(options: CareerOptions): Career {
  const rulebook = openPack(JSON.stringify(options.pack));
  const stageId = options.stage ?? rulebook.startingStage.id;
  const stage = rulebook.stages.find(({ id }) => id === stageId);
  if (!stage) {
    throw new InputError(`The pack has no stage "${stageId}".`);
  }
  const position = startPosition(rulebook, options.seed, stage);
  return {
    ...position,
    rulebook,
    bundled: options.bundled ?? false,
    practice: options.practice ?? false,
    seed: options.seed,
    player: options.player?.trim() || DEFAULT_PLAYER_NAME,
    firstStage: stage.id,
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

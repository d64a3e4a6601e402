import * as z from 'zod';
import type { Script } from '../../../../core/bots';
import type { Experiment } from '../../../../core/harness';
import type { StationId } from '../../content/stations';
import type { Stop } from '../../sim/shift/route';
import type { Work } from '../../sim/shift/ticket';
import type { Cook } from '../cook/cook';
import type { Kitchen } from '../cook/kitchen';

/** How a bot works one step. The cook already stands at the station. */
export type Routine<Own> = (cook: Cook, work: Own) => Script;

/** The next thing that a step wants done, as a bot plans it. */
export interface Chore {
  /** About how long it takes, once it is due. */
  seconds: number;
  /** How long it is until then. It waits for the moment itself. */
  inSeconds?: number;
  /** Something spoils if it is not done on time. */
  urgent?: boolean;
  /** It sets something going, so it comes before other work. */
  starts?: boolean;
  /** Its food is cooling, so it comes next after that. */
  cooling?: boolean;
  run(): Script;
}

/** What a chore may go by. */
export interface Outlook {
  /** The steps before this one on its ticket that are not done. */
  before: readonly Stop[];
  /** All the work on open tickets. */
  rail: readonly Work[];
  /** The work on its own ticket. */
  works: readonly Work[];
}

/** A step's next chore, or null if it should not be started yet. */
export type Planner<Own> = (cook: Cook, work: Own, outlook: Outlook) => Chore | null;

/** For a step that is done in one go, and takes a brisk cook about so long. */
export function inOneGo<Own>(routine: Routine<Own>, seconds: number): Planner<Own> {
  return (cook, work) => ({
    seconds: seconds * (1 + cook.style.lagSeconds),
    run: () => routine(cook, work),
  });
}

/** What scripts can do with one kind of job. */
export interface JobHarness<Own> {
  chores: Partial<Record<StationId, Planner<Own>>>;
  verbs?(kitchen: Kitchen): object;
  experiments?: Record<string, Experiment>;
}

export const mannerSchema = z.enum(['careful', 'reckless']).default('careful');
export type Manner = z.infer<typeof mannerSchema>;

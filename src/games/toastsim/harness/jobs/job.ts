import { z } from 'zod';
import type { Script } from '../../../../core/bots';
import type { Experiment } from '../../../../core/harness';
import type { StationId } from '../../content/stations';
import type { Cook } from '../cook/cook';
import type { Kitchen } from '../cook/kitchen';

/** How a bot works one step. The cook already stands at the station. */
export type Routine<Own> = (cook: Cook, work: Own) => Script;

/** What scripts can do with one kind of job. */
export interface JobHarness<Own> {
  routines: Partial<Record<StationId, Routine<Own>>>;
  verbs?(kitchen: Kitchen): object;
  experiments?: Record<string, Experiment>;
}

export const mannerSchema = z.enum(['careful', 'reckless']).default('careful');
export type Manner = z.infer<typeof mannerSchema>;

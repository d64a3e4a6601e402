import type { ZodType } from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Random } from '../../../../core/random';
import type { StationId } from '../../content/stations';
import type { Refusal } from '../commands';
import type { Row } from '../judge/row';
import type { Hand } from '../parts/hand';
import type { Setup } from '../shift/setup';

interface Kinded {
  kind: string;
}

/** Something that can be seen or heard, at a place on the station's plane if it has one. */
export interface Cue {
  name: string;
  amount?: number;
  x?: number;
  y?: number;
}

/** What a job may know beyond its own work. */
export interface Surroundings {
  /** All the work on the same ticket, this job's included. */
  works: readonly Kinded[];
  /** The work on the other open tickets, which shares the toaster and the pan. */
  rivals(): readonly Kinded[];
  setup: DeepReadonly<Setup>;
  /** Where the cook stands and what the hand does. Both are null while the cook is on another job. */
  station: StationId | null;
  hand: Hand | null;
}

export interface Context extends Surroundings {
  random: Random;
  /** Ticks of cooking so far. */
  ticks: number;
  cue(cue: Cue): void;
}

/** What a command does, once nothing stands in its way. Until it is called, nothing has changed. */
export type Deed = () => void;

/** One stop on a job's way through the kitchen, as it stands now. */
export interface Step {
  station: StationId;
  /** Enough has been done here to move on. */
  done: boolean;
  /** Though it counts as done, the judge would like more. */
  rough?: boolean;
  /** A ticket can be served without it. */
  optional?: boolean;
  /** The code of the reason why the cook can't work here now. */
  locked?: string;
  /** Something here is on the heat, so its tab calls out to a cook who is elsewhere. */
  busy?: boolean;
  /** The hand's tilt on arrival, where the station has a use for it. */
  tilt?: number;
  /** Buttons, which reach the job's `act`. */
  actions?: readonly string[];
}

/**
 * One part of an order, such as a slice of toast or a glass of juice. Every job on every open
 * ticket is ticked, wherever the cook stands, so that toast cools while a steak rests.
 */
export interface Job<Order extends Kinded, Work extends Kinded> {
  orderSchema: ZodType<Order>;
  workSchema: ZodType<Work>;
  /** How long a brisk cook takes over it, which is what people's patience goes by. */
  typicalSeconds: number;
  /** The ids of the rows that `judge` may give. */
  rows: readonly string[];
  begin(order: Order, random: Random, setup: Setup): Work;
  /** What a cook must have met to make it unaided, if more than its kind. */
  skills?(order: Order): string[];
  /** Always the same stations for the same order. Panels ask ten times a second. */
  steps(work: DeepReadonly<Work>, surroundings: Surroundings): Step[];
  tick(work: Work, context: Context): void;
  /** Either why a discrete action can't be done, or the doing of it. */
  act?(work: Work, action: string, context: Context): Refusal | Deed;
  /** Where two jobs on a ticket give the same row, the worse stands. */
  judge?(work: DeepReadonly<Work>, surroundings: Surroundings): Row[];
  /** What it left on the bench, where 1 is a disgrace. A ticket's mess is summed into one row. */
  mess?(work: DeepReadonly<Work>): number | null;
}

/** The ticket's work of one kind, to look at. */
export function worksOf<Work extends Kinded>(
  { works }: Pick<Surroundings, 'works'>,
  kind: Work['kind'],
): DeepReadonly<Work>[] {
  return works.filter((work) => work.kind === kind) as DeepReadonly<Work>[];
}

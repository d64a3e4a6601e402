import type { ZodType } from 'zod';
import type { Random } from '../../../../core/random';
import type { Rejection } from '../../../../core/simulation';
import type { StationId } from '../../content/stations';
import { meterOf, type Meter, type Row } from '../judge/row';
import type { Band } from '../parts/band';
import type { Hand, Point } from '../parts/hand';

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
  /** In the practice kitchen, waiting spoils nothing. */
  untimed: boolean;
  /** Where the cook stands and what the hand does. Both are null while the cook is on another job. */
  station: StationId | null;
  hand: Hand | null;
}

export interface Context extends Surroundings {
  random: Random;
  cue(cue: Cue): void;
}

/** What a command does, once nothing stands in its way. Until it is called, nothing has changed. */
export type Deed = () => void;

export interface Hint {
  text: string;
  /** The name of the thing in the scene that it points at, or the panels' `tilt` or `retry`. */
  anchor?: string;
  /** The drag that it asks for, which a ghost hand acts out. */
  stroke?: readonly Point[];
}

/** The useful range of the tilt, and a word each for below it, within it and above it. */
export interface TiltZones {
  from: number;
  to: number;
  names: readonly [below: string, within: string, above: string];
}

export type Gauge = Meter & { label: string };

export function gauge(label: string, value: number, band: Omit<Band, 'slack'>, max = 1): Gauge {
  return { label, ...meterOf(value, band, 0, max) };
}

/** One stop on a job's way through the kitchen, as it stands now. */
export interface Step {
  station: StationId;
  /** A word or two for its tab. */
  label: string;
  /** Enough has been done here to move on. */
  done: boolean;
  /** Though it counts as done, the judge would like more, so the cook is not urged on. */
  rough?: boolean;
  /** A ticket can be served without it. */
  optional?: boolean;
  /** Why the cook can't work here now. */
  locked?: string;
  /** Something here is on the heat or waiting, so its tab calls out to a cook who is elsewhere. */
  busy?: boolean;
  hint: Hint;
  /** Shows the slider, and sets the hand's tilt on arrival. */
  tilt?: { label: string; initial: number; reading?: string; zones?: TiltZones };
  /** Buttons, which reach the job's `act`. */
  actions?: readonly { id: string; label: string }[];
  gauges?: readonly Gauge[];
}

/**
 * One part of an order, such as a slice of toast or a glass of juice. Every job on every open
 * ticket is ticked, wherever the cook stands, so that toast cools while a steak rests.
 */
export interface Job<Order extends Kinded, Work extends Kinded> {
  orderSchema: ZodType<Order>;
  workSchema: ZodType<Work>;
  begin(order: Order, random: Random): Work;
  /** Its lines on the paper ticket. */
  describe(work: Work): [label: string, value: string][];
  /** Always the same stations for the same order. Panels ask ten times a second. */
  steps(work: Work, surroundings: Surroundings): Step[];
  tick(work: Work, context: Context): void;
  /** Either why a discrete action can't be done, or the doing of it. */
  act?(work: Work, action: string, context: Context): Rejection | Deed;
  /** Given all the ticket's work of this kind at once, so that several steps can merge. */
  judge?(works: Work[], surroundings: Surroundings): Row[];
  /** What it left on the bench, where 1 is a disgrace. A ticket's mess is summed into one row. */
  mess?(work: Work): number | null;
}

/** The ticket's work of one kind. */
export function worksOf<Work extends Kinded>(
  { works }: Pick<Surroundings, 'works'>,
  kind: Work['kind'],
): Work[] {
  return works.filter((work): work is Work => work.kind === kind);
}

/** The ids in a table of content, as `z.enum` and `pick` want them. */
export function idsOf<Id extends string>(table: Record<Id, unknown>): Id[] {
  return Object.keys(table) as Id[];
}

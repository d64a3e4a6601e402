import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { DarknessId } from '../../content/jobs/toast/toaster';
import type { StationId } from '../../content/stations';
import type { Surroundings } from '../../sim/jobs/job';
import { meterOf, type Meter, type Row } from '../../sim/judge/row';
import type { Band } from '../../sim/parts/band';
import type { Point } from '../../sim/parts/hand';

export interface Hint {
  text: string;
  /** The name of the thing in the scene that it points at, or the panels' `tilt`, `retry`, `onward` or `ticket`. */
  anchor?: string;
  /** The drag that it asks for, which a ghost hand acts out. */
  stroke?: readonly Point[];
}

/** The useful range of the tilt, and a word each for below it, within it and above it. */
export interface TiltZones {
  from: number;
  to: number;
  /** Where the red line is, if not at the end of the range. */
  limit?: number;
  names: readonly [below: string, within: string, above: string];
}

export type Gauge = Meter & { label: string };

export function gauge(label: string, value: number, band: Omit<Band, 'slack'>, max = 1): Gauge {
  return { label, ...meterOf(value, band, 0, max) };
}

/** A line of the paper ticket. */
export interface TicketLine {
  label: string;
  value: string;
  /** A regular's riddle stands in its place. */
  secret?: boolean;
  /** Comes with a dab of this colour of toast. */
  shade?: DarknessId;
}

/** What the nose or the eye makes of something on the heat. It is the caption of those cues. */
interface Sense {
  subject: string;
  now: string;
  /** For the help: every word that it passes through, and the one that the ticket wants. */
  scale: readonly string[];
  wanted: string;
}

export interface Slider {
  label: string;
  reading?: string;
  zones?: TiltZones;
}

export interface RowText<Own> {
  label: string;
  /** What the front of house whispers when it is the worst row. */
  advice: string | ((work: Own) => string);
  /** What he found, in a few words. */
  reading(row: Row, work: Own, ticket: Pick<Surroundings, 'works'>): string;
  remarks(row: Row, work: Own): readonly string[];
}

/** Everything that is said about one kind of job. */
export interface JobText<Own> {
  describe(work: DeepReadonly<Own>): TicketLine[];
  /** A word or two for a step's tab. */
  tab(work: DeepReadonly<Own>, station: StationId): string;
  /** With the help on: what to do at this very moment. */
  hint(work: DeepReadonly<Own>, surroundings: Surroundings): Hint;
  gauges?(work: DeepReadonly<Own>, surroundings: Surroundings): Gauge[];
  /** With the help off: what to watch for, and never when. */
  reminder(work: DeepReadonly<Own>, surroundings: Surroundings): Hint;
  slider?(work: DeepReadonly<Own>, surroundings: Surroundings, help: boolean): Slider | undefined;
  sense?(work: DeepReadonly<Own>): Sense | undefined;
  rows?: Record<string, RowText<DeepReadonly<Own>>>;
  /** By id: the headings of its rows, its refusals and its buttons. */
  words?: Record<string, string>;
}

/** A unit of the kitchen is ten centimetres. */
export function millimetres(units: number): string {
  return `${Math.round(units * 100)} mm`;
}

export function valueOf({ meter }: Row): number {
  return meter?.value ?? 0;
}

/** One of three things, by whether a row's measure lies below its band, within it or above it. */
export function byBand<Choice>({ meter }: Row, choices: readonly [Choice, Choice, Choice]): Choice {
  return choices[!meter || meter.value < meter.low ? 0 : meter.value > meter.high ? 2 : 1];
}

/** The same, but it tells the heart of the band from the rest. */
export function byHeart(row: Row, [under, low, right, high, over]: readonly string[]): string {
  const heart = row.meter && { ...row.meter, ...row.meter.heart };
  return byBand(row, [under, byBand({ ...row, meter: heart }, [low, right, high]), over])!;
}

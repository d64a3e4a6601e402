import type { DeepReadonly } from '../../../../core/deep-readonly';
import { ITEMS } from '../../content/items';
import { CHARTS } from '../../content/tuning';
import type { Counts, ReadonlyState, State } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import { createCounts } from './ledger';

export const FLOWS = ['made', 'used', 'delivered'] as const;

/** Each point of a curve averages this share of its span, or single batches would make a comb of it. */
const SMOOTHING_SHARE = 1 / 15;
const LEAST_SMOOTHING = 4;

export function sampleCharts({ tick, ledger, charts }: State): void {
  CHARTS.forEach(({ seconds, samples }, tier) => {
    if (tick % ticksIn(seconds) === 0) {
      const { made, used, delivered } = ledger;
      if (
        charts[tier]!.push({
          made: made.slice(),
          used: used.slice(),
          delivered: delivered.slice(),
        }) > samples
      ) {
        charts[tier]!.shift();
      }
    }
  });
}

/** The finest samples that cover a span. A coarser tier is used only if it reaches farther back. */
function samplesOver(
  state: ReadonlyState,
  spanSeconds: number,
): { step: number; samples: readonly DeepReadonly<Counts>[] } {
  const tiers = CHARTS.map(({ seconds }, tier) => ({
    step: seconds,
    samples: state.charts[tier]!.slice(-1 - Math.ceil(spanSeconds / seconds)),
  }));
  const covered = ({ step, samples }: (typeof tiers)[number]): number =>
    Math.min(spanSeconds, step * (samples.length - 1));
  return tiers.reduce((best, tier) => (covered(tier) > covered(best) ? tier : best));
}

/** Items a minute over the last `spanSeconds`, in the order of `FLOWS`. */
export function ratesOf(state: ReadonlyState, item: string, spanSeconds: number): number[] {
  const { step, samples } = samplesOver(state, spanSeconds);
  const { index } = ITEMS.get(item);
  const minutes = (step * (samples.length - 1)) / 60;
  return FLOWS.map((flow) =>
    minutes > 0 ? (samples.at(-1)![flow][index]! - samples[0]![flow][index]!) / minutes : 0,
  );
}

/** Game seconds, then a curve of items a minute for each of `FLOWS`. */
export function curvesOf(
  state: ReadonlyState,
  item: string,
  spanSeconds: number,
): [number[], ...number[][]] {
  const { step, samples } = samplesOver(state, spanSeconds);
  const { index } = ITEMS.get(item);
  const lastSecond = step * Math.floor(secondsIn(state.tick) / step);
  const smoothing = Math.max(LEAST_SMOOTHING, Math.round(samples.length * SMOOTHING_SHARE));
  const ends = [...samples.keys()].slice(1);
  const curveOf = (flow: keyof Counts): number[] =>
    ends.map((end) => {
      const start = Math.max(0, end - smoothing);
      return (
        (60 * (samples[end]![flow][index]! - samples[start]![flow][index]!)) /
        (step * (end - start))
      );
    });
  return [ends.map((end) => lastSecond - step * (samples.length - 1 - end)), ...FLOWS.map(curveOf)];
}

/** For each flow and item: its count at the first sample, and its rise to each of the others. */
export type SavedChart = { samples: number } & Record<keyof Counts, Record<string, number[]>>;

export function saveChart(samples: readonly Counts[]): SavedChart {
  const saved: SavedChart = { samples: samples.length, made: {}, used: {}, delivered: {} };
  for (const flow of FLOWS) {
    const totals = samples.map((sample) => sample[flow]);
    for (const { id, index } of ITEMS.all) {
      if (totals.at(-1)?.[index]) {
        saved[flow][id] = totals.map(
          (counts, at) => counts[index]! - (at > 0 ? totals[at - 1]![index]! : 0),
        );
      }
    }
  }
  return saved;
}

export function loadChart(saved: SavedChart): Counts[] {
  const samples = Array.from({ length: saved.samples }, createCounts);
  for (const flow of FLOWS) {
    for (const [id, rises] of Object.entries(saved[flow])) {
      const { index } = ITEMS.get(id);
      let total = 0;
      samples.forEach((sample, at) => (sample[flow][index] = total += rises[at]!));
    }
  }
  return samples;
}

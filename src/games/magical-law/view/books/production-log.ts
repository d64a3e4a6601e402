import { ITEMS } from '../../content/items';
import { TICKS_PER_SECOND } from '../../content/tuning';
import type { ReadonlyState } from '../../sim/state';

const SAMPLE_SECONDS = 5;
const KEPT_SECONDS = 3600;

export const FLOWS = ['made', 'used', 'delivered'] as const;
type Flow = (typeof FLOWS)[number];

interface Sample extends Record<Flow, Float64Array> {
  seconds: number;
}

/** Samples the running totals for the charts. It covers the last hour of this sitting. */
export class ProductionLog {
  private samples: Sample[] = [];

  record({ tick, ledger }: ReadonlyState): void {
    const seconds = tick / TICKS_PER_SECOND;
    if (seconds - (this.samples.at(-1)?.seconds ?? -Infinity) >= SAMPLE_SECONDS) {
      this.samples = this.samples.filter((sample) => sample.seconds >= seconds - KEPT_SECONDS);
      this.samples.push({
        seconds,
        made: ledger.made.slice(),
        used: ledger.used.slice(),
        delivered: ledger.delivered.slice(),
      });
    }
  }

  /** Items a minute over the last `spanSeconds`, in the order of `FLOWS`. */
  rates(item: string, spanSeconds: number): number[] {
    const samples = this.within(spanSeconds);
    return FLOWS.map((flow) => ratePerMinute(samples[0], samples.at(-1), item, flow));
  }

  /** Game seconds, then a curve of items a minute for each of `FLOWS`. */
  curves(item: string, spanSeconds: number): [number[], ...number[][]] {
    const samples = this.within(spanSeconds);
    // Each point averages a few samples, or a machine's single batches would make a comb of it.
    const smoothing = Math.max(4, Math.round(samples.length / 15));
    const curveOf = (flow: Flow): number[] =>
      samples
        .slice(1)
        .map((sample, index) =>
          ratePerMinute(samples[Math.max(0, index + 1 - smoothing)], sample, item, flow),
        );
    return [samples.slice(1).map(({ seconds }) => seconds), ...FLOWS.map(curveOf)];
  }

  private within(spanSeconds: number): Sample[] {
    const since = (this.samples.at(-1)?.seconds ?? 0) - spanSeconds;
    // One sample from before the span, so that the span is covered however sparse they are.
    return this.samples.slice(
      Math.max(
        0,
        this.samples.findLastIndex(({ seconds }) => seconds <= since),
      ),
    );
  }
}

function ratePerMinute(
  from: Sample | undefined,
  to: Sample | undefined,
  item: string,
  flow: Flow,
): number {
  if (!from || !to || from === to) {
    return 0;
  }
  const { index } = ITEMS.get(item);
  return (60 * (to[flow][index]! - from[flow][index]!)) / (to.seconds - from.seconds);
}

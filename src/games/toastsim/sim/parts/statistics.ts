export interface Statistics {
  mean: number;
  stdev: number;
  /** The coefficient of variation: the standard deviation as a share of the mean. */
  variation: number;
}

type Values = ArrayLike<number>;

/** Of a field or a list of measurements. With a mask, only where the mask is not 0. */
export function statistics(values: Values, mask?: Values): Statistics {
  const mean = meanOf(values, (value) => value, mask);
  const stdev = Math.sqrt(meanOf(values, (value) => (value - mean) * (value - mean), mask));
  return { mean, stdev, variation: mean === 0 ? 0 : stdev / mean };
}

/** The share of values that reach a threshold. */
export function shareAbove(values: Values, threshold: number, mask?: Values): number {
  return meanOf(values, (value) => (value >= threshold ? 1 : 0), mask);
}

export function meanOf(values: Values, measure: (value: number) => number, mask?: Values): number {
  let sum = 0;
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    if (!mask || mask[index] !== 0) {
      sum += measure(values[index]!);
      count++;
    }
  }
  return count === 0 ? 0 : sum / count;
}

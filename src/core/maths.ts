/*
 * JavaScript engines agree to the last bit only on arithmetic and square roots. `Math.sin`, `exp`,
 * `pow` and the rest differ between Node, Chromium and Firefox, which would split a replay in two.
 * These versions use arithmetic alone, and are accurate to about 1e-14.
 */

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;

// ln 2 in two parts, so that multiplying the first by a whole number is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const LARGEST_EXPONENT = 709;
const SMALLEST_EXPONENT = -708;
const SMALLEST_NORMAL = 2.2250738585072014e-308;
const EXPONENT_BIAS = 1023;

const bits = new DataView(new ArrayBuffer(8));

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `low`, 1 at `high`, and eased between them. */
export function smoothstep(low: number, high: number, value: number): number {
  const share = clamp((value - low) / (high - low), 0, 1);
  return share * share * (3 - 2 * share);
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function sin(radians: number): number {
  let reduced = radians - TAU * Math.round(radians / TAU);
  if (Math.abs(reduced) > HALF_PI) {
    reduced = Math.sign(reduced) * Math.PI - reduced;
  }
  const square = reduced * reduced;
  let series = 1;
  for (let order = 19; order > 1; order -= 2) {
    series = 1 - (series * square) / (order * (order - 1));
  }
  return reduced * series;
}

export function cos(radians: number): number {
  return sin(radians + HALF_PI);
}

export function exp(power: number): number {
  if (power > LARGEST_EXPONENT) {
    return Infinity;
  }
  if (power < SMALLEST_EXPONENT) {
    return 0;
  }
  const doublings = Math.round(power / Math.LN2);
  const rest = power - doublings * LN2_HIGH - doublings * LN2_LOW;
  let series = 1;
  for (let order = 13; order > 0; order--) {
    series = 1 + (series * rest) / order;
  }
  return series * powerOfTwo(doublings);
}

export function log(value: number): number {
  if (!(value > 0)) {
    return value === 0 ? -Infinity : NaN;
  }
  if (value === Infinity) {
    return Infinity;
  }
  if (value < SMALLEST_NORMAL) {
    return log(value * powerOfTwo(54)) - 54 * Math.LN2;
  }
  bits.setFloat64(0, value);
  let doublings = (bits.getUint32(0) >>> 20) - EXPONENT_BIAS;
  let mantissa = value / powerOfTwo(doublings);
  if (mantissa > Math.SQRT2) {
    mantissa /= 2;
    doublings++;
  }
  const ratio = (mantissa - 1) / (mantissa + 1);
  return doublings * Math.LN2 + 2 * oddSeries(ratio, ratio * ratio);
}

/** A negative base needs a whole exponent. */
export function pow(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) {
    return exp(exponent * log(base));
  }
  let result = 1;
  let factor = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) {
      result *= factor;
    }
    factor *= factor;
  }
  return exponent < 0 ? 1 / result : result;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) {
    return 0;
  }
  if (Math.abs(y) > Math.abs(x)) {
    return Math.sign(y) * HALF_PI - atan(x / y);
  }
  const angle = atan(y / x);
  return x > 0 ? angle : angle + (y < 0 ? -Math.PI : Math.PI);
}

/** For slopes from -1 to 1. Halving the angle twice makes the series converge quickly. */
function atan(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

/** first × (1 + ratio/3 + ratio²/5 + …), which gives both atan and atanh. */
function oddSeries(first: number, ratio: number): number {
  let series = 0;
  for (let divisor = 21; divisor > 0; divisor -= 2) {
    series = 1 / divisor + ratio * series;
  }
  return first * series;
}

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + EXPONENT_BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}
